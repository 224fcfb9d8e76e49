### A server's club. "Guest" is anyone with no account.

menu-club = Club
club-welcome = Club of { $server }, as { $name }.
club-welcome-guest = Club of { $server }, as a guest.
club-other = Another server
club-guest = guest
# The name that a guest is given when theirs sounds like an account's. It must hold club-guest.
club-guest-name = Guest { $name }

## Signing in

club-sign-in = Sign in
club-sign-up = Create an account
club-no-sign-ups = Sign-ups are closed
club-recover = Use a recovery code
club-name = Name
club-password = Password
club-new-password = New password
club-again = New password again
club-code = Recovery code
club-hint-new-password = At least { $least } characters.
club-type-name = Type the account's name, then Enter.
club-type-password = Type your password, then Enter. It is not spoken.
club-type-new-password = Type a new password of at least { $least } characters, then Enter. It is not spoken.
club-type-again = Type it again.
club-type-code = Type your recovery code, then Enter.
club-secret-so-far = { $count ->
    [one] 1 character
   *[other] { $count } characters
} so far. Enter accepts, Escape cancels.
club-signed-in = Signed in as { $name }.
club-as-a-guest = You are a guest.
club-code-why = Write down this recovery code. It is the only way in if you forget your password.
club-code-whole = Recovery code: { $code }
club-code-group = Group { $place } is { $digits }
club-code-copy = Copy the code
club-code-kept = I have kept it
club-code-leave = This code is not shown again. { $leave } again leaves it.
club-code-leave-page = This code is not shown again. Press it again to leave.
club-code-gone = Your new recovery code is no longer shown. Unless you wrote it down, get another under Club, Account.
club-code-copied = Code copied.
club-code-not-copied = The code could not be copied.

## The account

club-account = Account
club-account-of = { $name }'s account
club-sign-out = Sign out
club-sign-out-all = Sign out everywhere
club-sign-out-again = { $play } again signs you out.
club-sign-out-again-page = Press it again to sign out.
club-signed-out = Signed out.
club-signed-out-of = Signed out of { $name }'s account.
club-signed-out-all = Signed out of { $name }'s account everywhere.
club-change-password = Change the password
club-changed = Password changed. Your other devices are signed out.
club-renew-code = Get a new recovery code
club-renewed = The old recovery code no longer works.
club-copy-data = Take a copy of my data
club-data-saved = Your data is in { $path }
club-data-coming = Your data is downloading.
club-delete = Delete the account
club-delete-warning = This deletes { $name }'s account, friends, ratings and matches from the server, for good.
club-deleted = Deleted { $name }'s account.

## Tables

club-tables = Open tables
club-find = Find me a game
club-open = Open a listed table
club-no-tables = No table is listed.
club-seeking = Seeking a rival: { $game }.
club-rated-if = It will be rated, unless they are a guest.
club-unrated-as-guest = As a guest, you play unrated.
club-still-seeking = Still seeking a rival.
club-seeking-stopped = No longer seeking.
club-bots-meanwhile = Play the bots meanwhile
club-stop-seeking = Stop seeking
club-rival-waits = { $name } is waiting for a game. { $accept } accepts.
club-rival-waits-page = { $name } is waiting for a game.
club-play-rival = Play with { $name }
club-decline-rival = Stop seeking
club-rival-gone = { $name } has gone.
club-rival-accepted = Accepted.
club-ahead-rated = The match will be rated.
club-ahead-if = The match will be rated if accounts take every seat.
club-ahead-with-guest = With a guest, the match is not rated.
club-ahead-unrated = The match will not be rated.
club-table = { $master }, { $game }, { $state ->
    [playing] in play, to watch
   *[waiting] { $free ->
        [0] full, to watch
       *[other] { $free } of { $seats } seats free
    }
}, { $language }.
club-usual-rules = Usual rules.
power-list = List this table
power-unlist = Take this table off the list
online-listed = The table is listed, so anyone may join.
online-unlisted = The table is off the list.
club-not-listed = This server keeps no list, so only the link leads here.
club-is-rated = Rated match. Walking out counts as a loss.
club-leave-rated = Unless you come back, leaving this rated match counts as a loss. { $leave } again leaves.
club-leave-rated-page = Unless you come back, leaving this rated match counts as a loss. Press it again to leave.
club-mute = Mute the chat
club-unmute = Hear the chat again
club-muted = Chat muted.
club-unmuted = Chat on.
club-own-table = Return to your table, { $game }
club-own-seat = Return to { $master }'s table, { $game }

