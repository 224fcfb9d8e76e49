### The menus. An item is said as its name, its value and its place.

language-name = English
language-ask = For English, press { $number }. F2 changes the language later.

menu-title = Pipspeak menu.
menu-continue = Continue
menu-new-game = New game
menu-tutorial = Tutorial
menu-settings = Settings
menu-help = Help
list-keys = { $next } reads on, { $leave } goes back.

continue-none = No unfinished game.
continue-damaged = Cannot be opened: { $file }
when-recent = { $days ->
    [0] Today
   *[1] Yesterday
} { $time }
# Some voices say the colon's name.
time-of-day = { NUMBER($hour, minimumIntegerDigits: 2) }:{ NUMBER($minute, minimumIntegerDigits: 2) }

menu-numbered-item = { $item }, item { $place } of { $count }
menu-no-such-number = There is no { $number }.

new-start = Start: { $players } players, { $bots }
more-rules = More rules

settings-rules = Your usual rules
settings-keys = Keys
keys-press = Press the new key. Escape cancels.
keys-unusable = That key cannot be used.
keys-reset = Reset all keys
keys-were-reset = Keys reset.

type-number = Type { $allowed }, then Enter.
type-number-or-nothing = Type { $allowed }, or nothing for automatic, then Enter.
type-name = Type your name, then Enter.
type-seed = Type a number to fix the deals, or nothing for chance, then Enter.
type-record = Type a new file's name, or nothing for the usual folder, then Enter.
type-again = Type it again, or press Escape.

## Each field, and the values that need words

field-value = { $name }: { $value }
value-on = on
value-off = off
field-lang = Language
field-name = Name
value-name-unset = not set
field-output = Output
value-output-auto = automatic
value-output-reader = screen reader
value-output-voice = system voice
value-output-text = text
field-listening = Listening speed
field-pace = Seconds before a bot moves
value-pace-unset = automatic
field-sound = Sounds
field-volume = Sound volume
field-rate = System voice speed
field-verbosity = Messages
value-verbosity-full = full
value-verbosity-brief = brief
field-board = Board on screen
field-players = Players
field-bots = Bots
value-bots-easy = easy
value-bots-normal = normal
value-bots-hard = hard
value-bots-each = choose for each bot
field-rules = Rules
value-rules-unset = your own
value-rules-playroom = Playroom
value-rules-block = block game
value-rules-draw = draw game
value-rules-partners = partners
field-set = Top number
value-set-unset = automatic
field-copies = Copies of the set
value-copies-unset = automatic
field-limit = Score limit
field-hand = Tiles each
field-draw = Drawing
value-draw-one = one tile a turn
value-draw-until = until a tile fits
value-draw-none = none
field-free_draw = Draw even when a tile fits
field-teams = Teams
value-teams-0 = none
field-team_out = With teams, the round ends
value-team_out-first = at the first empty hand
value-team_out-all = when a whole team is empty
field-scoring = Scoring
value-scoring-penalty = penalty, where low wins
value-scoring-race = race, where high wins
field-seed = Seed
value-seed-unset = chance
field-record = Save to
value-record-unset = the usual folder

## Help

help-rules = How to play
help-keys = Keys
help-sounds = Sounds
how-aim = Each player gets 7 tiles, and tries to play them all. The rest is the pile.
how-lead = Whoever holds the highest double leads, with any tile.
how-play = The line has two ends. A tile joins an end that shows one of its numbers, and its other number becomes that end.
how-draw = You may draw one tile a turn. If it fits you must play it. If not, your turn is over. With no pile and no fit, you pass.
how-round = A round ends when a hand is empty, or nobody can move.
how-score = The pips left in your hand are your penalty. A double blank left alone counts 10.
how-match = At 100 you are out. The last player left wins.
how-friends = To play with people, choose Play with friends in the menu. One opens a table and sends its link, and the others join.
