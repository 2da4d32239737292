## Later warnings

command-recall = Later warnings, on or off
recall-headline = New warning: dangerous.
recall-headline-more = Something that you asked me about has since been found to be a scam.
recall-advice = Don't tap, pay or reply. If you already paid, signed in or shared a code, send /recover now.
recall-how-to-stop = To stop these warnings: /recall
recall-is-on = Later warnings are on. If a link, number or wallet that you checked in the last 7 days turns out to be a scam, I tell you once. For this I keep only that item and the id of my answer. I may not hear of every scam.
recall-is-off = Later warnings are off, and I no longer watch anything that you checked.
recall-button-on = Switch on
recall-button-off = Switch off

## Is this really our admin?

admin-link-opened = Forward me a message from the person who wrote to you, and I'll compare its sender with the admins of { $group }. A screenshot won't do: it doesn't show the account.
admin-link-closed = This link works only for members of a group that I guard. You can still forward me any message to check.
finding-fake_admin = The sender looks like { $admin }, an admin of { $group }, but is a different account.
advice-fake_admin = Don't reply, pay or share anything. Ask in the group itself, where everyone can see who answers.
finding-fake_admin_handle = { $handle } looks like the username of { $admin }, an admin of { $group }, but is a different one.
advice-fake_admin_handle = Don't reply, pay or share anything. Ask in the group itself, where everyone can see who answers.
finding-fake_staff = The account is named like the staff of { $group }, but is not one of its listed admins.
advice-fake_staff = Don't reply, pay or share anything. Ask in the group itself, where everyone can see who answers.
finding-real_admin = { $name }, who first wrote this, is an admin of { $group }. But anyone can create a group, and accounts get stolen. Anyone can also pass an admin's message on.
advice-real_admin = Even an admin has no need of your money, codes or seed phrase. If they ask, check in the group first.
finding-not_an_admin = { $name } is not one of the listed admins of { $group }.
advice-not_an_admin = If they say that they are an admin or support, don't believe it: block them and tell the group.
finding-hidden_admin = I cannot verify that the sender is an admin of { $group }. Anyone can use any name.
advice-hidden_admin = Treat them as a stranger. Ask in the group itself, where everyone can see who answers.
finding-copies_admin = Their name or username looks like that of your admin { $admin }. Fake admins write to members in private.
why-sender_hidden = who sent this, because I cannot see their own account
why-admins_unknown = whether the sender imitates an admin, because I could not ask all of your groups