## Friends

club-people = Friends and blocks
club-friends-on = Friends: { $count ->
    [0] nobody is on
    [one] { $names } is on
   *[other] { $names } are on
}
club-friends-many = Friends: { $count } are on
club-requests = { $count ->
    [one] 1 request
   *[other] { $count } requests
}
club-contact = { $name }, { $bond ->
    [on] on
    [off] off
    [asking] asks to be friends
    [asked] has not answered
    [blocked] blocked
   *[none] not a friend
}
club-related = { $bond ->
    [asked] Asked { $name } to be friends.
    [blocked] Blocked { $name }.
    [none] { $name } is neither a friend nor blocked.
    [asking] { $name } asks to be friends.
   *[on] { $name } is your friend.
}
club-add-friend = Add a friend
club-add-blocked = You have blocked { $name }. Enter again lifts the block, and asks to be friends.
club-add-blocked-page = You have blocked { $name }. Press it again to lift the block, and ask to be friends.
club-block = Block a player
club-type-other = Type their name, then Enter.
club-type-other-page = Their name
club-do-accept = Accept { $name }
club-do-decline = Decline { $name }
club-do-befriend = Ask { $name } to be friends
club-do-unfriend = Stop being friends with { $name }
club-do-withdraw = Stop asking { $name }
club-do-block = Block { $name }
club-do-unblock = Unblock { $name }
club-invite = Invite a friend
club-no-friends = You have no friends here yet.
club-invited = Invited { $name }{ $bond ->
    [off] , who is off. It keeps for 10 minutes.
   *[on] .
}
club-invites = { $name } invites you to a table. { $accept } accepts.
club-invites-page = { $name } invites you to a table.
club-invitation = Accept { $name }'s invitation
club-decline = Decline { $name }'s invitation
club-declined = Declined { $name }'s invitation.
club-accept-rated = Unless you come back, leaving this rated match counts as a loss. { $accept } again leaves it.
club-accept-rated-page = Unless you come back, leaving this rated match counts as a loss. Press it again to leave.
online-not-coming = { $name } is not coming.
club-accept-again = { $accept } again leaves this table.
club-accept-again-page = Press it again to leave this table.
club-no-invitation = No invitation.
job-accept = accept the latest invitation, or a rival who was found

## Ratings

club-ratings = Ratings
club-ratings-of = Ratings: { $game }
club-own-place = You are number { $place } of { $players }, { $game }, rating { $rating }, won { $wins } of { $matches }
club-unplaced = You have no rating yet, { $game }, { $players } rated
club-ladder = { $game }, { $players } rated
club-place = Number { $place }, { $name }, rating { $rating }, won { $wins } of { $matches }
club-rated = Your rating is { $rating }, { $way ->
    [up] up { $by }
    [down] down { $by }
   *[same] as before
}.

## Commands

