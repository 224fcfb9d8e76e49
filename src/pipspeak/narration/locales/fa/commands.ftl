### Model-written. The notes for translators are in the English file.

usage-menu = pipspeak: دومینو برای نابینایان. اگر تنها بیاید، منو را باز می‌کند.
usage-more = برای گزینه‌های هر دستور، --help را به آن اضافه کنید.
usage-line = { $form }: { $job }.
usage-values = { $form }: { $job }؛ { $values }.

command-play = بازیِ فوری با ربات‌ها
command-resume = ادامه‌ی آخرین بازیِ ناتمام، یا یک فایل
command-tutorial = یادگیری با بازی کردن
command-review = شِنیدنِ حرکت‌هایی که بیشترین ضرر را داشت
command-replay = بازْپَخشِ بازیِ ذخیره‌شده
command-simulate = بازیِ ربات‌ها با هم
command-doctor = آزمایشِ گفتار، بریل و صدا

flag-lang = زبان
flag-name = نامِ شما
flag-output = خروجیِ پیام‌ها
flag-listening = سرعتِ صفحه‌خوانِ شما، به کلمه در دقیقه
flag-pace = مکثِ ربات به ثانیه
flag-sound = صداهای بازی
flag-volume = بلندیِ صداها
flag-rate = سرعتِ گوینده‌ی سیستم، که 50 سرعتِ معمولِ آن است
flag-verbosity = اندازه‌ی پیام‌ها
flag-board = نمایشِ صفحه‌ی بازی
flag-rules = قانون‌های آماده
flag-players = تعدادِ بازیکنان
flag-bots = سطحِ ربات‌ها، جدا با ویرگول: beginner، easy، casual، steady، normal، sharp یا hard
flag-bots-of-host = سطحِ ربات‌ها، جدا با ویرگول: easy، normal یا hard
flag-set = بزرگ‌ترین عددِ مهره‌ها
flag-copies = تعدادِ سِری‌های مهره
flag-limit = امتیازی که بازی را تمام می‌کند
flag-hand = مهره‌ی هر بازیکن
flag-draw = تعدادِ مهره در هر برداشتن
flag-free_draw = برداشتن حتی وقتی مهره‌ای می‌خورَد
flag-teams = تعدادِ تیم‌ها
flag-team_out = پایانِ راند با یک دستِ خالی، یا با همه‌ی تیم
flag-scoring = روشِ امتیازدهی
flag-seed = عددی که پخش و حرکتِ ربات‌ها را ثابت می‌کند
flag-record = فایلی تازه برای ذخیره‌ی بازی
flag-records = پوشه‌ای خالی برای ذخیره‌ی همه‌ی بازی‌ها
flag-matches = تعدادِ بازی‌ها
flag-json = چاپِ JSON
flag-seat = صندلی برای مرور، با شمارش از 0

simulate-start = اجرای { $count } بازی.
simulate-progress = { $done } از { $count } بازی شد.
simulate-result = رباتِ { $place }، { $level }: { $wins } بُرد، { $percent } درصد.

tutorial-then-play = برای بازی، پیپ‌اسپیک را اجرا کنید.

doctor-home = پوشه‌ی برنامه کار می‌کند: { $path }.
doctor-home-fails = در پوشه‌ی برنامه، { $path }، نوشته نشد، چون { $cause }. PIPSPEAK_HOME را پوشه‌ای بگذارید که اجازه‌ی نوشتن دارد.
doctor-verdict = { $count ->
    [0] همه چیز درست است.
   *[other] { $count } مورد باید درست شود.
}
