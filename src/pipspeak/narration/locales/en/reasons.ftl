### Why one move beats another. Each is a clause whose subject is the move, with no capital or stop.
### Two may be joined: "5/5 beats 3/4: leaves 5, which Ava drew on, and sheds a double."

## No choice. These follow the move alone.

reason-nothing-fits = nothing fits
reason-last-tile = your last tile
reason-only-move = your only move

## The ends that it leaves. $other is the other move's count.

reason-closes = closes the line
reason-keeps-open = keeps the line open
reason-only-you = leaves { $number }, which only you hold
reason-few-fit = { $count ->
    [0] lets no unseen tile fit
    [one] lets 1 unseen tile fit, not { $other }
   *[other] lets { $count } unseen tiles fit, not { $other }
}
reason-shuts-out = shuts out the unseen { $tile }
reason-leaves = leaves { $number } open

## Whom it blocks. $name is the next rival, or the next partner.

reason-stops = stops { $name }, who has no { $numbers }
reason-lacks = leaves { $number }, which { $name } lacks
reason-drew = leaves { $number }, which { $name } drew on
reason-spares-partner = avoids { $number }, which your partner { $name } lacks

## What the player keeps

reason-goes-out = empties your hand
reason-you-follow = keeps { $count ->
    [one] a tile that fits
   *[other] { $count } tiles that fit
}{ $other ->
    [0] {""}
   *[other] , not { $other }
}
reason-every-end = keeps a tile for each end
reason-keeps-number = keeps your last { $number }
reason-sets-up = sets up your { $tile }
reason-saves = saves { $tile } for later
reason-double = sheds a double while it can
reason-fewer-tiles = takes you down to { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
reason-sheds = sheds { $pips ->
    [one] 1 more pip
   *[other] { $pips } more pips
}
reason-sheds-in-time = sheds { $pips } more while { $name } is down to { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
