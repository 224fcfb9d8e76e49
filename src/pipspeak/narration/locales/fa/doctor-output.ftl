### What `pipspeak doctor` finds about speech, braille and sound. Model-written.
### The English file has the notes for translators.

doctor-sample-speech = گفتار کار می‌کند.
doctor-sample-braille = آزمایشِ بریل.
doctor-sample-left = چپ.
doctor-sample-right = راست.

doctor-speech-works = گفتار با { $backend } فرستاده شد.
doctor-reader-off = { $backend } روشن نیست.
doctor-terminal-reader = { $reader } روشن است و بازی را از ترمینال می‌خوانَد.
doctor-over-ssh = با SSH وصل شده‌اید. صفحه‌خوانِ خودتان بازی را می‌خوانَد.
doctor-voice-missing =
    { $platform ->
        [win32] ویندوز گوینده‌ای ندارد. در تنظیمات، زمان و زبان، گفتار، یکی اضافه کنید، یا NVDA را روشن کنید.
        [darwin] دستورِ say پیدا نشد. پوشه‌ی /usr/bin را به PATH اضافه کنید، یا با Command F5 صفحه‌خوان را روشن کنید.
       *[other] گوینده‌ای پیدا نشد. در دِبیان یا اوبونتو این را اجرا کنید: sudo apt install speech-dispatcher speech-dispatcher-espeak-ng
    }
doctor-voice-no-audio = { $backend } سرویسِ صدا پیدا نکرد. PipeWire یا PulseAudio را راه بیندازید.
doctor-speech-stuck =
    { $platform ->
        [win32] { $backend } جواب نمی‌دهد. صفحه‌خوان را دوباره راه بیندازید و خروجیِ صدا را در تنظیمات، سیستم، صدا بررسی کنید.
        [darwin] { $backend } جواب نمی‌دهد. خروجیِ صدا را در تنظیماتِ سیستم، صدا بررسی کنید.
       *[other] { $backend } جواب نمی‌دهد. PipeWire یا PulseAudio را راه بیندازید، بعد این را اجرا کنید: pkill -9 speech-dispatch
    }
doctor-speech-broken =
    { $platform ->
        [win32] { $backend } خطای { $error } داد. پوشه‌ی %TEMP%\gen_py را پاک کنید و دوباره امتحان کنید.
        [darwin] { $backend } خطای { $error } داد. در تنظیماتِ سیستم، دسترس‌پذیری، محتوای گفتاری، گوینده‌ی دیگری انتخاب کنید.
       *[other] { $backend } خطای { $error } داد. برای پیدا کردنِ علت، این را اجرا کنید: spd-conf --diagnostics
    }

doctor-nvda-asleep = NVDA اینجا در حالتِ خواب است و هیچ پیامی را نمی‌خوانَد. NVDA+Shift+S را بزنید، یا در لَپ‌تاپ NVDA+Shift+Z را.
doctor-nvda-settings = اگر NVDA ساکت بود، NVDA+S را بزنید تا حالتِ گفتار talk شود. برای بریل، Show messages و Report live regions روشن باشند. برای حالتِ متن، Report dynamic content changes را با NVDA+5 روشن کنید.

doctor-braille-sent = بریل با { $backend } فرستاده شد. اگر چیزی نیامد، نمایشِ پیام‌ها را در تنظیماتِ بریلِ آن روشن کنید.
doctor-braille-broken = بریل با { $backend } خطای { $error } داد. با --output text بازی کنید و ترمینال را بخوانید.
doctor-braille-by-terminal = بریل فرستاده نشد، چون NVDA یا JAWS می‌خواهد. صفحه‌خوان‌های دیگر ترمینال را به بریل نشان می‌دهند.

doctor-language-works = گوینده فارسی می‌خوانَد.
doctor-language-told = زبانِ هر پیام به NVDA گفته می‌شود. Automatic language switching روشن باشد، با گوینده‌ای که فارسی دارد، مثلِ eSpeak NG.
doctor-language-unknown = زبان‌های گوینده معلوم نشد. در صفحه‌خوان گوینده‌ای انتخاب کنید که فارسی بخواند، مثلِ eSpeak NG.
doctor-language-missing =
    { $platform ->
        [win32] هیچ گوینده‌ی ویندوز فارسی نمی‌خوانَد. NVDA را از nvaccess.org نصب کنید و گوینده‌ی eSpeak NG را انتخاب کنید.
        [darwin] هیچ گوینده‌ای فارسی نمی‌خوانَد. در تنظیماتِ سیستم، دسترس‌پذیری، محتوای گفتاری، یکی اضافه کنید.
       *[other] هیچ گوینده‌ای فارسی نمی‌خوانَد. بسته‌ی speech-dispatcher-espeak-ng را نصب کنید، بعد spd-conf را اجرا و espeak-ng را انتخاب کنید.
    }

doctor-sound-left = صدایی از چپ پخش شد.
doctor-sound-right = صدایی از راست پخش شد. اگر هر دو از وسط آمد، صدای مُنو را خاموش کنید.
doctor-sound-missing =
    { $platform ->
        [win32] دستگاهِ صدا باز نشد. در تنظیمات، سیستم، صدا یکی انتخاب کنید، یا با --no-sound بازی کنید.
        [darwin] دستگاهِ صدا باز نشد. در تنظیماتِ سیستم، صدا یکی انتخاب کنید، یا با --no-sound بازی کنید.
       *[other] دستگاهِ صدا باز نشد. یکی وصل کنید و PipeWire یا PulseAudio را راه بیندازید، یا با --no-sound بازی کنید.
    }

flag-report = فایلی برای نِوِشتَنِ نتیجه، تا همراهِ سؤالتان بفرستید
doctor-report-written = گزارش در { $path } است. نام، توکِن یا گفتگویی در آن نیست.
doctor-report-taken = گزارش نوشته نشد، چون در { $path } چیزِ دیگری هست. نامِ دیگری انتخاب کنید.
doctor-report-fails = گزارش در { $path } نوشته نشد: { $cause }.

window-stays = اینتر این پنجره را می‌بندد.

mark-dash = خطِ تیره
mark-colon = دونقطه
mark-slash = اِسلَش
mark-dot = نقطه
