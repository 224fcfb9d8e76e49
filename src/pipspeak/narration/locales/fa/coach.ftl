### Model-written. The notes for translators are in the English file.

move-draw = برداشتن
move-drawing = برداشتن
move-pass = پاس
move-left = { $tile } سمتِ چپ
move-right = { $tile } سمتِ راست
move-up = { $tile } سمتِ بالا
move-down = { $tile } سمتِ پایین
move-on = { $tile } روی { $end }

hint = { $move } بهتر از { $other } است: { $reason }.
hint-no-reason = { $move } بهتر از { $other } است.
hint-best = { $move }، بهترین حرکت.
hint-equal = { $move } تقریباً برابر با { $other } است: { $reason }.
hint-equal-no-reason = { $move }، تقریباً برابر با { $other }.
hint-unsure = { $move } شاید بهتر از { $other } باشد: { $reason }.
hint-unsure-no-reason = { $move } شاید بهتر از { $other } باشد.
hint-nothing-fits = { $move }: مهره‌ی جور ندارید.
hint-last-tile = { $move }: آخرین مهره‌ی شما.
hint-only-tile = { $move }: تنها مهره‌ی جورِ شما.
hint-forced = { $move }: باید همین را بگذارید.
hints-off = در بازی با دیگران راهنمایی نداریم.

review-title = مرور
review-progress = { $done } از { $count } حرکت مرور شد.
review-start = مرورِ { $count } حرکت.
review-clean = هیچ حرکتی اشتباهِ روشنی نبود.
review-found = { $count } حرکت برای یادگیری.
review-next = امتحانِ دوباره با { $play }، بعدی با { $next }.
review-next-page = برای امتحانِ دوباره، یکی از درس‌ها را بزنید.
review-only = امتحانِ دوباره با { $play }.
review-only-page = برای امتحانِ دوباره، درس را بزنید.
review-keys = درسِ بعدی با { $next }، امتحانِ دوباره با { $play }، پایانِ مرور با { $leave }.
review-try = یک حرکت را امتحان کنید. برگشت با { $leave }.
review-try-page = یک حرکت را امتحان کنید.
review-try-title = امتحانِ دوباره
review-back = برگشت به درس‌ها.
review-end = پایانِ مرور.
lesson = راندِ { $round }، { $position } انتخابِ شما: { $played }. بهتر: { $better }، حدودِ { $cost }.
lesson-missed-win = راندِ { $round }، { $position } انتخابِ شما: { $played }. با { $better } بازی را می‌بردید.
lesson-position = { $table }. دست: { $hand }.
lesson-ends = سرها { $ends }
lesson-lead = شروع با شما
lesson-points = { $count } امتیاز

tried-best = بهترین حرکت.
tried-as-good = خوب است. { $move } به خوبیِ { $other } است.
tried-unsure = معلوم نیست { $move } به خوبیِ بهترین حرکت باشد.
tried-missed-win = { $move } یک بردِ قطعی را از دست می‌دهد.
tried-worse = { $move } حدودِ { $cost } ضرر دارد.

menu-practice = تمرین
practice-start = بهترین حرکت را پیدا کنید. جواب با { $hint }، پرش با { $skip }.
practice-start-page = بهترین حرکت را پیدا کنید.
practice-own = از بازی‌های خودتان.
practice-missed = این را قبلاً حل نکردید.
practice-looking = دنبالِ تمرین می‌گردم.
practice-none = تمرینی پیدا نشد.
practice-idea = نکته: { $idea }.
practice-ideas = انتخابِ نکته
practice-ideas-offer = برای تمرینِ یک نکته، { $table } را بزنید.
practice-any-idea = همه‌ی نکته‌ها
practice-none-of-idea = برای { $idea } تمرینِ دیگری پیدا نشد. برمی‌گردیم به همه‌ی نکته‌ها.
position-partner-shows = یارِ شما { $name } خالِ { $numbers } را نشان داده.
practice-again = دوباره امتحان کنید، یا جواب با { $hint }.
practice-again-page = دوباره امتحان کنید، یا دکمه‌ی جواب را بزنید.
practice-next = بعدی با { $play }.
practice-next-page = دکمه‌ی تمرینِ بعدی را بزنید.
practice-keys = گشتنِ دست با { $next }، امتحانِ مهره با { $play }، جواب با { $hint }، پرش با { $skip }، انتخابِ نکته با { $table }، برگشت با { $leave }.
practice-answer = جواب
practice-skip = تمرینِ بعدی
practice-end = { $solved ->
    [0] هیچ
   *[other] { $solved }
} از { $count } در اولین امتحان.
