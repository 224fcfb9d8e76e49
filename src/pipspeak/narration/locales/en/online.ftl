### Playing with friends. A message about a person may have a "-you" form for that person.

## Arriving

# No full stop after a link, or it would be copied with it.
online-invitation = Table open. Invite friends to { $link }
online-link = { $link }
online-invitation-keys = { $copy } copies the link, { $table } opens the table menu.
online-private = Only this computer can join. To let friends in, start with --bind 0.0.0.0 instead.
online-code = Code: { $code }.
online-copied = Link copied.
online-not-copied = Could not copy. The link is { $link }
online-joined = Seated as { $name }.
online-no-seat = No seat is free, so you are watching.
online-seat-taken = { $name } has your seat now, so you are watching.
online-seat-from-device = If you are { $name }, choose "Move to your other device" at the table there.
online-seat-from-master = If you are { $name }, ask the master to give you that seat.
online-you-watch = You are watching.
online-offer = { $help } for keys, { $chat } to chat.
online-seeded = The master's seed fixes the deals.
online-usual-rules = The usual rules.

## Who is here, and who is awaited

online-seated = Seated: { $names }.
online-name-away = { $name } away
online-free-seats = { $count ->
    [one] 1 seat free.
   *[other] { $count } seats free.
}
online-watching = Watching: { $names }.
online-start = { $play } starts{ $free ->
    [0] .
   *[other] , and bots fill the empty seats.
}
online-not-begun = Not started yet.
online-waiting-to-start = Waiting for { $name } to start.
online-waiting = Waiting for { $names }.
online-waiting-for-players = Waiting for the players.
online-ready = Ready.
online-stalled = Waiting for { $name }, who is away.
online-stalled-leader = Waiting for { $name }, who is away. To let a bot play, press { $table }.
online-stalled-claim = Waiting for { $name }, who is away. To claim the match, press { $table }.
online-stalled-claim-page = Waiting for { $name }, who is away. Under Table, you can claim the match.
online-claim-soon = If no rival is back in { $minutes ->
    [one] 1 minute
   *[other] { $minutes } minutes
}, you can claim the match.
online-claim-now = No rival is back. To claim the match, press { $table }.
online-claim-now-page = No rival is back. Under Table, you can claim the match.
online-skipping = Skipping.

## The evening. "online-no-OPTION" is for a rule that goes back to its default.

online-teams = Teams: { $teams }.
online-between-teams = ,{" "}against{" "}
online-some-bots = { $count ->
    [one] a bot
   *[other] { $count } bots
}
online-team-number = team { $number }
online-bots = Bots: { $levels }.
online-no-teams = No teams.
online-no-copies = One copy of the set.
online-apply = Apply: { $players } seats, { $bots } bots in empty ones
online-same = Nothing changed.
online-tally = Wins: { $wins }.
online-no-wins = No wins yet.
online-no-record = There is no record of yours to review.
online-offer-changes = To change rules or teams, press { $table }.
online-offer-changes-page = Under Table, you can change rules or teams.
online-offer-seat = To take a free seat, press { $table }.
online-offer-seat-page = Under Table, you can take a free seat.
online-offer-lock = To keep newcomers out, press { $table } and lock the table.
online-offer-lock-page = To keep newcomers out, lock the table.

## Changes at the table. $play is the key that plays.

online-arrived = { $name } joins.
online-arrived-with = { $name } joins, with { $names }.
online-arrived-watching = { $name } is watching.
online-arrived-waiting = { $name } is watching, as no seat is free.
online-add-seat = To add one, press { $table }.
online-seats = { $count } seats.
online-returned = { $name } is back.
online-dropped = { $name } lost the connection.
online-left = { $name } leaves.
online-renamed = { $old } is now { $name }.
online-renamed-you = You now play as { $name }.
online-gone = { $name } is no longer at the table.
online-away = { $name } is away.
online-removed = { $name } was removed.
online-bot = A bot plays for { $name }.
online-bot-you = A bot plays for you. { $play } takes your seat back.
online-back = { $name } takes their seat back.
online-back-you = Your seat again.
online-given = { $name } takes a seat.
online-given-you = You have a seat.
online-waiting-for-seat = { $name } will play in the next match.
online-waiting-for-seat-you = You will play in the next match.
online-stood-up = { $name } now watches.
online-stood-up-you = You now watch.
online-handed-over = { $name } takes { $holder }'s seat.
online-handed-over-yours = You gave up your seat.
online-new-device = { $name } is on a new device.
online-master = { $name } is the master.
online-master-you = You are the master.
online-pace = Seconds before a bot moves: { $seconds }.
online-partner = { $name } partners the master.
online-partner-you = You partner the master.
online-locked = Table locked.
online-unlocked = Table unlocked.
online-clock-on = Turn clock: { $seconds ->
    [one] 1 second.
   *[other] { $seconds } seconds.
}
online-clock-unrated = Under { $seconds } seconds, matches are not rated.
online-clock-off = Turn clock off.
online-warned = { $count ->
    [one] 1 second left.
   *[other] { $count } seconds left.
}
online-timed-out = Time is up for { $name }.
online-timed-out-you = Time is up. A bot moves for you.
online-not-saving = This table cannot be saved. Play goes on.
online-saving-again = The table is saved again.

