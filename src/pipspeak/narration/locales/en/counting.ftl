### Counting. "Has", "holds" and "has no" are only for what is proved, and "drew on" for what was seen.

count-unseen = Unseen: { $counts }.
count-bearing = { $number } on { $count ->
    [0] none
    [one] 1 tile
   *[other] { $count } tiles
}
count-before-lead = { $count } tiles unseen.
count-leaves = { $tile } leaves { $numbers }.
count-no-such = This set has no { $number }.
count-lacks = { $names } { $count ->
    [one] has
   *[other] have
} no { $numbers }.
count-drew = { $names } { $count ->
   *[other] drew
} on { $numbers }.
count-drew-then-played = { $names } drew on { $numbers }, but { $count ->
    [one] has
   *[other] have
} played one since.
count-yours-alone = Only you can follow { $numbers }.
# The whole hand.
count-holds = { $name } holds { $tiles }.
count-must-hold = { $name } must hold { $tiles }.
count-has = { $names } { $count ->
    [one] has
   *[other] each have
} at least one { $numbers }.

## No tile is left for any end, so the round can only be drawn out. $skip is a key.

dead-line = { $game ->
    [train] Every train is dead
   *[other] The line is dead
}: no { $numbers } is left.
dead-line-offer = { $skip } draws it out.
dead-line-offer-page = Skip draws it out.
