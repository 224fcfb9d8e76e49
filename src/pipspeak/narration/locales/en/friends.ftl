### The way from the menu to a shared table.

menu-friends = Play with friends
friends-open = Open a table
friends-clipboard = Join from the clipboard
friends-join = Join by link or code
friends-watch = Watch a table
friends-type-name = What should friends call you? Type your name, then Enter.
friends-type-link = Type or paste the link, then Enter.
friends-type-code = Type or paste a link, or a code for { $server }, then Enter.
friends-start = Open: { $players } seats, { $bots } bots in empty ones

friends-who = Who may join?
friends-computer = Only this computer
friends-network = This Wi-Fi or network
friends-server = Anyone with the link, through { $server }
friends-first-server = Anyone with the link, through a server
friends-other-server = Another server
friends-type-server = Type the server's address, then Enter.
# Stands for the $name in error-bad-address.
friends-that = That

friends-connecting = Connecting.
friends-still-connecting = Connecting. { $leave } cancels.

friends-continue = { $when }, { $count ->
    [0] a shared table
   *[other] with { $names }
}
friends-continue-watched = { $when }, watching { $count ->
    [0] a shared table
   *[other] { $names }
}
friends-hosted-playing = { $when }, your table{ $count ->
    [0] {""}
   *[other] {" "}with { $names }
}
friends-hosted-between = { $when }, your table{ $count ->
    [0] {""}
   *[other] {" "}with { $names }
}, between matches
friends-hosted-kept = { $when }, your table, kept for { $names } to get the last match

error-code-needs-server = no server is known yet, so a code is not enough: give the whole link
error-answers-damaged = { $path } cannot be read, as { $cause }: give the whole link, or the server, again
error-no-invitation-copied = the clipboard holds no invitation: copy your friend's link first
error-no-clipboard = the clipboard cannot be read: join by link, and paste it there
error-no-network = this computer is on no network: connect it first
error-no-table-to-rejoin = there is no table to return to: give the link that your friend sent
