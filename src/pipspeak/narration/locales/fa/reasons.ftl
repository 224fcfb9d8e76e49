### Why one move beats another. Model-written. See the English file for notes.

reason-sentence = چون { $reason }.

reason-closes = خط را می‌بندد
reason-keeps-open = خط را باز نگه می‌دارد
reason-only-you = سرِ { $number } را باز می‌گذارد که فقط شما دارید
reason-few-fit = { $count ->
    [0] به هیچ مهره‌ی ندیده‌ای راه نمی‌دهد
   *[other] به { $count } مهره‌ی ندیده راه می‌دهد، نه { $other } تا
}
reason-shuts-out = راهِ { $tile } را که ندیده‌اید می‌بندد

reason-stops = راهِ { $name } را می‌بندد که خالِ { $numbers } ندارد
reason-lacks = سرِ { $number } را باز می‌گذارد که { $name } ندارد
reason-drew = سرِ { $number } را باز می‌گذارد که { $name } برایش از بانک برداشت
reason-spares-partner = سرِ { $number } را که یارتان { $name } ندارد باز نمی‌گذارد

reason-goes-out = دستتان را خالی می‌کند
reason-you-follow = برایتان { $count } مهره نگه می‌دارد که به سرها می‌خورَد{ $other ->
    [0] {""}
   *[other] ، نه { $other } تا
}
reason-every-end = برای هر سر یک مهره نگه می‌دارد
reason-keeps-number = آخرین خالِ { $number } را برایتان نگه می‌دارد
reason-sets-up = برای { $tile } جا باز می‌کند
reason-double = تا جا هست، جفت را رد می‌کنید
reason-sheds = { $pips } خالِ بیشتر رد می‌کنید
reason-sheds-in-time = حالا که { $name } فقط { $count } مهره دارد، { $pips } خالِ بیشتر رد می‌کنید

reason-wins = بازی را می‌بَرَد
reason-scores = { $points } امتیاز می‌گیرد{ $other ->
    [0] {""}
   *[other] ، نه { $other } تا
}
reason-low-reply = در جواب، به جایِ { $other } امتیاز { $points ->
    [0] هیچ امتیازی نمی‌دهد
   *[other] حداکثر { $points } تا می‌دهد
}
reason-few-score = { $count ->
    [0] به هیچ مهره‌ی ندیده‌ای امتیاز نمی‌دهد
   *[other] به { $count } مهره‌ی ندیده امتیاز می‌دهد، نه { $other } تا
}

reason-out-this-turn = در همین نوبت دستتان را خالی می‌کند
reason-off-run = { $count ->
    [0] همه‌ی دستتان را در یک زنجیر نگه می‌دارد
   *[other] { $count } مهره بیرون از زنجیر می‌گذارد، نه { $other } تا
}
reason-pips-off-run = به جایِ { $other } خال، { $pips ->
    [0] چیزی بیرون از زنجیر نمی‌گذارد
   *[other] { $pips } تا بیرون از زنجیر می‌گذارد
}
reason-opens-for = برای مهره‌ی اضافیِ { $tile } جا می‌گذارد
reason-unmarks = نشانِ قطارتان را پاک می‌کند
reason-uses-marked = تا قطارِ { $name } باز است از آن استفاده می‌کند
reason-plays-again = یک حرکتِ دیگر به شما می‌دهد
reason-must-cover = { $name } را مجبور می‌کند جفتِ { $number } را بپوشانَد
reason-no-cover = جفتِ { $number } را باز نمی‌گذارد

idea-going-out = تمام کردنِ دست
idea-own-end = نگه داشتنِ یک سر برای خود
idea-strong-number = بازی با خالِ قوی
idea-next-play = نگه داشتنِ مهره‌ی جور
idea-variety = نگه داشتنِ خال‌های مختلف
idea-blocking = بَستَنِ راهِ حریف
idea-doubles = بازی با جفت‌ها
idea-closing = بَستَنِ خط
idea-pips = سبک کردنِ دست
idea-partner = کمک به یار
idea-scoring = امتیاز گرفتن
idea-denying = امتیاز ندادن
idea-run = نگه داشتنِ زنجیر
idea-spares = رد کردنِ مهره‌های اضافی
idea-markers = استفاده از نشان‌ها
