## The terminal chat

terminal-welcome = Doubletake in your terminal. Paste a message, or type an example's number. Type :help for more.
terminal-offline = Offline: the safety service is not asked, so only the offline checks answer.
terminal-sample-list = sample list
terminal-example-listed = Your parcel is on hold. Pay the $1.99 redelivery fee today: https://parcel-fee.example/pay
terminal-example-lookalike = Unusual sign-in. Confirm your account at https://binance.com-verify.example/login
terminal-example-relative = Hi mum, I lost my phone and this is my new number. Can you send me 400 for a bill today?
terminal-example-code = This is your bank's security team. Send us the code we just texted you to stop the payment.
terminal-help =
    Type what you would send to the bot, or a number to press a button.
    :forward TEXT       forward a stranger's message
    :from NAME | TEXT   forward it from NAME (no name: a hidden sender)
    :file PATH [TEXT]   attach a file, with a caption
    :reply TEXT         reply to the last message that a person sent here
    :edit TEXT          edit your last message
    :inline TEXT        use the bot inline, as from another chat
    :group              go to a group that the bot guards, where you are the admin
    :private            go back to the private chat
    :as NAME            speak as someone else (:as alone: yourself again)
    :timers             run the bot's timed work now
    :quit               leave
terminal-unknown = No such command. Type :help to see them.
terminal-needs-text = That needs some text after it. Type :help to see how.
terminal-no-message = There is no such message here yet.
terminal-no-file = I cannot read the file { $path }.
terminal-too-long = Telegram allows { $limit } characters in a message. For more, use doubletake check.
terminal-group-name = Test group
terminal-stranger = Stranger
terminal-in-group = You are { $name }, in the group. Use :as NAME to post as a member.
terminal-in-private = You are { $name }, in a private chat with the bot.
terminal-to-group = in the group
terminal-to-person = privately to { $name }
terminal-to-member = in the group, seen only by { $name }
terminal-edited = edited
terminal-deleted = The bot deleted a message from { $name }: { $text }
terminal-muted = The bot muted { $name }.
terminal-banned = The bot banned { $name }.
terminal-restored = The bot lifted the penalty on { $name }.
terminal-link = This button opens { $url }
