### Why one move beats another. Each is one clause whose subject is the move, with no capital or
### stop. It names an idea, and tells something that the move itself does not.
### $other is the other move's count. $name is the next rival, or the next partner.

reason-sentence = It { $reason }.

## Going out

reason-goes-out = empties your hand
reason-out-this-turn = lets you go out this turn

## An end that only the player can follow

reason-makes-own-end = makes the { $number } end yours alone
reason-keeps-own-end = keeps the { $number } end, which is yours alone
reason-own-end-waits = lets the { $number } end wait, as it is yours alone

## What the player keeps

reason-strong-number = leaves { $number }, your strong number, with { $count } more in hand
reason-saves-strong = saves { $number }, your strong number, with { $count } in hand
reason-keeps-a-play = leaves an end for your next play, { $tile }
reason-more-plays = keeps you { $count } tiles that fit, not { $other }
reason-every-end = keeps you a play at each end
reason-keeps-number = keeps your hand varied, with your last { $number }

## Blocking

reason-stops = blocks { $name }, who has no { $numbers }
reason-lacks = blocks an end for { $name }, who has no { $number }
reason-drew = may block { $name }, who drew on { $number }
reason-few-replies = leaves { $name } { $count ->
    [one] only 1 tile
   *[other] only { $count } tiles
} to play, not { $other }
reason-few-fit = narrows { $name }'s replies to { $count ->
    [one] 1 possible tile
   *[other] { $count } possible tiles
}, not { $other }
reason-rivals-number = shuts out { $number }, which looks like { $name }'s strong number
reason-shuts-out = shuts out { $tile }, which { $name } may hold

## Doubles

reason-dying-double = sheds a double that is going dead, with { $count ->
    [0] no other { $number } left
    [one] { $number } on 1 unseen tile
   *[other] { $number } on { $count } unseen tiles
}
reason-lone-double = sheds a double that could get stuck, as you have no other { $number }
reason-covered-double = sheds your double before the { $number } end is covered
reason-heaviest-double = sheds your heaviest double, the costliest to be stuck with
reason-sets-up = opens an end for your double, { $tile }

## Closing the line. $teams is 0 for a player alone.

reason-closes = closes the line while { $teams ->
    [0] you are
   *[other] your team is
} lighter, at { $pips } against { $other }
reason-closes-likely = closes the line while { $teams ->
    [0] you are
   *[other] your team is
} likely lighter
reason-keeps-open = keeps the line open, as closing it would lose, at { $pips } against { $other }
reason-keeps-open-likely = keeps the line open, as closing it would likely lose

## Pips

reason-sheds-in-time = sheds { $points } more points while { $name } is down to { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
reason-under-the-limit = gets your hand below the { $points } that would put you out

## A partner

reason-partner-led = leaves { $number } open for your partner { $name }, who led it
reason-partner-repeats = leaves { $number } open for your partner { $name }, who keeps playing it
reason-partner-holds = leaves { $number } open for your partner { $name }, who must have one
reason-partner-lacks = avoids { $number }, which your partner { $name } lacks

## All Fives

reason-wins = wins the match
reason-scores = scores { $points }{ $other ->
    [0] {""}
   *[other] , not { $other }
}
reason-no-reply = denies { $name } a score
reason-low-reply = lets { $name } score at most { $points }, not { $other }
reason-few-score = makes it harder for { $name } to score, with { $count ->
    [one] 1 possible tile
   *[other] { $count } possible tiles
}, not { $other }

## Mexican Train. The run is the longest that the hand can make on the player's own train.

reason-off-run = { $count ->
    [0] keeps your whole hand in one run
    [one] leaves 1 tile outside your run, not { $other }
   *[other] leaves { $count } tiles outside your run, not { $other }
}
reason-pips-off-run = leaves less outside your run, worth { $points }, not { $other }
reason-free-pips = sheds { $points } more points at no cost to your run
reason-second-run = sets up a second run, of { $count } spare tiles
reason-spare-first = sheds a spare tile while your run can wait
reason-heavier-spare = sheds the costlier of two spare tiles
reason-opens-for = leaves a place for your spare { $tile }
reason-unmarks = takes your marker off
reason-uses-marked = uses { $name }'s train while it is open
reason-plays-again = lets you shed a second tile after the double
reason-must-cover = makes { $name } cover double { $number }
reason-cannot-cover = blocks { $name }, who has no { $number } to cover the double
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
