### The ladder and the rating. $rival is such as "Mina, the beginner bot".

menu-ladder = Ladder
kind-ladder = Ladder
command-ladder = deal against your next rival
flag-bots-of-ladder = a rival whom you have beaten, in place of the next
value-bots-beginner = beginner
value-bots-casual = casual
value-bots-steady = steady
value-bots-sharp = sharp

rival = { $name }, the { $level } bot
rival-beaten = { $rival }: beaten. { $how }
rival-next = { $rival }: your next rival. { $how }
rival-ahead = { $rival }: not reached. { $how }
ladder-rivals = Ladder rivals
opening-ladder = Ladder, against { $rival }.

## How each rung plays. A line that names a game stands in for the plain one there.

plays-beginner = It lays the first tile that it finds.
plays-beginner-in-fives = It often misses a score.
plays-easy = It always lays its heaviest tile.
plays-easy-in-fives = It takes the biggest score, and looks no further.
plays-casual = It minds its own hand, counts no tiles, and often hurries.
plays-casual-in-fives = It minds its own hand, and not what you could score.
plays-casual-in-train = It sees only two tiles of its run, and sometimes hurries.
plays-steady = It counts tiles, but forgets what you drew on, and sometimes hurries.
plays-steady-in-train = It keeps a run, but loses track of a long one.
plays-normal = It counts tiles and remembers your draws, but looks no further than its move.
plays-normal-in-train = It keeps its longest run, and sheds the rest elsewhere.
plays-sharp = It thinks the round through, but only on half of its turns.
plays-hard = It guesses your hand, and thinks every move through.

## After a match, and in Statistics

ladder-up = You go up! Next is { $rival }.
ladder-next = Next is { $rival }.
ladder-one-win = One more win takes you up.
ladder-two-wins = Two wins in three take you up.
ladder-complete = You have beaten every rival on the ladder!
ladder-rung = Ladder: rung { $place } of { $count }, against { $rival }.
rating = Rating { $points }
rating-up = up { $points }
rating-down = down { $points }
rating-level = unchanged
rating-over = { $change } over { $count } matches
rating-rough = a rough guess
rating-fair = fairly sure
rating-sure = sure
next-match-ladder = { $play } plays on, { $hint } reviews, { $leave } leaves.
next-match-ladder-page = Press Next ladder match, or Review the match.
page-next-ladder-match = Next ladder match
hints-off-ladder = No hints on the ladder.
undo-off-ladder = No taking back on the ladder.

## Resigning

ladder-ask = Your match against { $rival }, is unfinished.
ladder-continue = Continue it
ladder-resign = Resign it, and start another
game-resign = Resign
game-resign-ask = Resign this match? It counts as a loss.
game-resign-no = No, keep it
game-resign-yes = Yes, resign
resigned = Resigned.
outcome-resigned = { $name } resigns.
outcome-resigned-you = You resign.

error-ladder-unfinished = another ladder match is unfinished: find it under Continue
error-rung-skipped = this game's ladder skips { $value }: use { $allowed }
error-rung-not-reached = you have not reached that rival: beat the { $level } bot first
