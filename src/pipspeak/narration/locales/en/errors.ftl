### Refusals. Each is a clause with no capital or full stop, since one may stand inside another.
### It names the cause and, where there is one, the way out. Leave flags and file keys in English.

sentence = { $clause }.
from-to = { $low } to { $high }
empty-value = empty

## Flags and values

error-bad-value = { $name } must be { $allowed }, not { $value }
error-not-whole = { $name } must be a whole number of up to 100 digits, not { $value }
error-not-text = { $name } must be text with at least one letter, not { $value }
error-unknown-command = { $value } is not a command: use { $allowed }
error-unknown-flag = { $value } is not understood here: see pipspeak { $command } --help
error-misspelt-flag = { $value } is not a flag: you may mean { $name }
error-flag-needs-value = { $name } needs a value: see pipspeak { $command } --help
error-flag-takes-no-value = { $name } takes no value: give it alone
error-flag-missing = { $command } needs { $name }: see pipspeak { $command } --help
error-too-many-bots = --bots names { $count } levels, more than the table has bots: name fewer, or raise --players
error-too-few-bots = --bots needs 2 to 16 levels, one for each seat, such as easy,normal

## Tables. $nearest is the change that makes the table work.

error-needs-teams = the team-out rule needs teams: try { $nearest }
error-uneven-teams = { $players } players cannot make { $teams } equal teams of two or more: try { $nearest }
error-set-too-large = that set has { $size } tiles, and the most is { $most }: try { $nearest }
error-set-too-small = { $players } players need { $needed } tiles, and that set has { $size }: try { $nearest }
error-house-rules = { $cause }, or change the rules in { $path }
error-unknown-rule = { $name } is not a rule

## Record files

error-unreadable = { $path } cannot be read, as { $cause }: check the name, or choose another file
error-unwritable = { $path } cannot be written, as { $cause }: choose another place
error-output-unwritable = the output cannot be written, as { $cause }: send it elsewhere
error-not-a-file = { $path } is not an ordinary file: name a saved game
error-record-exists = { $path } already exists: choose a new name, or continue it with pipspeak resume
error-record-in-use = { $path } is open in another game: leave that game first
error-record-too-large = { $path } is over { $most } megabytes, too large for a record: choose another file
error-record-empty = { $path } is empty: choose another file
error-record-line = { $path }, line { $line }: { $cause }; mend that line, or choose another file
error-newer-version = { $path } is a newer record, version { $version }: upgrade Pipspeak to open it
error-folder-not-empty = { $path } is not an empty folder: name a new or empty one
error-nothing-to-resume = there is no unfinished game: start one with pipspeak play
error-nothing-to-review = there is no game to review: play one with pipspeak play
error-already-finished = { $path } is a finished match: hear it with pipspeak replay
error-no-person = { $path } has only bots: hear it with pipspeak replay
error-several-people = { $path } has several people: reopen it with pipspeak host --resume
error-unknown-level = { $path } names a bot, { $value }, that this version lacks: use { $allowed }
error-whose-review = { $path } has no single person: name the seat to review with --seat

## Faults in one line of a record. Seats are numbered from 0, as in the file.

error-no-header = this is not the header of a Pipspeak record
error-line-too-long = it is over { $most } characters long
error-not-unicode = it is not UTF-8 text
error-not-json = it is not valid JSON
error-repeated-key = it has the same key twice
error-not-an-entry = it is not a deal, a play, a draw, a pass or a resignation
error-bad-field = its "{ $name }" is missing or of the wrong kind
error-not-a-tile = { $value } is not a tile
error-not-a-move = { $value } is not a move
error-not-a-deal = { $value } is not a deal or a random generator
error-not-an-event = { $value } is not one event
error-not-rules = { $value } is not a set of rules
error-no-such-seat = there is no seat { $value }
error-deal-seats = the deal has { $found } hands, not { $expected }
error-deal-hand = seat { $seat } is dealt { $found } tiles, not { $expected }
error-deal-extra = the deal has one { $tile } too many
error-deal-missing = the deal lacks { $tile }
error-needs-side = the play needs a side
error-lead-has-side = a lead has no side
error-match-over = the match is already over
error-round-not-over = the round is not over
error-no-round = no round is being played
error-not-your-turn = it is the turn of seat { $turn }, not seat { $seat }
error-not-held = seat { $seat } does not hold { $tile }
error-does-not-fit = the { $tile } does not fit that end
error-must-play-drawn = the drawn { $drawn } must be played
error-must-lead = the leader must play a tile
error-must-draw = a player who can draw may not pass
error-must-play = a tile fits, and must be played
error-no-drawing = this table has no drawing
error-pile-empty = the pile is empty

## Settings

error-settings-broken = { $path }, line { $line }, is not valid TOML in UTF-8, and is ignored until you mend it
error-settings-more-broken = { $path } has more such lines, from line { $line }
error-settings-unreadable = { $path } cannot be read, as { $cause }: defaults stand in
error-settings-too-large = { $path } is too large to be settings: defaults stand in
error-settings-value = { $path }: { $cause }; the default stands in
error-settings-unknown = { $path }: { $name } is not a setting, and is ignored
error-settings-not-saved = the change holds only until you leave, as { $cause }
error-settings-not-parsed = { $path } needs mending first
error-settings-unwritable = { $path } cannot be written: { $cause }
error-not-a-table = { $name } must be a table, such as [{ $name }]
error-unknown-job = { $name } is not a command that takes a key
error-not-a-key = { $value } is not a key that { $name } can take
error-key-clash = { $key } cannot be for both "{ $job }" and "{ $other }"
error-key-needed = "{ $job }" must keep a key
error-no-way-to-quit = "{ $job }" must keep a key, or there is no way to quit

## Why the system refused a file

system-enoent = no such file or folder exists
system-eacces = permission is denied
system-eperm = permission is denied
system-eisdir = it is a folder
system-enotdir = part of its path is not a folder
system-enospc = the disk is full
system-edquot = the disk is full
system-efbig = the file may grow no larger
system-erofs = the disk is read-only
system-ebusy = something else is using it
system-eexist = it already exists
system-enametoolong = its name is too long
