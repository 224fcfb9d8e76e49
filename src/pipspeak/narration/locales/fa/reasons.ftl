### Why the coach names a move. Model-written. See the English file for notes.

reason-nothing-fits = مهره‌ای نمی‌خورَد
reason-last-tile = آخرین مهره‌ی شما
reason-only-move = تنها حرکت شما

reason-sheds = { $pips } خال کم می‌کند
reason-double = یک جفت رد می‌شود
reason-closes = خط را می‌بندد
reason-frees-partner = { $number } را که { $name } ندارد می‌پوشانَد
reason-saves = { $count } مهره‌ی جور را نگه می‌دارید

reason-cannot-follow = { $name } مهره‌ی جور ندارد
reason-lacks = { $name } خال { $number } ندارد
reason-drew = { $name } سر { $number } مهره برداشت
reason-only-you = فقط شما { $number } دارید
reason-few-fit = { $count ->
    [0] هیچ مهره‌ی ندیده‌ای نمی‌خورَد
   *[other] فقط { $count } مهره‌ی ندیده می‌خورَد
}
reason-you-follow = { $count } مهره‌ی جور برایتان می‌مانَد
reason-fewest-fit = کمترین جواب را باقی می‌گذارد
reason-variety = { $count } عدد مختلف برایتان می‌مانَد

reason-trials = در بازی‌های آزمایشی بهترین بود
