### Model-written. The notes for translators are in the English file.

language-name = فارسی
language-ask = برای فارسی، { $number } را بزنید.

menu-title = منوی پیپ‌اسپیک.
menu-continue = ادامه
menu-new-game = بازیِ تازه
menu-tutorial = آموزش
menu-settings = تنظیمات
menu-help = راهنما
list-keys = بعدی با { $next }، برگشت با { $leave }.

continue-none = بازیِ ناتمامی نیست.
continue-damaged = باز نمی‌شود: { $file }
when-recent = { $days ->
    [0] امروز
   *[1] دیروز
} { $time }
time-of-day = ساعتِ { $hour }{ $minute ->
    [0] {""}
   *[other] {" "}و { $minute } دقیقه
}

menu-numbered-item = { $item }، ردیفِ { $place } از { $count }
menu-no-such-number = { $number } در فهرست نیست.

new-start = شروع: { $players } بازیکن، { $bots }
more-rules = قانون‌های دیگر

settings-rules = قانون‌های همیشگیِ شما
settings-keys = کلیدها
keys-press = کلیدِ تازه را بزنید. لغو با اِسکیپ.
keys-unusable = از این کلید نمی‌شود استفاده کرد.
keys-reset = برگرداندنِ همه‌ی کلیدها
keys-were-reset = کلیدها مثلِ اول شد.

type-number = عددی از { $allowed } بنویسید، بعد اینتر.
type-number-or-nothing = عددی از { $allowed } بنویسید، یا برای خودکار خالی بگذارید، بعد اینتر.
type-name = نامتان را بنویسید، بعد اینتر.
type-seed = برای پخشِ ثابت عددی بنویسید، یا برای پخشِ شانسی خالی بگذارید، بعد اینتر.
type-record = نامِ یک فایلِ تازه را بنویسید، یا برای پوشه‌ی همیشگی خالی بگذارید، بعد اینتر.
type-again = دوباره بنویسید، یا اِسکیپ را بزنید.

field-value = { $name }: { $value }
value-on = روشن
value-off = خاموش
field-lang = زبان
field-name = نام
value-name-unset = ندارد
field-output = خروجی
value-output-auto = خودکار
value-output-reader = صفحه‌خوان
value-output-voice = گوینده‌ی سیستم
value-output-text = متن
field-listening = سرعتِ شنیدن
field-pace = مکثِ ربات به ثانیه
value-pace-unset = خودکار
field-sound = صداها
field-volume = بلندیِ صداها
field-rate = سرعتِ گوینده‌ی سیستم
field-verbosity = پیام‌ها
value-verbosity-full = کامل
value-verbosity-brief = کوتاه
field-board = صفحه‌ی بازی
field-players = بازیکنان
field-bots = ربات‌ها
value-bots-easy = آسان
value-bots-normal = معمولی
value-bots-hard = سخت
value-bots-each = جدا برای هر ربات
field-rules = قانون‌ها
value-rules-unset = دلخواه
value-rules-playroom = پِلِیروم
value-rules-block = بدونِ بانک
value-rules-draw = با بانک
value-rules-partners = دو به دو
field-set = بزرگ‌ترین عدد
value-set-unset = خودکار
field-copies = تعدادِ سِری
value-copies-unset = خودکار
field-limit = سقفِ امتیاز
field-hand = مهره‌ی هر نفر
field-draw = برداشتن
value-draw-one = هر نوبت یک مهره
value-draw-until = تا وقتی مهره‌ای بخورَد
value-draw-none = ندارد
field-free_draw = برداشتنِ آزاد
field-teams = تیم‌ها
value-teams-0 = بدونِ تیم
field-team_out = پایانِ راندِ تیمی
value-team_out-first = با اولین دستِ خالی
value-team_out-all = با خالی شدنِ همه‌ی تیم
field-scoring = امتیازدهی
value-scoring-penalty = منفی، امتیازِ کمتر برنده است
value-scoring-race = مثبت، امتیازِ بیشتر برنده است
field-seed = شماره‌ی پخش
value-seed-unset = شانسی
field-record = ذخیره در
value-record-unset = پوشه‌ی همیشگی

help-rules = روشِ بازی
help-keys = کلیدها
help-sounds = صداها
how-aim = هر بازیکن 7 مهره می‌گیرد و سعی می‌کند همه را بگذارد. بقیه بانک است.
how-lead = هر کس بزرگ‌ترین جفت را دارد با هر مهره‌ای شروع می‌کند.
how-play = خط دو سر دارد. مهره به آن سر می‌چسبد که یکی از عددهایش را دارد، و عددِ دیگرش سرِ تازه می‌شود.
how-draw = در هر نوبت می‌توانید یک مهره بردارید. اگر بخورَد باید همان را بگذارید، وگرنه نوبتتان تمام است. اگر بانک خالی باشد و مهره‌ای نخورَد، پاس می‌دهید.
how-round = راند وقتی تمام می‌شود که دستی خالی شود یا کسی نتواند بازی کند.
how-score = خال‌هایی که در دستتان بماند امتیازِ منفی است. جفتِ صفر اگر تنها بماند 10 حساب می‌شود.
how-match = در 100 حذف می‌شوید. آخرین نفر برنده است.
how-friends = برای بازی با دیگران، در منو «بازی با دوستان» را انتخاب کنید. یکی میز باز می‌کند و لینکش را می‌فرستد، و بقیه وارد می‌شوند.
