why-story = bots cannot see inside stories, so please send a screenshot of it
why-paid_media = paid media stays hidden from bots, so please send a screenshot of it
why-moving_sticker = I cannot look inside an animated sticker
why-unknown_kind = I cannot read this kind of message, so please send a screenshot of it
why-unknown_part = the article has a part that I cannot read
