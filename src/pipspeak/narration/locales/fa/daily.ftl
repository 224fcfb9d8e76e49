### Model-written. The notes for translators are in the English file.

menu-daily = بازیِ روز، انجام نشده
menu-daily-done = بازیِ روز، انجام شده
kind-daily = بازیِ روز
daily-of = بازیِ روزِ { $day }
command-daily = بازیِ روز، که برای همه یکی است
flag-date = یک روزِ گذشته، مثلِ 1404-12-10 یا 2026-03-01
opening-daily = بازیِ روز، در برابرِ { $rival }.
rules-rounds = { $count } راند
scores-rounds = امتیازِ منفی: { $scores }. کلِ بازی { $rounds } است.
hints-off-daily = در بازیِ روز راهنمایی نداریم.
undo-off-daily = در بازیِ روز نمی‌شود حرکت را پس گرفت.

par-better = { $points } امتیاز بهتر از معیار
par-worse = { $points } امتیاز بدتر از معیار
par-level = برابرِ معیار
par-won = با مهره‌های شما، رباتِ سخت با اختلافِ { $points } بُرد.
par-lost = با مهره‌های شما، رباتِ سخت با اختلافِ { $points } باخت.
par-tied = با مهره‌های شما، رباتِ سخت مساوی کرد.
daily-streak = { $count ->
    [0] فعلاً هیچ روزِ پشتِ هم
    [1] یک روز
   *[other] { $count } روزِ پشتِ هم
}
daily-first-try = فقط بارِ اول حساب می‌شود: { $result }.
daily-resigned = در این بازی تسلیم شُدید.
daily-no-result = تسلیم
daily-share = بازیِ روزِ پیپ‌اسپیک، { $day }، نتیجه: { $result }.
next-match-daily = کپیِ نتیجه با { $copy }، مرور با { $hint }، خروج با { $leave }.
next-match-daily-page = «کپیِ نتیجه» یا «مرورِ بازی» را بزنید.

daily-copy = کپیِ نتیجه
daily-copied = نتیجه کپی شد.
daily-not-copied = کپی نشد.
daily-nothing-to-copy = هنوز نتیجه‌ای برای کپی نیست.
daily-again = بازیِ دوباره، که حساب نمی‌شود
daily-earlier = روزهای گذشته
daily-day-done = { $day }، انجام شده

error-not-a-day = { $name } باید تاریخی مثلِ 1404-12-10 یا 2026-03-01 باشد، نه { $value }
error-day-to-come = آن روز هنوز نرسیده: امروز یا یک روزِ گذشته را انتخاب کنید
