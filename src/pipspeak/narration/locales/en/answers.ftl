### Answers to keys. The most useful word comes first, and none is under three characters.

## Telling

browsed = { $tile }, { $fit }
no-line = No tiles laid.
line-part = { $tiles }. Part { $place } of { $count }.
hand = { $tiles }. Pips { $pips }.
hand-lone-blank = { $tiles }. Alone it counts { $value }.
no-tiles = You have no tiles.
none-fits = Nothing fits.
none-bears = No { $number } in hand.
counts = Tiles: { $held }. { $pile ->
    [0] Pile empty
   *[other] Pile { $pile }
}.
counts-no-pile = Tiles: { $held }.
scores-penalty = Scores: { $scores }. Out at { $limit }.
scores-race = Scores: { $scores }. First to { $limit }.
round-over = Round over.
match-over = Match over.

## Choosing a side

side-left = Left.
side-right = Right.
side-question = Left leaves { $left }, right { $right }. { $left_key } or { $right_key }?
cancelled = Cancelled.

## Refusals. $draw is the name of the key to press instead.

refused-does-not-fit = { $tile } does not fit { $ends }.
refused-must-play-drawn = You must play the drawn { $drawn }.
refused-must-lead = Lead a tile first.
refused-must-play = You must play: a tile fits.
refused-pile-empty = Pile empty, and a tile fits.
refused-no-drawing = No drawing, and a tile fits.
refused-not-held = You do not hold { $tile }.
refused-must-draw = You must draw.
then-draw = { $draw } draws.
then-pass = { $draw } passes.
unused-key = Unused key.
one-moment = One moment.
key-held = Key held down.
paste-refused = Paste ignored.

## History

history-start = No earlier message.
history-end = No later message.
line-end = End of the line.

## Learn mode and the key list

learn-on = Learn mode: keys only say their job. { $learn } ends it.
learn-job = { $job }
learn-leave = { $job }. { $learn } ends learn mode.
learn-off = Learn mode off.
key-list = Keys. { $next } reads on, { $leave } goes back.
key-line = { $keys }: { $job }.
menu-item = { $item }, { $place } of { $count }
menu-keys = { $next } moves on, { $play } chooses, { $leave } goes back.
key-list-closed = Keys closed.
back = Back.

## Leaving and saving

left-saved = Game saved.
goodbye = Goodbye.
leave-unsaved = This game is not saved. { $leave } again leaves.
not-saving = Not saving to { $path }: { $cause }. Play goes on.
saving-again = Saving again.
cut-line = Line { $line } was cut short, and is dropped.

## Output

volume = Volume { $volume }.
sound-off = Sound is off.
output-now = Output: { $mode }.
notice-no-voice = No voice found, so text only.
notice-no-reader = No screen reader answers, so text only.
notice-speech-failed = Speech failed, so text only.
notice-no-sound = No audio device, so no sounds.
notice-no-voice-or-sound = No voice or audio device found, so text only.
notice-reader-on = Pipspeak speaks through your screen reader.
# Always said in English, which the voice can speak.
notice-no-language = This voice lacks your language. { $key } switches to English.
way-back = { $key }: English.
language-now = English.

## Typing

entry-typed = Typed { $text }
entry-pasted = Pasted: { $text }
entry-deleted = Deleted { $character }
entry-so-far = So far: { $text }. Enter accepts, Escape cancels.
entry-empty = nothing
entry-full = No room for more.

## The board. It is read by eye, so keep these narrow.

board-shown = Board shown.
board-hand = Your hand (* fits)
board-seats = Scores (tiles held)
board-seat = { $score } ({ $tiles })
board-seat-out = { $score } out
board-more = ... { $count } more ...
