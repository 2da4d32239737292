command-recover = Việc cần làm ngay nếu đã lỡ chuyển tiền

recover-button = Tôi đã lỡ chuyển tiền
recover-ask = Đây không phải lỗi của bạn, và xử lý càng nhanh càng tốt. Hãy ngừng chuyển tiền và ngừng trả lời họ. Chuyện gì đã xảy ra? Nếu có nhiều việc, hãy bấm lần lượt từng mục.
recover-button-bank = Chuyển khoản ngân hàng
recover-button-card = Trả bằng thẻ hoặc lộ thông tin thẻ
recover-button-crypto = Chuyển tiền mã hóa hoặc ký ví
recover-button-password = Đưa mật khẩu hoặc mã OTP
recover-button-app = Cài một ứng dụng
recover-button-telegram = Mất tài khoản Telegram

recover-steps = Hãy làm ngay, theo thứ tự này:
recover-steps-bank =
    1. Gọi ngay cho ngân hàng theo số in trên thẻ hoặc trong ứng dụng. Nói "tôi bị lừa đảo", yêu cầu tra soát, thu hồi giao dịch và báo cho ngân hàng nhận.
    2. Không chuyển thêm, dù họ đòi phí hay đe dọa gì.
    3. Nếu họ đã thấy mật khẩu ngân hàng hoặc mã OTP, hãy yêu cầu khóa ngân hàng điện tử.
    4. Lưu biên lai và toàn bộ cuộc trò chuyện, rồi chặn họ.
    5. Trình báo công an, và đưa giấy tiếp nhận cho ngân hàng.
recover-steps-card =
    1. Khóa thẻ ngay trong ứng dụng ngân hàng, hoặc gọi số ở mặt sau thẻ.
    2. Báo với ngân hàng đây là lừa đảo. Yêu cầu tra soát để hoàn tiền và cấp thẻ mới.
    3. Yêu cầu dừng các khoản thanh toán định kỳ và gỡ thẻ khỏi mọi ví điện thoại không phải của bạn.
    4. Lưu biên lai và cuộc trò chuyện, để ý các khoản trừ nhỏ trong sao kê.
    5. Trình báo công an.
recover-steps-crypto =
    1. Nếu đã lộ cụm từ khôi phục hoặc khóa riêng: tạo ví mới trên thiết bị tin cậy và chuyển ngay số còn lại sang đó. Đừng dùng lại ví cũ, kể cả để trả phí.
    2. Nếu đã kết nối ví hoặc ký gì đó: thu hồi quyền đã cấp ngay trong ứng dụng ví của bạn. Chỉ ngắt kết nối là chưa đủ. Nếu không chắc, hãy chuyển số còn lại sang ví mới.
    3. Không gửi thêm. "Thuế" hay "phí" rút tiền cũng là một phần của trò lừa.
    4. Báo cho sàn mà bạn đã gửi tiền đi, qua ứng dụng chính thức. Giao dịch không thể đảo ngược, nhưng đôi khi sàn có thể phong tỏa tiền.
    5. Lưu mã giao dịch và cuộc trò chuyện, rồi trình báo công an.
recover-steps-password =
    1. Nếu đó là của ngân hàng hoặc ví điện tử, hãy gọi cho họ trước theo số bạn đã có và yêu cầu khóa tài khoản.
    2. Đổi mật khẩu trong ứng dụng hoặc trang web thật. Nếu không vào được, hãy dùng mục "quên mật khẩu".
    3. Đăng xuất mọi thiết bị khác và bật xác minh hai bước.
    4. Kiểm tra số điện thoại và email khôi phục vẫn là của bạn.
    5. Đổi mật khẩu ở mọi nơi khác dùng chung nó, trước hết là email, và báo cho người quen.
