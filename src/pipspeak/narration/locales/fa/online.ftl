### Model-written. The notes for translators are in the English file.

online-invitation = میز باز است. لینکِ دعوت: { $link }
online-link = { $link }
online-invitation-keys = خواندنِ کد با { $spell }، کپیِ لینک با { $copy }، منوی میز با { $table }.
online-private = فقط همین رایانه می‌تواند وارد شود. برای ورودِ دوستان، با --bind 0.0.0.0 اجرا کنید.
online-code = کد: { $code }.
online-copied = لینک کپی شد.
online-not-copied = کپی نشد. لینک: { $link }
online-joined = با نامِ { $name } نشستید.
online-no-seat = جایِ خالی نیست، پس تماشا می‌کنید.
online-you-watch = شما تماشاچی هستید.
online-offer = گفتگو با { $chat }، فهرستِ کلیدها با { $help }.
online-seeded = پخش‌ها را عددِ میزبان تعیین می‌کند.
online-usual-rules = قانون‌های معمول.

online-seated = سرِ میز: { $names }.
online-name-away = { $name } غایب
online-free-seats = { $count } جایِ خالی.
online-watching = تماشاچی: { $names }.
online-start = شروع با { $play }{ $free ->
    [0] .
   *[other] ؛ جاهای خالی را ربات‌ها می‌گیرند.
}
online-not-begun = هنوز شروع نشده.
online-waiting-to-start = منتظرِ شروعِ { $name }.
online-waiting = منتظرِ { $names }.
online-waiting-for-players = منتظرِ بازیکنان.
online-ready = آماده.
online-stalled = منتظرِ { $name }، که غایب است.
online-stalled-leader = منتظرِ { $name }، که غایب است. برای سپردن به ربات { $table } را بزنید.
online-skipping = پرش.

online-arrived = { $name } آمد.
online-arrived-watching = { $name } تماشا می‌کند.
online-arrived-waiting = { $name } تماشا می‌کند، چون جایِ خالی نیست.
online-add-seat = برای افزودنِ جا { $table } را بزنید.
online-seats = میز { $count } جا دارد.
online-returned = { $name } برگشت.
online-dropped = اتصالِ { $name } قطع شد.
online-left = { $name } رفت.
online-removed = { $name } اخراج شد.
online-bot = ربات به جایِ { $name } بازی می‌کند.
online-bot-you = ربات به جایِ شما بازی می‌کند. پس گرفتن با { $play }.
online-back = { $name } دوباره بازی می‌کند.
online-back-you = دوباره خودتان بازی می‌کنید.
online-given = { $name } سرِ میز نشست.
online-given-you = سرِ میز نشستید.
online-partner = { $name } یارِ میزبان شد.
online-partner-you = یارِ میزبان شُدید.
online-locked = میز قفل شد.
online-unlocked = قفلِ میز باز شد.
online-clock-on = وقتِ هر نوبت: { $seconds } ثانیه.
online-clock-off = نوبت‌ها وقت ندارند.
online-warned = { $count } ثانیه مانده.
online-timed-out = وقتِ { $name } تمام شد.
online-timed-out-you = وقت تمام شد. ربات به جایِ شما حرکت می‌کند.
online-not-saving = این میز ذخیره نمی‌شود. بازی ادامه دارد.

online-chat-open = گفتگو. ارسال با اینتر، لغو با اِسکیپ.
online-chat = { $name } می‌گوید: { $text }
online-chat-you = گفتید: { $text }
online-chat-sent = فرستاده شد.

online-lost = اتصال قطع شد. تلاشِ دوباره.
online-closed = میز ذخیره و بسته شد. منتظرِ باز شدنش هستیم؛ خروج با { $leave }.
online-offline = وصل نیست. تلاش ادامه دارد؛ خروج با { $leave }.
online-reconnected = دوباره وصل شد.
online-missed = وقتی نبودید:
online-missed-many = { $count } حرکت را نشنیدید؛ مرور با { $earlier }.
online-leave-closes = با خروجِ شما میز برای { $names } بسته می‌شود. برای خروج دوباره { $leave } را بزنید.
online-leave-asks = میز را ترک می‌کنید؟ برای خروج دوباره { $leave } را بزنید.
online-leave-locked = میز قفل است و نمی‌توانید برگردید. برای خروج دوباره { $leave } را بزنید.
online-left-host = میز ذخیره شد. برای باز کردنش: pipspeak host --resume
online-left-guest = جایتان محفوظ است. برای ادامه دوباره وارد شوید.

online-menu = منوی میز.
online-menu-closed = منو بسته شد.
online-remove-again = { $name } اخراج شود؟ برای تأیید دوباره انتخاب کنید.
power-who = چه کسانی هستند
power-spell = خواندنِ کد
power-link = گفتنِ لینک
power-copy = کپیِ لینک
power-back = پس گرفتنِ جایِ خود
power-bot = سپردنِ جایِ { $name } به ربات
power-bot-you = سپردنِ جایِ خود به ربات
power-give = دادنِ جایِ { $holder } به { $name }
power-partner = یار شدن با { $name }
power-grow = افزودنِ { $count } جا
power-remove = اخراجِ { $name }
power-clock = { $seconds ->
    [0] برداشتنِ وقتِ نوبت
   *[other] وقتِ هر نوبت { $seconds } ثانیه شود
}
power-lock = قفلِ میز برای تازه‌واردها
power-unlock = باز کردنِ قفلِ میز

job-chat = گفتگو، با دوستان
job-table = منوی میز، با دوستان
job-spell = خواندنِ کدِ میز
job-copy = کپیِ لینکِ میز