## Chat

online-chat-open = Chat. Enter sends, Escape cancels.
online-chat = { $name } says: { $text }
online-chat-you = You said: { $text }
online-chat-sent = Sent.
online-chat-waits = Not connected. It will be sent later.

## Dropping out and leaving

online-lost = Connection lost. Trying again.
online-closed = The table is saved and closed. Waiting for it to reopen; { $leave } leaves.
online-offline = Not connected. Still trying; { $leave } leaves.
online-reconnected = Connected again.
online-missed = While you were away:
online-missed-match = A match that ended while you were away is in My games, as a { $outcome ->
    [won] win
   *[lost] loss
}.
online-missed-on-the-clock = While you were away, with a bot moving whenever your time ran out:
online-missed-many = You missed { $count } moves; { $earlier } steps back through them.
online-leave-closes = Leaving closes the table for { $names }. { $leave } again leaves.
online-leave-unsaved = This table is not saved. { $leave } again leaves.
online-leave-closes-unsaved = This table is not saved, and leaving closes it for { $names }. { $leave } again leaves.
online-leave-asks = Leave the table? { $leave } again leaves.
online-leave-locked = The table is locked, so you could not come back. { $leave } again leaves.
online-left-host = Table saved. To reopen it, run pipspeak host --resume
online-left-unsaved = Table closed, not saved.
online-left-guest = Your seat is kept. Join again to take it.
online-left-table = You left the table.
online-left-company = You left the table. It is under Continue.
online-left-closed = Table closed.
online-left-saved = Table saved, under Continue.
online-left-kept = Your seat is kept, under Continue.
online-leave-unsent = Your chat is not sent yet. { $leave } again leaves.

## The table menu

online-menu = Table menu.
online-menu-closed = Menu closed.
online-remove-again = Remove { $name }? Choose it again to confirm.
online-master-again = Make { $name } the master? Choose it again to confirm.
online-hand-over-again = Give your seat to { $name }? Choose it again to confirm.
online-claim-again = End the match, as a win? Choose it again to confirm.
online-device-again = Is { $name } you, on another device? Choose it again to confirm.
power-device = Move to your other device, which joined as { $name }
power-claim = Claim the match
power-who = Who is here
power-spell = Spell the code
power-link = Say the link
power-copy = Copy the link
power-back = Take your seat back
power-bot = Let a bot play for { $name }
power-bot-you = Let a bot play for you
power-give = Give { $holder }'s seat to { $name }
power-partner = Make { $name } your partner
power-grow = { $count ->
    [one] Add a seat
   *[other] Add { $count } seats
}
power-remove = Remove { $name }
power-clock = { $seconds ->
    [0] Turn the clock off
   *[other] Set the turn clock to { $seconds } seconds
}
power-lock = Lock the table to newcomers
power-unlock = Unlock the table
power-setup = Change rules, seats and bots
power-place = Move { $name } to { $team }
power-place-you = Move to { $team }
power-swap = Swap { $name } with { $holder }
power-swap-you = Swap with { $holder }
power-sit = Take a free seat
power-sit-next = Play in the next match
power-watch = Give up your seat, and watch
power-master = Make { $name } the master
power-master-you = Be the master again
power-hand-over = Give your seat to { $name }
power-tally = Wins so far
power-settings = Your settings
powers-place = Change the teams
powers-master = Choose a new master
powers-hand-over = Give your seat to someone

job-chat = chat, with friends
job-table = table menu, with settings
job-spell = spell the table's code
job-copy = copy the table's link, or a daily deal's result

## The command line

