### Why one move beats another. Model-written. See the English file for notes.

reason-sentence = چون { $reason }.

reason-goes-out = دستتان را خالی می‌کند
reason-out-this-turn = در همین نوبت دستتان را خالی می‌کند

reason-makes-own-end = سرِ { $number } را فقط برای شما باز می‌کند
reason-keeps-own-end = سرِ { $number } را که فقط شما دارید نگه می‌دارد
reason-own-end-waits = سرِ { $number } را که فقط شما دارید برای بعد می‌گذارد

reason-strong-number = سرِ { $number } را باز می‌گذارد که خالِ قویِ شماست و { $count } تا از آن دارید
reason-saves-strong = خالِ { $number } را نگه می‌دارد که خالِ قویِ شماست و { $count } تا از آن دارید
reason-keeps-a-play = برای حرکتِ بعدتان، { $tile }، جا می‌گذارد
reason-more-plays = برایتان { $count } مهره‌ی جور نگه می‌دارد، نه { $other } تا
reason-every-end = برای هر سر یک مهره‌ی جور نگه می‌دارد
reason-keeps-number = با آخرین خالِ { $number }، دستتان را متنوع نگه می‌دارد

reason-stops = راهِ { $name } را می‌بندد که خالِ { $numbers } ندارد
reason-lacks = یک سر را برای { $name } می‌بندد که خالِ { $number } ندارد
reason-drew = شاید راهِ { $name } را ببندد که سرِ { $number } از بانک برداشت
reason-few-replies = برای { $name } فقط { $count } مهره‌ی جور می‌گذارد، نه { $other } تا
reason-few-fit = جواب را برای { $name } سخت‌تر می‌کند، با { $count } مهره‌ی ممکن، نه { $other } تا
reason-rivals-number = سرِ { $number } را باز نمی‌گذارد که انگار خالِ قویِ { $name } است
reason-shuts-out = راهِ { $tile } را می‌بندد که شاید دستِ { $name } باشد

reason-dying-double = جفتی را رد می‌کنید که خالش رو به پایان است، { $count ->
    [0] و خالِ { $number } دیگری نمانده
   *[other] با { $number } روی { $count } مهره‌ی ندیده
}
reason-lone-double = جفتی را رد می‌کنید که ممکن است گیر کند، چون خالِ { $number } دیگری ندارید
reason-covered-double = تا سرِ { $number } باز است، جفت را رد می‌کنید
reason-heaviest-double = سنگین‌ترین جفتتان را رد می‌کنید، که گیر کردنش بیشترین ضرر را دارد
reason-sets-up = برای جفتِ شما، { $tile }، جا باز می‌کند

reason-closes = خط را وقتی می‌بندد که { $teams ->
    [0] دستِ شما
   *[other] تیمِ شما
} سبک‌تر است، { $pips } به { $other }
reason-closes-likely = خط را وقتی می‌بندد که احتمالاً { $teams ->
    [0] دستِ شما
   *[other] تیمِ شما
} سبک‌تر است
reason-keeps-open = خط را باز نگه می‌دارد، که با بسته شدنش { $pips } به { $other } می‌بازید
reason-keeps-open-likely = خط را باز نگه می‌دارد، که با بسته شدنش احتمالاً می‌بازید

reason-sheds-in-time = حالا که { $name } فقط { $count } مهره دارد، { $points } امتیازِ بیشتر رد می‌کنید
reason-under-the-limit = دستتان را از { $points } امتیازی که شما را حذف می‌کند سبک‌تر می‌کند

reason-partner-led = سرِ { $number } را برای یارتان { $name } باز می‌گذارد که با آن شروع کرد
reason-partner-repeats = سرِ { $number } را برای یارتان { $name } باز می‌گذارد که آن را تکرار کرده
reason-partner-holds = سرِ { $number } را برای یارتان { $name } باز می‌گذارد که حتماً آن را دارد
reason-partner-lacks = سرِ { $number } را که یارتان { $name } ندارد باز نمی‌گذارد

reason-wins = بازی را می‌بَرَد
reason-scores = { $points } امتیاز می‌گیرد{ $other ->
    [0] {""}
   *[other] ، نه { $other } تا
}
reason-no-reply = نمی‌گذارد { $name } امتیاز بگیرد
reason-low-reply = به { $name } حداکثر { $points } امتیاز می‌دهد، نه { $other } تا
reason-few-score = امتیاز گرفتن را برای { $name } سخت‌تر می‌کند، با { $count } مهره‌ی ممکن، نه { $other } تا

reason-off-run = { $count ->
    [0] همه‌ی دستتان را در یک زنجیر نگه می‌دارد
   *[other] { $count } مهره بیرون از زنجیر می‌گذارد، نه { $other } تا
}
reason-pips-off-run = به جایِ { $other } امتیاز، { $points ->
    [0] چیزی بیرون از زنجیر نمی‌گذارد
   *[other] { $points } تا بیرون از زنجیر می‌گذارد
}
reason-free-pips = بدونِ ضرر برای زنجیر، { $points } امتیازِ بیشتر رد می‌کنید
reason-second-run = برای یک زنجیرِ دوم با { $count } مهره‌ی اضافی جا باز می‌کند
reason-spare-first = یک مهره‌ی اضافی را رد می‌کنید و زنجیر برای بعد می‌مانَد
reason-heavier-spare = از دو مهره‌ی اضافی، سنگین‌تر را رد می‌کنید
reason-opens-for = برای مهره‌ی اضافیِ { $tile } جا می‌گذارد
reason-unmarks = نشانِ قطارتان را پاک می‌کند
reason-uses-marked = تا قطارِ { $name } باز است از آن استفاده می‌کند
reason-plays-again = بعد از جفت هم مهره‌ی جور دارید، پس در یک نوبت دو مهره می‌گذارید
reason-must-cover = { $name } را مجبور می‌کند جفتِ { $number } را بپوشانَد
reason-cannot-cover = راهِ { $name } را می‌بندد که برای پوشاندنِ جفت، خالِ { $number } ندارد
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
