## Later warnings

command-recall = Bật hoặc tắt cảnh báo về sau
recall-headline = Cảnh báo mới: nguy hiểm.
recall-headline-more = Một thứ bạn từng hỏi tôi nay đã bị xác định là lừa đảo.
recall-advice = Đừng bấm, trả tiền hay trả lời. Nếu bạn đã trả tiền, đăng nhập hoặc đưa mã, hãy gửi /recover ngay.
recall-how-to-stop = Để tắt các cảnh báo này: /recall
recall-is-on = Cảnh báo về sau đang bật. Nếu link, số hoặc ví bạn đã kiểm tra trong 7 ngày qua hóa ra là lừa đảo, tôi sẽ báo cho bạn một lần. Để làm vậy, tôi chỉ giữ mục đó và mã số câu trả lời của tôi. Có thể tôi không biết hết mọi vụ lừa đảo.
recall-is-off = Cảnh báo về sau đã tắt, và tôi không còn theo dõi những gì bạn đã kiểm tra.
recall-button-on = Bật
recall-button-off = Tắt

## Is this really our admin?

admin-link-opened = Hãy chuyển tiếp cho tôi một tin của người đã nhắn cho bạn, tôi sẽ so người gửi với các quản trị viên của { $group }. Ảnh chụp màn hình thì không được, vì không cho biết tài khoản.
admin-link-closed = Link này chỉ dùng được cho thành viên của nhóm mà tôi bảo vệ. Bạn vẫn có thể chuyển tiếp bất kỳ tin nào để tôi kiểm tra.
finding-fake_admin = Người gửi trông giống { $admin }, quản trị viên của { $group }, nhưng là một tài khoản khác.
advice-fake_admin = Đừng trả lời, trả tiền hay chia sẻ gì. Hãy hỏi ngay trong nhóm, nơi ai cũng thấy người trả lời.
finding-fake_admin_handle = { $handle } trông giống tên người dùng của { $admin }, quản trị viên của { $group }, nhưng là một tên khác.
advice-fake_admin_handle = Đừng trả lời, trả tiền hay chia sẻ gì. Hãy hỏi ngay trong nhóm, nơi ai cũng thấy người trả lời.
finding-fake_staff = Tài khoản này đặt tên như đội ngũ của { $group }, nhưng không có trong danh sách quản trị viên của nhóm.
advice-fake_staff = Đừng trả lời, trả tiền hay chia sẻ gì. Hãy hỏi ngay trong nhóm, nơi ai cũng thấy người trả lời.
finding-real_admin = { $name }, người viết tin này đầu tiên, là quản trị viên của { $group }. Nhưng ai cũng có thể lập nhóm, và tài khoản có thể bị chiếm. Ai cũng có thể chuyển tiếp tin của quản trị viên.
advice-real_admin = Ngay cả quản trị viên cũng không cần tiền, mã hay cụm từ khôi phục của bạn. Nếu họ hỏi, hãy hỏi lại trong nhóm trước.
finding-not_an_admin = { $name } không có trong danh sách quản trị viên của { $group }.
advice-not_an_admin = Nếu họ tự nhận là quản trị viên hay bộ phận hỗ trợ, đừng tin: hãy chặn họ và báo cho nhóm.
finding-hidden_admin = Tôi không thể xác minh người gửi là quản trị viên của { $group }. Ai cũng có thể dùng bất kỳ tên nào.
advice-hidden_admin = Hãy coi họ là người lạ. Hỏi ngay trong nhóm, nơi ai cũng thấy người trả lời.
finding-copies_admin = Tên hoặc tên người dùng của họ giống quản trị viên { $admin } của nhóm. Quản trị viên giả thường nhắn riêng cho thành viên.
why-sender_hidden = ai gửi tin này, vì tôi không thấy được tài khoản của chính họ
why-admins_unknown = người gửi có giả quản trị viên không, vì tôi không hỏi được hết các nhóm của bạn