command-host = open a table for friends
command-join = sit at a friend's table, or return to the latest
command-serve = run many tables, with no player of its own
flag-port = the port to listen on, where 0 picks a free one
flag-bind = the address to listen on, where 0.0.0.0 lets other computers in
flag-address = the address that friends use, such as https://example.org
flag-cert = a certificate file, to serve TLS
flag-key = the certificate's key file
flag-proxied = take each caller's address from the proxy in front
flag-clock = seconds for a turn, where 0 is no clock
flag-resume = reopen the latest unfinished table, or that of FILE
flag-server = open the table on this server
flag-watch = watch, and take no seat
flag-prefix = two digits that start every code, to route among servers
flag-tables = the most tables
flag-connections = the most connections
serve-ready = { $count ->
    [0] {""}
    [one] 1 table restored.{" "}
   *[other] { $count } tables restored.{" "}
}Serving at { $link }

## Refusals. Each is a clause with no capital or full stop.

error-flags-clash = { $name } cannot go with { $other }: leave one out
error-bad-link = { $value } is not an invitation: it needs an address, a slash and a code of 15 digits
error-bad-code = that is not a table's code, which has 15 digits: check it and try again
error-bad-address = { $name } must be a server's address, such as https://example.org, not { $value }
error-unreachable = { $value } does not answer: check the link, and that the host has let other computers in
error-no-server = { $value } does not answer as a Pipspeak server: check the link, or try again soon
error-bad-certificate = { $value } has no certificate that this computer trusts: check the link, or ask the host
error-bad-server = the server sent something that this version cannot read: upgrade Pipspeak
error-client-too-old = the server speaks protocol { $server } and you speak { $client }: upgrade Pipspeak, or reload the page
error-server-too-old = the server speaks protocol { $server } and you speak { $client }: ask the host to upgrade Pipspeak, or open the link in a browser
error-client-must-upgrade = your version is too old for that table: upgrade Pipspeak, or reload the page
error-server-must-upgrade = the server is too old for this version: ask its host to upgrade Pipspeak, or open the link in a browser
error-port-in-use = port { $port } is in use: choose another with --port, or --port 0 for any
error-port-forbidden = this user may not listen on port { $port }: choose another with --port
error-cannot-bind = { $value } is not an address of this computer: try --bind 0.0.0.0
error-cert-needs-key = TLS needs both --cert and --key
error-bad-cert = { $path } and its key cannot be used: give a matching pair of PEM files with no password
error-folder-served = another server is using { $path }: stop it, or give this one its own --prefix
error-no-table-to-resume = there is no unfinished table: open one with pipspeak host
error-table-damaged = { $path } is a damaged table, as { $cause }: reopen its record with pipspeak host --resume FILE
error-table-mismatch = { $path } does not belong to its table: put the right file back, or delete the table's files
error-token-damaged = { $path } cannot be read, as { $cause }: ask the master to give you your seat
error-token-not-kept = { $path } cannot be written, as { $cause }: if you leave, the master must give you your seat again
error-match-not-kept = this match cannot be kept as { $path }, as { $cause }
error-no-table = no table has that code: check it, or ask for a new invitation
error-table-closed = the host has closed the table
error-table-not-saved = the table has closed, and could not be saved
error-tables-not-saved = { $count ->
    [one] 1 table was
   *[other] { $count } tables were
} not saved in { $path }: { $cause }
error-table-in-use = that table is already open in another terminal: play there, or leave it first
error-table-locked = that table is locked: ask its master to unlock it
error-blocked-there = someone whom you have blocked is at that table: unblock them to join it
error-parted-by-block = you have left the table, since someone whom you blocked is staying
error-no-longer-open = that table is no longer open to you
error-no-seat = that table has no free seat
error-table-full = that table has its { $most } spectators: try again later
error-removed = the master has removed you from the table
error-opened-elsewhere = your seat was opened somewhere else: join again to play here
error-not-a-server = that address hosts one table only: join it, or name a pipspeak serve
error-wrong-origin = another site's page may not connect here: open the invitation itself
error-server-full = the server is full: try again later
error-too-many-tables = the server has its { $most } tables: try again later
error-too-many-new-tables = you have opened too many tables: try again in five minutes
error-too-many-connections = your address has its { $most } connections: close one first
error-too-many-tries = too many connections in a short time: wait a minute
error-too-many-guesses = too many wrong codes: wait a minute, then try again
error-no-hello = the connection stayed silent too long: connect again
error-too-fast = too many messages: slow down
error-chat-too-fast = too much chat: wait a moment
error-message-too-large = a message may have { $most } bytes at most
error-bad-message = that message was not understood, as { $cause }
error-not-allowed = you cannot do that now
error-stale = the table has moved on
