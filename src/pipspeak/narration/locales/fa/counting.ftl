### Model-written. The notes for translators are in the English file.

count-unseen = ندیده: { $counts }.
count-bearing = { $count } تا با خالِ { $number }
count-before-lead = { $count } مهره‌ی ندیده.
count-leaves = با { $tile }، سرِ { $numbers } باز می‌شود.
count-no-such = در این سِری خالِ { $number } نداریم.
count-lacks = { $names } خالِ { $numbers } { $count ->
    [one] ندارد.
   *[other] ندارند.
}
count-drew = { $names } سرِ { $numbers } از بانک { $count ->
    [one] کشید.
   *[other] کشیدند.
}
count-drew-then-played = { $names } سرِ { $numbers } از بانک { $count ->
    [one] کشید، ولی بعد همان خال را گذاشت.
   *[other] کشیدند، ولی بعد همان خال را گذاشتند.
}
