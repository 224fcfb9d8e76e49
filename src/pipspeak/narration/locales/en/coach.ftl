### Hints, the review and Practice. $reason comes from reasons.ftl.

## Moves

move-draw = draw
move-drawing = drawing
move-pass = pass
move-left = { $tile } left
move-right = { $tile } right
move-up = { $tile } up
move-down = { $tile } down
move-on = { $tile } on { $end }

## Hints. $other is the next best move.

hint = { $move } beats { $other }: { $reason }.
hint-no-reason = { $move } beats { $other }.
hint-best = { $move }, the best move.
hint-equal = { $move }, about equal to { $other }: { $reason }.
hint-equal-no-reason = { $move }, about equal to { $other }.
# The search cannot tell the two apart.
hint-unsure = { $move } may beat { $other }: { $reason }.
hint-unsure-no-reason = { $move } may beat { $other }.
hint-nothing-fits = { $move }: nothing fits.
hint-last-tile = { $move }: your last tile.
hint-only-tile = { $move }: your only tile that fits.
hint-forced = { $move }: you must play it.
hints-off = No hints when people play each other.

## The review

review-title = Review
review-progress = Reviewed { $done } of { $count } moves.
review-start = Reviewing { $count ->
    [one] 1 move.
   *[other] { $count } moves.
}
review-clean = No move clearly cost you points.
review-found = { $count ->
    [one] 1 move
   *[other] { $count } moves
} to learn from.
review-next = { $play } tries it again, { $next } gives the next.
review-next-page = Press a lesson to try it again.
review-only = { $play } tries it again.
review-only-page = Press the lesson to try it again.
review-keys = { $next } gives the next lesson, { $play } tries it again, { $leave } ends the review.
review-try = Try a move. { $leave } goes back.
review-try-page = Try a move.
review-try-title = Try it again
review-back = Back to the lessons.
review-end = End of the review.
lesson = Round { $round }, { $position } You chose: { $played }. Better: { $better }, by about { $cost }.
lesson-missed-win = Round { $round }, { $position } You chose: { $played }. { $better } wins the match.
lesson-position = { $table }. Hand: { $hand }.
lesson-ends = ends { $ends }
lesson-lead = your lead
lesson-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}

## A move that was tried. Never "Right", which is a side.

tried-best = Best move.
tried-as-good = Good. { $move } is as good as { $other }.
tried-unsure = Cannot tell whether { $move } is as good as the best move.
tried-missed-win = { $move } passes over a win.
tried-worse = { $move } costs about { $cost }.

## Practice

menu-practice = Practice
practice-start = Find the best move. { $hint } gives the answer, { $skip } skips.
practice-start-page = Find the best move.
practice-own = From a game of yours.
practice-missed = One that you missed before.
practice-looking = Looking for a position.
practice-none = No position was found.
practice-idea = The idea: { $idea }.
practice-ideas = Choose an idea
practice-ideas-offer = To practise one idea, press { $table }.
practice-any-idea = Any idea
practice-none-of-idea = Found no more on { $idea }. Back to any idea.
position-partner-shows = Your partner { $name } has shown { $numbers }.
practice-again = Try again, or { $hint } for the answer.
practice-again-page = Try again, or press Answer.
practice-next = { $play } for the next.
practice-next-page = Press Next position.
practice-keys = { $next } browses, { $play } tries a tile, { $hint } gives the answer, { $skip } skips, { $table } chooses an idea, { $leave } goes back.
practice-answer = Answer
practice-skip = Next position
practice-end = { $solved } of { $count } at the first try.
