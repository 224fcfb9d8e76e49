## What is kept
game-went-on = This game went on in another window.
game-went-on-page = This game went on in another tab.
game-other-copy = Another copy, not counted. { $label }
games-more-coming = More of your club matches are on their way.
error-game-gone = that game is no longer here
error-already-finished-page = that match is over, and is under My games
error-record-too-large-page = { $path } is over { $most } megabytes, too large for the page
error-too-many-games = this browser has more games than the page can list
error-fault = Pipspeak hit a fault, and goes on
error-now-a-guest = your sign-in has ended, so you play as a guest
error-ambiguous-number = { $name } is ambiguous as { $value }: write { $number }, or leave out the decimals
error-password-not-unicode = the password that was piped in is not UTF-8 text: save it as UTF-8, or type it
error-browser-full = this browser's storage is blocked or full
error-page-outdated = Pipspeak has been updated: reload this page
page-storage-full = This browser's storage is blocked or full, so games and settings last only as long as this page.
page-storage-low = This browser is nearly out of room for games. Export them, and free some space.
page-server-stopping = The server has stopped. Waiting for it.
page-under-my-games = That screen has closed. Your games are under My games.
not-saving-page = {""}

## Export and import
menu-transfer = Export and import
command-export = write your games, reviews and settings as one zip file
command-import = add the games, reviews and settings of an export
transfer-export = Export
transfer-import = Import
transfer-where = Type a file or a folder, or nothing for your home folder, then Enter.
transfer-which = Type or paste the file's path, then Enter.
transfer-which-page = Choose the file, then press OK.
transfer-file = Exported file
transfer-stopped = Stopped.
transfer-exported = Exported { $count ->
    [one] 1 game
   *[other] { $count } games
} to { $path }
transfer-downloading = Downloading { $count ->
    [one] 1 game
   *[other] { $count } games
}.
transfer-imported = { $count ->
    [0] No new games
    [one] Imported 1 game
   *[other] Imported { $count } games
}.
transfer-known = { $count ->
    [one] 1 was
   *[other] { $count } were
} here already.
transfer-hidden = { $count ->
    [one] 1 shows only while its
   *[other] { $count } show only while their
} account is signed in.
transfer-left-out = Left out: { $problem }.
transfer-more-left-out = And { $count } more.
transfer-settings-ask = Replace your settings with the file's?
transfer-settings-type = Type y for yes, then Enter.
transfer-settings-no = No, keep mine
transfer-settings-yes = Yes, replace them
transfer-settings-kept = Your settings are kept.
transfer-settings-replaced = Settings replaced.
error-file-exists = { $path } already exists: choose a new name
error-not-an-export = { $path } is not a Pipspeak export, or is cut short
error-export-newer = { $path } is from a newer Pipspeak: upgrade to import it
error-export-points-outside = { $path } has an entry that points outside your home, so nothing was imported
error-export-too-large = { $path } is too large: an export may have { $most } megabytes, { $unpacked } once unpacked, and { $count } entries
error-file-gone = that file cannot be read: choose it again
error-reviews-not-kept = the games are imported, but their reviews could not be saved
error-home-too-large = these games are too many for one export
error-entry-damaged = { $path } is damaged
error-entry-too-large = { $path } is over { $most } megabytes
error-notes-damaged = { $path } has { $count ->
    [one] a damaged line
   *[other] { $count } damaged lines
}, so Practice may repeat a position or leave one out