command-host = باز کردنِ میز برای دوستان
command-join = نشستن سرِ میز یک دوست
command-serve = اجرای میزهای بسیار، بدون بازیکن
flag-port = پورت، که 0 یعنی هر پورت آزاد
flag-bind = نشانی شنیدن، که 0.0.0.0 رایانه‌های دیگر را راه می‌دهد
flag-address = نشانی‌ای که دوستان به کار می‌برند، مثل https://example.org
flag-cert = فایل گواهی، برای TLS
flag-key = فایل کلید گواهی
flag-proxied = گرفتن نشانی هر کاربر از پراکسی
flag-clock = وقتِ هر نوبت به ثانیه، که 0 یعنی بدون وقت
flag-resume = باز کردن آخرین میز ناتمام، یا میز یک فایل
flag-server = باز کردنِ میز روی این سرور
flag-watch = فقط تماشا
flag-prefix = دو رقم اول همه‌ی کدها، برای تقسیم میان سرورها
flag-tables = بیشترین تعداد میز
flag-connections = بیشترین تعداد اتصال
serve-ready = { $count ->
    [0] {""}
   *[other] { $count } میز بازیابی شد.{" "}
}نشانی سرور: { $link }

error-flags-clash = { $name } با { $other } نمی‌شود: یکی را بردارید
error-bad-link = { $value } لینکِ دعوت نیست: نشانی، اِسلَش و کد 15 رقمی لازم است
error-bad-code = این کدِ میز نیست، کد 15 رقم دارد: بررسی کنید و دوباره بزنید
error-bad-address = { $name } باید نشانی سرور باشد، مثل https://example.org، نه { $value }
error-unreachable = { $value } جواب نمی‌دهد: لینک را بررسی کنید، و اینکه میزبان رایانه‌های دیگر را راه داده باشد
error-no-server = { $value } مثل سرور پیپ‌اسپیک جواب نمی‌دهد: لینک را بررسی کنید، یا کمی بعد امتحان کنید
error-bad-certificate = گواهی { $value } برای این رایانه معتبر نیست: لینک را بررسی کنید، یا از میزبان بپرسید
error-bad-server = سرور چیزی فرستاد که این نسخه نمی‌فهمد: پیپ‌اسپیک را به‌روز کنید
error-client-too-old = پروتکل سرور { $server } است و مال شما { $client }: پیپ‌اسپیک را به‌روز کنید، یا صفحه را دوباره باز کنید
error-server-too-old = پروتکل سرور { $server } است و مال شما { $client }: از میزبان بخواهید به‌روز کند، یا لینک را در مرورگر باز کنید
error-port-in-use = پورت { $port } گرفته است: با --port پورت دیگری بدهید، یا --port 0
error-port-forbidden = این کاربر اجازه‌ی پورت { $port } را ندارد: با --port پورت دیگری بدهید
error-cannot-bind = { $value } نشانی این رایانه نیست: --bind 0.0.0.0 را امتحان کنید
error-cert-needs-key = برای TLS هم --cert لازم است و هم --key
error-bad-cert = { $path } و کلیدش به کار نمی‌آیند: دو فایل PEM جور و بی‌رمز بدهید
error-folder-served = سرور دیگری از { $path } استفاده می‌کند: آن را ببندید، یا به این یکی --prefix جدا بدهید
error-no-table-to-resume = میز ناتمامی نیست: با pipspeak host یکی باز کنید
error-table-damaged = میز { $path } خراب است، چون { $cause }: فایل بازی‌اش را با pipspeak host --resume FILE باز کنید
error-table-mismatch = { $path } با میزش نمی‌خواند: فایل درست را برگردانید، یا فایل‌های میز را پاک کنید
error-token-damaged = { $path } خوانده نشد، چون { $cause }: از میزبان بخواهید جایتان را بدهد
error-token-not-kept = { $path } نوشته نشد، چون { $cause }: اگر بروید، میزبان باید دوباره جایتان را بدهد
error-no-table = میزی با این کد نیست: کد را بررسی کنید، یا دعوت تازه بخواهید
error-table-closed = میزبان میز را بست
error-table-locked = این میز قفل است: از میزبان بخواهید بازش کند
error-table-full = این میز { $most } تماشاچی دارد و پر است: بعداً امتحان کنید
error-removed = میزبان شما را از میز اخراج کرد
error-opened-elsewhere = جایِ شما در جای دیگری باز شد: برای بازی در اینجا دوباره وارد شوید
error-not-a-server = این نشانی فقط یک میز دارد: وارد همان شوید، یا نشانی یک pipspeak serve را بدهید
error-wrong-origin = صفحه‌ی سایت دیگر اجازه‌ی اتصال ندارد: خود لینکِ دعوت را باز کنید
error-server-full = سرور پر است: بعداً امتحان کنید
error-too-many-tables = سرور { $most } میز دارد و پر است: بعداً امتحان کنید
error-too-many-new-tables = میزهای زیادی باز کرده‌اید: پنج دقیقه‌ی دیگر امتحان کنید
error-too-many-connections = نشانی شما { $most } اتصال دارد: اول یکی را ببندید
error-too-many-tries = اتصال‌های پشت سر هم زیاد شد: یک دقیقه صبر کنید
error-too-many-guesses = کدهای اشتباه زیاد شد: یک دقیقه صبر کنید و دوباره بزنید
error-no-hello = اتصال زیادی ساکت ماند: دوباره وصل شوید
error-too-fast = پیام‌ها زیاد است: آهسته‌تر
error-chat-too-fast = گفتگو زیاد شد: کمی صبر کنید
error-message-too-large = هر پیام حداکثر { $most } بایت است
error-bad-message = پیام فهمیده نشد، چون { $cause }
error-not-allowed = الان نمی‌توانید این کار را بکنید
error-stale = بازی جلو رفته است
