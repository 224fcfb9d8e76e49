### How to play All Fives and Mexican Train, their tutorials, and the one for partners.
### The notes are in tutorial.ftl.

help-game-rules = { $game }: how to play
help-game-tutorial = { $game }: tutorial

how-fives-1 = Tiles join as in the line game. Two players get 7 tiles each, and more get 5.
how-fives-2 = The count is the sum of the ends. A double at an end counts both its halves.
how-fives-3 = If your play leaves a multiple of five, you score the count at once.
how-fives-4 = The first double is the spinner. Once both its sides are covered, it opens two more ends, up and down. They count nothing while empty.
how-fives-5 = When nothing fits, you draw until a tile does.
how-fives-6 = Whoever empties their hand gains the others' pips, to the nearest five, and leads the next round.
how-fives-7 = The first to 150 wins, even in the middle of a round.

how-train-1 = Each round starts from a double, the station. Each player has a train, and all share the Mexican train.
how-train-2 = A turn is one tile, on your own train, the Mexican, or a train with a marker.
how-train-3 = When nothing fits, you draw one tile. If that does not fit either, your train gets a marker, and anyone may play on it.
how-train-4 = Playing on your own train takes its marker off.
how-train-5 = A double gives you another play. If you leave it uncovered, nobody may play anywhere else until it is covered.
how-train-6 = A round ends when a hand is empty, or nobody can move. The pips left are your penalty, and the double blank counts 10.
how-train-7 = At 100 you are out. The last player left wins.

tutorial-fives-lead = In All Fives you score when the ends add up to a multiple of five. The highest double opens the match, and you hold { $t55 }.
tutorial-fives-lead-task = Press { $play } to lead it.
tutorial-fives-lead-task-page = Play { $t55 }.
tutorial-fives-lead-done = Its halves make 10. The first double of a round is called the spinner.

tutorial-fives-count = Ava has played on the left. The sum of the ends is the count.
tutorial-fives-count-task = Press { $ends } for the ends and the count.
tutorial-fives-count-task-page = Press Ends.
tutorial-fives-count-done = A double at an end counts both its halves.

tutorial-fives-score = A tile tells you what it would score.
tutorial-fives-score-task = Press { $fitting } until a tile scores, then { $play }.
tutorial-fives-score-task-page = Play the tile that scores.
tutorial-fives-score-done = If you like to add for yourself, a setting turns that off.

tutorial-fives-open = The same again. The spinner has a tile on only one side.
tutorial-fives-open-task = Find your { $t35 } and play it.
tutorial-fives-open-done = A play says its new end last, here the 3. With both sides covered, the spinner opens up and down, which count nothing while empty.

tutorial-fives-list = Your { $t15 } fits two ends, so the game asks, with a list.
tutorial-fives-list-task = Find it and press { $play }. { $next } moves in the list. Press { $play } on the end that scores.
tutorial-fives-list-task-page = Play it, and choose the end that scores.
tutorial-fives-list-done = { $left } and { $right } choose left and right at once. { $line } reads the table, an arm with each press.
tutorial-fives-list-done-page = Good.

tutorial-fives-out = You have one tile left.
tutorial-fives-out-task = Press { $play } to play it.
tutorial-fives-out-task-page = Play it.
tutorial-fives-out-done = You gain the others' pips, to the nearest five.
tutorial-fives-end = The first to 150 wins. In New game, choose All Fives under Game.

tutorial-train-station = In Mexican Train, each round starts from a double, the station. Here it is { $t66 }. You have a train, Ava has one, and you share the Mexican train.
tutorial-train-station-task = Press { $ends } for the trains that are open to you.
tutorial-train-station-task-page = Press Ends.
tutorial-train-station-done = Ava's train is closed to you.

tutorial-train-own = Your { $t46 } fits both, so the game asks, with a list.
tutorial-train-own-task = Press { $fitting }, then { $play }. { $next } moves in the list. Press { $play } on your train.
tutorial-train-own-task-page = Play it, and choose your train.
tutorial-train-own-done = A play says its new end last, so your train now needs a 4.

tutorial-train-mexican = The same again, more quickly. { $left } chooses your train, and { $right } the Mexican.
tutorial-train-mexican-page = The same again.
tutorial-train-mexican-task = Press { $fitting }, then { $right }, then { $play }.
tutorial-train-mexican-task-page = Play { $t46 }, and choose the Mexican.
tutorial-train-mexican-done = The Mexican is the place for tiles that your own train cannot use.

tutorial-train-run = A good player plans a long run for their own train.
tutorial-train-run-task = Press { $hand } twice for your longest run.
tutorial-train-run-task-page = Press Longest run.
tutorial-train-run-done = Keep the run for your train, and shed what is left over elsewhere.

tutorial-train-marker = Now nothing fits. Only then may you draw, and only one tile.
tutorial-train-marker-task = Press { $draw } to draw.
tutorial-train-marker-task-page = Press Draw.
tutorial-train-marker-done = Anyone may play on a train with a marker. It comes off when you play there yourself.

tutorial-train-marked = This time Ava could not play, so Ava's train has a marker.
tutorial-train-marked-task = Find the tile that fits, and play it.
tutorial-train-marked-done = { $line } reads the table, a train with each press.
tutorial-train-marked-done-page = Good.

tutorial-train-double = A double gives you another play.
tutorial-train-double-task = Play { $t44 }, and after it { $t24 }.
tutorial-train-double-done = You covered your own double.

tutorial-train-cover = Ava has left a double uncovered. Until it is covered, nobody may play anywhere else.
tutorial-train-cover-task = Find the tile that covers { $t33 }, and play it.
tutorial-train-cover-done = A waiting double opens even a closed train.
tutorial-train-end = The pips left in your hand are a penalty, and at 100 you are out. In New game, choose Mexican Train under Game.

help-partners = Playing as partners: tutorial
flag-partners = learn to play as partners
error-partners-tutorial-game = --partners teaches the line game: leave out --game

tutorial-partners-lead = You and Kian are partners, against Ava and Lena. Ava plays after you, and nobody draws. Your lead tells Kian your strong number, the one that you hold most of. Four of your tiles have a 1.
tutorial-partners-lead-task = Find your { $t11 } and lead it.
tutorial-partners-lead-done = Now Kian will try to keep a 1 open for you.

tutorial-partners-keep = A new round. Kian led { $t66 }, so take 6 as Kian's number. The ends are { $t36 }.
tutorial-partners-keep-task = Play the tile that leaves the 6 open.
tutorial-partners-keep-done = The 6 still waits for Kian. A number that your partner leaves open twice says the same as a lead.

tutorial-partners-block = Back to your first hand. Ava passed on 1, so Ava has no 1. The ends are { $t51 }.
tutorial-partners-block-task = Make both ends 1: find your { $t15 }, press { $left } for left, then { $play }.
tutorial-partners-block-task-page = Make both ends 1: press { $t15 }, then choose Left.
tutorial-partners-block-done = Ava must pass again. Remember what the next rival passes on, and leave it open.

tutorial-partners-score = Partners share one score. One empty hand wins the round for both, and you have one tile left.
tutorial-partners-score-task = Press { $play } to play it.
tutorial-partners-score-task-page = Play it.
tutorial-partners-score-done = Your team gains the pips left in the rivals' hands. In a blocked round, the lighter team gains them.
tutorial-partners-end = The first team to 100 wins. In New game, choose partners under Rules.
