### Why the coach names a move. Each is a clause with no capital or full stop.
### It follows the move, and may be joined to one more: "5/5: sheds 10, and Ava has no 5."

## No choice

reason-nothing-fits = nothing fits
reason-last-tile = your last tile
reason-only-move = your only move

## What the move does

reason-sheds = sheds { $pips }
reason-double = sheds a double
reason-closes = closes the line
# $name is a partner.
reason-frees-partner = covers the { $number } that { $name } lacks
# For a draw made with a fitting tile in hand.
reason-saves = { $count ->
    [one] you save your fitting tile
   *[other] you save { $count } fitting tiles
}

## The ends that it leaves. $name is the next rival.

reason-cannot-follow = { $name } has nothing that fits
reason-lacks = { $name } has no { $number }
reason-drew = { $name } drew on { $number }
reason-only-you = only you have any { $number }
reason-few-fit = { $count ->
    [0] no unseen tile fits
    [one] only 1 unseen tile fits
   *[other] only { $count } unseen tiles fit
}
reason-you-follow = you keep { $count } that { $count ->
    [one] fits
   *[other] fit
}
reason-fewest-fit = leaves the fewest answers
reason-variety = you keep { $count } different numbers

## When nothing simple sets the move apart

reason-trials = best in trial play
