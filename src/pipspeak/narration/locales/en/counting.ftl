### Counting. "Has no" is only for what is proved, and "drew on" for what was seen.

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