recover-steps-app =
    1. Ngắt mạng thiết bị ngay: bật chế độ máy bay và tắt Wi-Fi. Đừng mở ứng dụng ngân hàng trên máy đó.
    2. Dùng điện thoại khác gọi ngân hàng để khóa tài khoản và thẻ.
    3. Dùng thiết bị khác đổi mật khẩu email và ngân hàng, rồi đăng xuất ở mọi nơi.
    4. Dùng máy khác chụp lại ứng dụng và cuộc trò chuyện, rồi gỡ ứng dụng. Trên Android, hãy tắt quyền Trợ năng và quyền quản trị thiết bị của nó trước.
    5. Để chắc chắn, hãy sao lưu ảnh rồi khôi phục cài đặt gốc. Trình báo công an.
recover-steps-telegram =
    1. Nếu bạn còn đăng nhập ở đâu đó, đừng đăng xuất. Mở Cài đặt, Thiết bị và chấm dứt mọi phiên khác.
    2. Nếu đã bị đăng xuất, hãy đăng nhập lại bằng số điện thoại. Nếu không được, hãy viết cho telegram.org/support. Nếu SIM mất sóng, hãy gọi nhà mạng trước.
    3. Trong Cài đặt, Quyền riêng tư và Bảo mật, bật Xác minh hai bước và kiểm tra các email ở đó là của bạn.
    4. Báo cho người quen bằng cách khác: kẻ gian sẽ mạo danh bạn để hỏi vay tiền.
    5. Kiểm tra các nhóm, kênh và ví Telegram của bạn xem có gì bị thay đổi.

recover-warning = Hãy đề phòng bị lừa lần hai. Ai hứa "lấy lại tiền bị lừa" hay lấy lại tài khoản mà đòi phí đều là lừa đảo, dù họ xưng là luật sư, hacker hay công an. Đừng trả tiền hay đưa mã cho họ.

recover-summary = Dành cho ngân hàng hoặc công an (sao chép rồi điền vào chỗ trống):
recover-summary-what = Tôi bị lừa đảo. Sự việc: { $what }
recover-summary-contact = Cách họ liên lạc với tôi: ____
recover-summary-checked = Tìm thấy trong tin nhắn của họ, kiểm tra lúc { $time }:
recover-summary-found = Tìm thấy trong tin nhắn của họ:
recover-summary-keep = Liên kết được chèn [.] để không ai lỡ mở. Hãy giữ cả tin nhắn gốc và biên lai.
recover-summary-no-check = Muốn thêm liên kết và tài khoản của họ, hãy chuyển tiếp tin nhắn của họ cho tôi rồi trả lời nó bằng /recover. Hãy giữ cả tin nhắn gốc và biên lai.
recover-blanks-bank =
    Ngày, giờ và số tiền: ____
    Ngân hàng và số tài khoản của họ: ____
    Mã giao dịch: ____
recover-blanks-card =
    Ngày, giờ và số tiền: ____
    Tên nơi nhận tiền trên sao kê: ____
    4 số cuối thẻ của tôi: ____
recover-blanks-crypto =
    Ngày, giờ, loại tiền và số lượng: ____
    Mạng và mã giao dịch: ____
    Địa chỉ ví của họ: ____
recover-blanks-password =
    Ngày và giờ: ____
    Tài khoản bị ảnh hưởng (không ghi mật khẩu): ____
    Giao dịch hoặc thay đổi không do tôi làm: ____
recover-blanks-app =
    Ngày và giờ: ____
    Tên ứng dụng và nơi tôi tải về: ____
    Giao dịch hoặc thay đổi không do tôi làm: ____
recover-blanks-telegram =
    Ngày và giờ: ____
    Tên người dùng và số điện thoại của tôi: ____
    Nội dung đã bị gửi dưới tên tôi: ____
recover-verdict-dangerous = đã được ghi nhận là nguy hiểm
recover-verdict-suspicious = đáng ngờ
recover-verdict-unchecked = chưa kiểm tra
recover-verdict-nothing-known = chưa có ghi nhận
