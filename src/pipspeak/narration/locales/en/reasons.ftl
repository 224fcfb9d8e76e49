### Why one move beats another. Each is a clause whose subject is the move, with no capital or stop.

reason-sentence = It { $reason }.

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
reason-double = sheds a double while it can
reason-sheds = sheds { $pips } more pips
reason-sheds-in-time = sheds { $pips } more while { $name } is down to { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}

## All Fives

reason-wins = wins the match
reason-scores = scores { $points }{ $other ->
    [0] {""}
   *[other] , not { $other }
}
reason-low-reply = allows at most { $points } in reply, not { $other }
reason-few-score = { $count ->
    [0] lets no unseen tile score
    [one] lets 1 unseen tile score, not { $other }
   *[other] lets { $count } unseen tiles score, not { $other }
}

## Mexican Train. The run is the longest that the hand can make on the player's own train.

reason-out-this-turn = lets you go out this turn
reason-off-run = { $count ->
    [0] keeps your whole hand in one run
    [one] leaves 1 tile outside your run, not { $other }
   *[other] leaves { $count } tiles outside your run, not { $other }
}
reason-pips-off-run = leaves { $pips ->
    [one] 1 pip
   *[other] { $pips } pips
} outside your run, not { $other }
reason-opens-for = leaves a place for your spare { $tile }
reason-unmarks = takes your marker off
reason-uses-marked = uses { $name }'s train while it is open
reason-plays-again = gives you another play
reason-must-cover = makes { $name } cover double { $number }
reason-no-cover = leaves no double { $number } waiting

## The name of each idea that a reason teaches

idea-going-out = going out
idea-own-end = keeping an end for yourself
idea-strong-number = playing your strong number
idea-next-play = keeping a play
idea-variety = keeping many numbers
idea-blocking = blocking
idea-doubles = timing doubles
idea-closing = closing the line
idea-pips = shedding pips
idea-partner = helping your partner
idea-scoring = scoring
idea-denying = denying a score
idea-run = keeping your run
idea-spares = placing spare tiles
idea-markers = using markers
