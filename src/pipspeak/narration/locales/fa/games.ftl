### Model-written. The notes for translators are in the English file.

menu-my-games = بازی‌های من
menu-statistics = آمار
command-stats = رتبه، بُردها و اشتباه‌های شما

games-reading = در حالِ خواندنِ بازی‌ها، { $count } تا مانده.
games-none = هنوز بازی نکرده‌اید.
games-keys = بعدی با { $next }، ده تا جلوتر با { $later }، انتخاب با { $play }، برگشت با { $leave }.
in-game = { $game }. { $line }
game-label = { $head }: { $scores }. تاریخ: { $when }
game-won = بُرد در برابرِ { $rivals }، { $round } راند
game-lost = باخت در برابرِ { $rivals }، { $round } راند
game-unfinished = ناتمام در برابرِ { $rivals }، راندِ { $round }
game-waiting = در برابرِ { $rivals }، راندِ { $round }
game-others-won = { $winners } { $count ->
    [one] بُرد
   *[other] با هم بُردند
}، در بازیِ { $rivals }، راندِ { $round }
game-others-unfinished = بازیِ ناتمامِ { $rivals }، راندِ { $round }
game-bots = { $count ->
    [1] رباتِ { $level }
   *[other] { $count } رباتِ { $level }
}
game-more-people = { $count } نفرِ دیگر

game-continue = ادامه
game-replay = بازْپَخش
game-review = مرور
game-why-damaged = شِنیدنِ ایراد
game-delete = پاک کردن
game-delete-ask = این بازی برای همیشه پاک شود؟ از آمار هم کم می‌شود.
game-delete-no = نه، بمانَد
game-delete-yes = بله، پاک شود
game-kept = دست نخورد.
game-deleted = پاک شد.
error-undeletable = { $path } پاک نشد، چون { $cause }

replay-empty = در این بازی مهره‌ای پخش نشده.
replay-keys = جلو با { $next }، عقب با { $previous }، انتخابِ بَعدیِ شما با { $fitting }، راندِ بعد با { $skip }.
replay-keys-page = با حرکتِ بعد جلو بروید.
replay-start = شروعِ بازی.
replay-end = پایانِ بازی.
replay-end-unfinished = بازی تا همین‌جا مانده.
replay-no-choice = بعد از این انتخابی نداشتید.
replay-no-round = راندِ { $round } آخرین راند است.
replay-closed = بازْپَخش بسته شد.
replay-next = حرکتِ بعد
replay-previous = حرکتِ قبل
replay-choice = انتخابِ بَعدیِ شما
replay-round = راندِ بعد

stats-none = هنوز هیچ بازی‌ای را تمام نکرده‌اید.
stats-line = { $title }: { $figures }.
stats-all = همه‌ی بازی‌ها
stats-duels = بازی‌های دو نفره
stats-against = در برابرِ { $names }
stats-bigger = میزهای بزرگ‌تر
stats-bigger-against = میزهای بزرگ‌تر در برابرِ { $names }
stats-bot = رباتِ { $level }
stats-wins = { $wins ->
    [0] هیچ بُردی
   *[other] { $wins } بُرد
} از { $matches } بازی
stats-streak = { $count } بُردِ پشتِ هم
stats-losing-streak = { $count } باختِ پشتِ هم
stats-best-streak = بیشترین بُردِ پشتِ هم { $count }
stats-no-reviews = بازی‌هایتان را مرور کنید تا بشنوید اشتباه‌ها کم می‌شوند یا نه.
stats-rate = { $mistakes ->
    [0] هیچ
   *[other] { $mistakes }
} از { $choices } انتخاب
stats-one-review = اشتباه‌ها: { $rate }. برای مقایسه، بازیِ دیگری را مرور کنید.
stats-shrinking = اشتباه‌های شما کمتر شده
stats-growing = اشتباه‌های شما بیشتر شده
stats-unclear = اشتباه‌های شما فرقِ روشنی نکرده
stats-trend = { $verdict }: { $recent } در { $count ->
    [1] آخرین بازیِ مرورشده
   *[other] { $count } بازیِ آخرِ مرورشده
}، و قبل از آن { $earlier }.
stats-costliest = بیشترین ضررِ شما در { $idea } است: حدودِ { $cost } در { $count } اشتباه.
stats-practise = تمرینِ { $idea }
stats-damaged = حساب نشد: { $problem }
