### The offline site, where the game runs in the browser itself.

site-first-visit = Downloading the game, about { $count } megabytes. Later visits need no connection.
site-progress = { $percent } percent.
site-starting = Starting.
site-ready = Ready to play with no connection, also from your home screen.
site-no-room = This browser has no room to keep the game for offline play: free some space, and reload.
site-unable = This browser cannot keep the game for offline play: for that, use an https address, outside a private window.
site-needs-browser = This browser cannot run the game: update it, or use a recent Chrome, Firefox or Safari.
site-download-stopped = The download has stopped: check your connection, and reload if it does not go on.
site-file-failed = A file of the game did not load: check your connection, and reload.
site-type-server = A table's link, or a server's address
site-opening = Opening that server's page.
site-no-connection = Playing with friends needs a connection: connect, and press OK again.
error-no-server-named = that is no link or address: paste the one that your friend sent

## Each of these stands in for the message without "-site".

page-about-site = Dominoes to play by ear, with no connection.
page-unreachable-site = The game did not start, and is trying again: reload if this goes on.
online-lost-site = The game has stopped, and is starting again from your last move: reload if it does not.
online-reconnected-site = Started again.
page-offline-site = Still starting.
page-storage-full-site = This browser's storage is blocked or full: export your games before you close this page, and free some space.
error-code-needs-server-site = a code alone names no server: paste the whole link
how-friends-site = To play with friends, choose Play with friends, and give a table's link or a server's address.
job-copy-site = copy a daily deal's result