command-account = Creates, signs in to or looks after an account on a server. ACTION is create, login, logout, recover, password, export or delete
command-tables = Lists a server's open tables
command-club = For a server's owner. ACTION is list, ban, unban, reset, close, open, backup or restore
flag-everywhere = With logout, signs out every device
flag-listed = Puts the table in the server's list of open tables
flag-database = The club's database, as a PostgreSQL or SQLite address. The default is PIPSPEAK_DATABASE, or else a file in the home folder
flag-name-of-account = The account's name
flag-name-of-club = The account to ban, unban or reset
flag-server-of-account = The server's address. The default is the one last used
flag-server-of-tables = The server's address. The default is the one last used
flag-file = The backup's file
club-prompt-password = Password, not shown:
club-prompt-new-password = New password, not shown:
club-prompt-again = New password again:
club-prompt-code = Recovery code:
club-code-line = Recovery code: { $code }. Digit by digit: { $digits }.
club-table-line = { $table } { $link }
club-account-line = { $name }, since { $created }{ $banned ->
    [yes] , banned
   *[no] {""}
}
club-account-count = { $count ->
    [one] 1 account.
   *[other] { $count } accounts.
}
club-banned = Banned { $name }.
club-unbanned = { $name } may sign in again.
club-reset = { $name } is signed out and has no password. Give them this code, with which they choose a new one.
club-closed = Sign-ups are closed.
club-opened = Sign-ups are open.
club-backed-up = Backed up to { $path }, with { $count ->
    [one] 1 account.
   *[other] { $count } accounts.
}
club-restored = Restored { $count ->
    [one] 1 account.
   *[other] { $count } accounts.
}
club-how-to-add = This server has no accounts. To add them, install Pipspeak with its server extra: pip install ".[server]"

## Refusals

error-no-club = this server has no club, but a table's link still works
error-club-away = the club cannot answer just now, but tables play on: try again soon
error-club-busy = the club is busy: try again in a moment
error-not-private = a password goes only to an https address, since others on the network could read this one: you can still play as a guest
error-account-name = an account's name has { $least } to { $most } characters, with a letter among them
error-name-taken = that name, or one that sounds like it, is taken
error-no-account = no account has that name
error-password-length = a password has { $least } to { $most } characters
error-password-is-name = a password cannot be the name
error-password-common = that password is among the first that anyone would guess: try a few unrelated words
error-passwords-differ = the two passwords differ
error-no-password = no password was given: type it, or pipe it in as one line
error-recovery-length = a recovery code has { $count } digits
error-wrong-password = wrong password
error-wrong-recovery = that recovery code is wrong, or has been used
error-too-many-passwords = too many wrong tries: wait a minute
error-too-many-sign-ups = too many new accounts from here: try again later
error-sign-ups-closed = this club takes no new accounts: ask its owner, or play as a guest
error-signed-out = you are not signed in here: sign in, or play as a guest
error-ended-password = signed out, since the account's password was changed
error-ended-everywhere = signed out, since someone chose Sign out everywhere
error-ended-reset = signed out, since the club's owner reset the password
error-ended-deleted = signed out, since the account was deleted
error-ended-expired = signed out, since a sign-in lasts 90 days
error-signed-out-here = you are signed out here, but the server could not be told
error-password-flag = a password is never a flag: type it when asked, or pipe it in as one line
error-banned = this account is banned from the club
error-too-many-devices = this account has { $most } connections open, which is the most
error-that-is-you = that is your own name
error-you-blocked-them = you have blocked that player: unblock them first
error-too-many-copies = you have taken several copies just now: wait 10 minutes
error-too-many-requests = too many requests to the club: wait a moment
error-not-a-friend = only a friend can be invited
error-too-many-contacts = that list is full, at { $most }
error-too-many-invitations = too many invitations: wait a little
error-sign-in-damaged = the sign-in in { $path } cannot be read, so you are a guest until you sign in again
error-sign-in-not-kept = the sign-in could not be kept in { $path }: { $cause }
error-signed-in-as-other = this home folder is signed in there as { $value }
error-listed-needs-server = --listed needs --server
error-needs-extra = accounts need Pipspeak's server extra: pip install ".[server]"
error-bad-database = the database's address must start with postgresql:// or sqlite:///
error-database-newer = a later version of Pipspeak has changed the club's database: upgrade this one
error-club-not-empty = this club already has accounts, and a backup is restored only into an empty one
error-backup-exists = { $path } already exists, and a backup replaces no file
