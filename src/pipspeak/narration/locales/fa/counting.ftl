### Model-written. The notes for translators are in the English file.

count-unseen = ندیده: { $counts }.
count-bearing = خالِ { $number } { $count ->
    [0] هیچ
   *[other] در { $count } مهره
}
count-before-lead = { $count ->
    [0] هیچ مهره‌ای ندیده نمانده.
   *[other] { $count } مهره‌ی ندیده.
}
count-leaves = با { $tile }، سرِ { $numbers } باز می‌شود.
count-no-such = در این سِری خالِ { $number } نداریم.
count-lacks = { $names } خالِ { $numbers } { $count ->
    [one] ندارد.
   *[other] ندارند.
}
count-drew = { $names } سرِ { $numbers } از بانک { $count ->
    [one] برداشت.
   *[other] برداشتند.
}
count-drew-then-played = { $names } سرِ { $numbers } از بانک { $count ->
    [one] برداشت، ولی بعد همان خال را گذاشت.
   *[other] برداشتند، ولی بعد همان خال را گذاشتند.
}
count-yours-alone = سرِ { $numbers } را فقط شما دارید.
count-holds = دستِ { $name }: { $tiles }.
count-must-hold = { $name } حتماً { $tiles } را دارد.
count-has = { $names } حتماً خالِ { $numbers } { $count ->
    [one] دارد.
   *[other] دارند.
}

dead-line = { $game ->
    [train] همه‌ی قطارها بسته شده
   *[other] خط بسته شده
}: خالِ { $numbers } نمانده.
dead-line-offer = برداشتن تا پایانِ راند با { $skip }.
dead-line-offer-page = با دکمه‌ی پرش، تا پایانِ راند برمی‌دارید.
