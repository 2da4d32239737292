why-story = bot không xem được nội dung tin (story), bạn hãy gửi ảnh chụp màn hình nhé
why-paid_media = bot không xem được nội dung trả phí, bạn hãy gửi ảnh chụp màn hình nhé
why-moving_sticker = tôi không xem được nội dung nhãn dán động
why-unknown_kind = tôi không đọc được loại tin nhắn này, bạn hãy gửi ảnh chụp màn hình nhé
why-unknown_part = bài viết có một phần tôi không đọc được
