### Model-written. The notes for translators are in the English file.

you = شما
your-team = تیمِ شما
team-of = تیمِ { $name }
default-name = بازیکن
numbered-name = { $name } { $number }
name-number = { $name } { $number }
name-number-out = { $name } { $number } حذف
after-numbered-name = با
list-comma = ،{" "}
list-and = { $first } و { $last }
list-or = { $first } یا { $last }

bot-ava = آوا
bot-kian = کیان
bot-lena = هِلِن
bot-omid = امید
bot-babak = بابک
bot-shirin = شیرین
bot-farhad = فرهاد
bot-niloo = نیلو
bot-rostam = رستم
bot-golnaz = گلناز
bot-soheil = سُهِیل
bot-mehdi = مِهدی
bot-laleh = لاله
bot-yousef = یوسف
bot-sepehr = سپهر
bot-hooshang = هوشنگ
bot-cyrus = کوروش
bot-nora = نورا
bot-ivan = ایرج
bot-mina = مینا
bot-theo = تیمور
bot-sara = سارا
bot-yuki = یاسمن
bot-hugo = هُرمُز
bot-roya = رویا
bot-emil = اسماعیل
bot-dina = دینا
bot-reza = رضا
bot-paul = پرویز

against = در برابرِ { $names }.
players = بازیکنان: { $names }.
player-count = { $count } بازیکن.
partners = { $count ->
    [one] یارِ شما: { $names }.
   *[other] یارانِ شما: { $names }.
}
team = تیم: { $names }.
bots-of-level = { $count ->
    [one] رباتِ { $level }: { $names }.
   *[other] ربات‌های { $level }: { $names }.
}
help-offer = فهرستِ کلیدها: { $key }.
dealt = راندِ { $round }. دستِ شما: { $hand }.
dealt-brief = راندِ { $round }، دست: { $hand }.
dealt-no-hand = راندِ { $round }.

lead = شروع با { $name }.
lead-you = شروع با شما.
turn = نوبتِ { $name }.
turn-you = نوبتِ شما.
turn-no-fit = نوبتِ شما، مهره‌ی جور ندارید.
turn-drawn = نوبتِ شما: { $tile } را بگذارید.
turn-brief = شما: { $ends }.
turn-no-fit-brief = شما: { $ends }، ندارید.

led = { $name } با { $tile } شروع کرد.
led-you = با { $tile } شروع کردید.
played = { $name } { $tile } گذاشت، { $side ->
    [left] چپ
   *[right] راست
}. سرها { $ends }.
played-you = { $tile } گذاشتید، { $side ->
    [left] چپ
   *[right] راست
}. سرها { $ends }.
played-plain = { $name } { $tile } گذاشت، { $side ->
    [left] چپ
   *[right] راست
}.
played-plain-you = { $tile } گذاشتید، { $side ->
    [left] چپ
   *[right] راست
}.
played-brief = { $name } { $tile } { $side ->
    [left] چپ
   *[right] راست
}.
played-brief-you = { $tile } { $side ->
    [left] چپ
   *[right] راست
}.
last-tile = { $name } یک مهره دارد.
last-tile-you = یک مهره دارید.
last-tile-brief = تک‌مهره.
last-tile-brief-you = تک‌مهره.
emptied = دستِ { $name } خالی شد.
emptied-you = دستِ شما خالی شد.
drew = { $name }{ $count ->
    [1] {""}
   *[other] {" "}{ $count } تا
} از بانک برداشت.
drew-brief = { $name }{ $count ->
    [1] {""}
   *[other] {" "}{ $count } تا
} برداشت.
drew-no-fit = { $name }{ $count ->
    [1] {""}
   *[other] {" "}{ $count } تا
} از بانک برداشت، جور نبود.
drew-no-fit-brief = { $name }{ $count ->
    [1] {""}
   *[other] {" "}{ $count } تا
} برداشت، نشد.
you-drew = { $tiles } برداشتید{ $count ->
    [1] ،
   *[other] . آخری
} { $fit }.
you-drew-brief = { $tiles }، { $fit }.
fits-left = به چپ می‌خورَد
fits-right = به راست می‌خورَد
fits-both = به دو سر می‌خورَد
fits-neither = جور نیست
passed = { $name } پاس داد.
passed-you = پاس دادید.
pile-emptied = بانک خالی شد.

finished = { $name } راند را تمام کرد.
finished-you = راند را تمام کردید.
blocked = راند بسته شد.
held = دستِ { $name }: { $tiles }.
held-you = دستِ شما: { $tiles }.
held-penalty = دستِ { $name }: { $tiles }. امتیازِ منفی { $points }، جمع { $total }.
held-penalty-you = دستِ شما: { $tiles }. امتیازِ منفی { $points }، جمع { $total }.
lone-blank = فقط { $tile }
scored = برای { $side } { $points } امتیاز، جمع { $total }.
stays = جمعِ { $name } همان { $total }.
stays-you = جمعِ شما همان { $total }.
stays-team = جمعِ { $team } همان { $total }.
no-points = بدونِ امتیاز.
scores-brief = امتیازها: { $scores }.
out = { $name } حذف شد.
out-you = شما حذف شُدید.
out-team = { $team } حذف شد.
out-many = { $names } حذف شدند.
out-many-you = { $names } حذف شُدید.
final-place = رتبه‌ی شما: { $place } از { $count }.
outcome-walked-out = { $name } بازی را رها کرد.
outcome-walked-out-you = بازی را رها کردید، پس باخت حساب می‌شود.
outcome-stand-in = ربات به جایِ { $name } بازی کرد، و این بُرد نیست.
outcome-stand-in-you = ربات به جایِ شما بازی کرد، پس باخت حساب می‌شود.
won-none = این بازی برنده ندارد.
won = { $name } برنده شد.
won-you = شما برنده شُدید!
won-team = { $team } برنده شد.
won-many = { $names } با هم برنده شدند.
won-many-you = { $names } با هم برنده شُدید.

next-round = راندِ بعد با { $play }.
next-when-out = شِنیدنِ ادامه با { $play }، نتیجه با { $skip }، خروج با { $leave }.
next-match-no-review = بازیِ دوباره با { $play }، خروج با { $leave }.
next-match = بازیِ دوباره با { $play }، مرور با { $hint }، خروج با { $leave }.

skipped-rounds = { $count } راندِ دیگر.

resumed = راندِ { $round }.
resumed-ends = سرها { $ends }.
resumed-hand = دستِ شما: { $hand }.
