### The tutorial. Each step teaches, sets a task, and says what was learnt.
### An argument named for a command is that command's key. $t35 is the tile 3/5, and so on.

tutorial-welcome = Tutorial. Each step waits for you. Repeat it with { $again }, skip it with { $skip }, or leave with { $leave }.
tutorial-keys = Repeat this step with { $again }, skip it with { $skip }, go back one with { $earlier }, or leave with { $leave }.
tutorial-not-now = That key is for later: { $job }.
tutorial-other-move = A fair move, but not the one for this step.

tutorial-browse = A tile has two numbers. You hold a hand of tiles, and want to play them all.
tutorial-browse-task = Press { $next } three times to hear your tiles.
tutorial-browse-done = Good. { $previous } goes the other way.

tutorial-hand = The dots on a tile are called pips.
tutorial-hand-task = Press { $hand } for your whole hand and its pips.
tutorial-hand-done = Good.

tutorial-lead = Whoever holds the highest double starts the round, with any tile. You hold { $t66 }, so you lead.
tutorial-lead-task = Choose a tile with { $next }, then press { $play }.
tutorial-lead-done = That tile starts the line.

tutorial-ends = A new round, and Ava has led. The line of tiles has two ends, left and right.
tutorial-ends-task = Press { $ends } to hear the ends.
tutorial-ends-done = That is 3 on the left, and 5 on the right.

tutorial-fit = A tile fits if one of its numbers matches an end.
tutorial-fit-task = Press { $fitting } to find a tile that fits, then { $play } to play it.
tutorial-fit-done = The fives joined, so the 1 is now the right end.

tutorial-left = Now the ends are { $t46 }, and you hold { $t46 }, which fits both.
tutorial-left-task = Press { $fitting } to find it, { $left } for left, then { $play }.
tutorial-left-done = It covered the 4, so both ends are 6.

tutorial-right = The same again. If you choose no side, the game asks.
tutorial-right-task = Press { $fitting }, then { $play }, then answer { $right } for right.
tutorial-right-done = This time both ends are 4.

tutorial-double = A double has the same number twice. The ends are { $t35 }.
tutorial-double-task = Find your { $t55 } and play it.
tutorial-double-done = A double leaves the ends as they were.

tutorial-draw = Now nothing in your hand fits. You may draw one tile a turn from the pile.
tutorial-draw-task = Press { $draw } to draw.
tutorial-draw-done = That tile does not fit, so your turn is over. With an empty pile, { $draw } passes.

tutorial-drawn = Try your luck again.
tutorial-drawn-task = Press { $draw } to draw.
tutorial-play-drawn-task = A drawn tile that fits must be played, and no other. Press { $play }.
tutorial-drawn-done = You may draw even when a tile fits, under the same rule.

tutorial-penalty = The round ends when a hand is empty, or nobody can move. You have one tile left.
tutorial-penalty-task = Press { $play } to play it.
tutorial-penalty-done = The pips left in a hand are a penalty, so low scores are good.

tutorial-blank = One tile is special. Listen to what Ava holds this time.
tutorial-blank-task = Press { $play } to play your last tile.
tutorial-blank-done = The { $t00 } has no pips, but left alone in a hand it costs 10.

tutorial-scores = A player who reaches 100 is out. The last one left wins.
tutorial-scores-task = Press { $scores } for the scores.
tutorial-scores-done = Those are all the rules.

tutorial-sounds = Last, the sounds. Each comes with words, so none needs learning.
tutorial-sounds-task = { $next } plays the next sound, { $play } finishes.
tutorial-end = You are ready to play. In a game, { $help } lists the keys and { $hint } gives a hint.

## The sounds

cue-deal = The deal
cue-lead = The lead
cue-play-left = A tile on the left
cue-play-right = A tile on the right
cue-draw = A draw that fits
cue-lost-turn = A draw that does not fit
cue-pass = A pass
cue-pile-empty = The pile is empty
cue-last-tile = One tile left
cue-your-turn = Your turn
cue-round-end = The round ends
cue-out = A player is out
cue-win = You win
cue-match-lost = Another player wins
cue-refused = A refused key
cue-arrive = A friend arrives
cue-depart = A friend leaves
cue-chat = Chat
cue-clock = Time is running out
