### Model-written. The notes for translators are in the English file.

menu-club = باشگاه
club-welcome = باشگاهِ { $server }، با نامِ { $name }.
club-welcome-guest = باشگاهِ { $server }، به‌عنوانِ مهمان.
club-other = سِروِرِ دیگر
club-guest = مهمان
club-guest-name = مهمانِ { $name }

club-sign-in = ورود به حساب
club-sign-up = ساختنِ حساب
club-no-sign-ups = ثبت‌نام بسته است
club-recover = ورود با کدِ بازیابی
club-name = نام
club-password = رمز
club-new-password = رمزِ تازه
club-again = تکرارِ رمزِ تازه
club-code = کدِ بازیابی
club-hint-new-password = دستِ‌کم { $least } حرف.
club-type-name = نامِ حساب را بنویسید، بعد اینتر.
club-type-password = رمزتان را بنویسید، بعد اینتر. خوانده نمی‌شود.
club-type-new-password = یک رمزِ تازه با دستِ‌کم { $least } حرف بنویسید، بعد اینتر. خوانده نمی‌شود.
club-type-again = دوباره بنویسید.
club-type-code = کدِ بازیابی را بنویسید، بعد اینتر.
club-secret-so-far = تا اینجا { $count } حرف. تأیید با اینتر، لغو با اِسکیپ.
club-signed-in = با نامِ { $name } وارد شُدید.
club-as-a-guest = شما مهمان هستید.
club-code-why = این کدِ بازیابی را یادداشت کنید. اگر رمز یادتان برود، تنها راهِ ورود است.
club-code-whole = کدِ بازیابی: { $code }
club-code-group = گروهِ { $place } این است: { $digits }
club-code-copy = کپیِ کد
club-code-kept = یادداشت کردم
club-code-leave = این کد دوباره نشان داده نمی‌شود. برای رفتن دوباره { $leave } را بزنید.
club-code-leave-page = این کد دوباره نشان داده نمی‌شود. برای رفتن دوباره بزنید.
club-code-gone = کدِ بازیابیِ تازه دیگر نشان داده نمی‌شود. اگر یادداشتش نکرده‌اید، در باشگاه، بخشِ حساب، کدِ دیگری بگیرید.
club-code-copied = کد کپی شد.
club-code-not-copied = کد کپی نشد.

club-account = حساب
club-account-of = حسابِ { $name }
club-sign-out = خروج از حساب
club-sign-out-all = خروج از همه‌ی دستگاه‌ها
club-sign-out-again = برای خروج، دوباره { $play } را بزنید.
club-sign-out-again-page = برای خروج، دوباره بزنید.
club-signed-out = از حساب خارج شُدید.
club-signed-out-of = از حسابِ { $name } خارج شُدید.
club-signed-out-all = در همه‌ی دستگاه‌ها از حسابِ { $name } خارج شُدید.
club-change-password = تغییرِ رمز
club-changed = رمز عوض شد. دستگاه‌های دیگرتان از حساب خارج شدند.
club-renew-code = گرفتنِ کدِ بازیابیِ تازه
club-renewed = کدِ بازیابیِ قبلی دیگر کار نمی‌کند.
club-copy-data = گرفتنِ کپیِ اطلاعاتِ من
club-data-saved = اطلاعاتِ شما اینجاست: { $path }
club-data-coming = اطلاعاتِ شما در حالِ دانلود است.
club-delete = پاک کردنِ حساب
club-delete-warning = حساب، دوستان، رتبه‌ها و بازی‌های { $name } برای همیشه از سِروِر پاک می‌شود.
club-deleted = حسابِ { $name } پاک شد.

club-tables = میزهای باز
club-find = پیدا کردنِ بازی
club-open = باز کردنِ میزِ عمومی
club-no-tables = میزی در فهرست نیست.
club-seeking = در جست‌وجویِ حریف: { $game }.
club-rated-if = بازی در رتبه حساب می‌شود، مگر اینکه حریف مهمان باشد.
club-unrated-as-guest = چون مهمان هستید، بازی در رتبه حساب نمی‌شود.
club-still-seeking = هنوز در جست‌وجویِ حریف.
club-seeking-stopped = جست‌وجو تمام شد.
club-bots-meanwhile = فعلاً بازی با ربات‌ها
club-stop-seeking = پایانِ جست‌وجو
club-rival-waits = { $name } منتظرِ بازی است. قبول با { $accept }.
club-rival-waits-page = { $name } منتظرِ بازی است.
club-play-rival = بازی با { $name }
club-decline-rival = پایانِ جست‌وجو
club-rival-gone = { $name } رفته است.
club-rival-accepted = قبول شد.
club-ahead-rated = این بازی در رتبه حساب خواهد شد.
club-ahead-if = اگر همه‌ی بازیکنان حساب داشته باشند، بازی در رتبه حساب می‌شود.
club-ahead-with-guest = با بودنِ مهمان، بازی در رتبه حساب نمی‌شود.
club-ahead-unrated = این بازی در رتبه حساب نمی‌شود.
club-table = { $master }، { $game }، { $state ->
    [playing] در حالِ بازی، برای تماشا
   *[waiting] { $free ->
        [0] پُر، برای تماشا
       *[other] { $free } جایِ خالی از { $seats }
    }
}، { $language }.
club-usual-rules = قانون‌های معمول.
power-list = گُذاشتنِ میز در فهرست
power-unlist = درآوردنِ میز از فهرست
online-listed = میز در فهرست است، پس هر کسی می‌تواند بیاید.
online-unlisted = میز دیگر در فهرست نیست.
club-not-listed = این سِروِر فهرست ندارد، پس فقط با لینک می‌شود آمد.
club-is-rated = این بازی در رتبه حساب می‌شود. رها کردنش باخت است.
club-leave-rated = اگر برنگردید، این بازی برایتان باخت حساب می‌شود. برای رفتن دوباره { $leave } را بزنید.
club-leave-rated-page = اگر برنگردید، این بازی برایتان باخت حساب می‌شود. برای رفتن دوباره بزنید.
club-mute = بی‌صدا کردنِ گفتگو
club-unmute = شِنیدنِ دوباره‌ی گفتگو
club-muted = گفتگو بی‌صدا شد.
club-unmuted = گفتگو روشن شد.
club-own-table = برگشت به میزِ خودتان، { $game }
club-own-seat = برگشت به میزِ { $master }، { $game }

club-people = دوستان و مسدودها
club-friends-on = دوستان: { $count ->
    [0] کسی آنلاین نیست
    [one] { $names } آنلاین است
   *[other] { $names } آنلاین هستند
}
club-friends-many = دوستان: { $count } نفر آنلاین
club-requests = { $count } درخواست
club-contact = { $name }، { $bond ->
    [on] آنلاین
    [off] آفلاین
    [asking] درخواستِ دوستی داده
    [asked] هنوز جواب نداده
    [blocked] مسدود
   *[none] دوستِ شما نیست
}
club-related = { $bond ->
    [asked] درخواستِ دوستی برای { $name } رفت.
    [blocked] { $name } مسدود شد.
    [none] { $name } نه دوست است، نه مسدود.
    [asking] { $name } درخواستِ دوستی داده.
   *[on] { $name } دوستِ شماست.
}
club-add-friend = اضافه کردنِ دوست
club-add-blocked = { $name } را مسدود کرده‌اید. برای آزاد کردن و درخواستِ دوستی، دوباره اینتر را بزنید.
club-add-blocked-page = { $name } را مسدود کرده‌اید. برای آزاد کردن و درخواستِ دوستی، دوباره بزنید.
club-block = مسدود کردنِ یک بازیکن
club-type-other = نامش را بنویسید، بعد اینتر.
club-type-other-page = نامِ او
club-do-accept = قبولِ { $name }
club-do-decline = ردِ { $name }
club-do-befriend = درخواستِ دوستی از { $name }
club-do-unfriend = پایانِ دوستی با { $name }
club-do-withdraw = پس گرفتنِ درخواست از { $name }
club-do-block = مسدود کردنِ { $name }
club-do-unblock = آزاد کردنِ { $name }
club-invite = دعوتِ یک دوست
club-no-friends = اینجا هنوز دوستی ندارید.
club-invited = { $name } دعوت شد{ $bond ->
    [off] ، ولی آفلاین است. دعوت 10 دقیقه می‌مانَد.
   *[on] .
}
club-invites = { $name } شما را به میز دعوت می‌کند. قبول با { $accept }.
club-invites-page = { $name } شما را به میز دعوت می‌کند.
club-invitation = قبولِ دعوتِ { $name }
club-decline = ردِ دعوتِ { $name }
club-declined = دعوتِ { $name } رد شد.
club-accept-rated = اگر برنگردید، این بازی برایتان باخت حساب می‌شود. برای رفتن دوباره { $accept } را بزنید.
club-accept-rated-page = اگر برنگردید، این بازی برایتان باخت حساب می‌شود. برای رفتن دوباره بزنید.
online-not-coming = { $name } نمی‌آید.
club-accept-again = برای ترکِ این میز، دوباره { $accept } را بزنید.
club-accept-again-page = برای ترکِ این میز، دوباره بزنید.
club-no-invitation = دعوتی ندارید.
job-accept = قبولِ آخرین دعوت، یا حریفی که پیدا شده

club-ratings = رتبه‌ها
club-ratings-of = رتبه‌های { $game }
club-own-place = شما نفرِ { $place } از { $players } هستید، { $game }، امتیازِ { $rating }، { $wins ->
    [0] بدونِ بُرد
   *[other] با { $wins } بُرد
} از { $matches } بازی
club-unplaced = هنوز رتبه ندارید، { $game }، { $players ->
    [0] هیچ‌کس رتبه ندارد
   *[other] { $players } نفر رتبه دارند
}
club-ladder = { $game }، { $players ->
    [0] هیچ‌کس رتبه ندارد
   *[other] { $players } نفر رتبه دارند
}
club-place = نفرِ { $place }، { $name }، امتیازِ { $rating }، { $wins ->
    [0] بدونِ بُرد
   *[other] با { $wins } بُرد
} از { $matches } بازی
club-rated = امتیازِ باشگاهِ شما { $rating } است، { $way ->
    [up] { $by } تا بیشتر
    [down] { $by } تا کمتر
   *[same] مثلِ قبل
}.

command-account = ساختنِ حساب روی سِروِر، ورود به آن و رسیدگی به آن. ACTION یکی از این‌هاست: create، login، logout، recover، password، export یا delete
command-tables = فهرستِ میزهای بازِ یک سِروِر
command-club = برای صاحبِ سِروِر. ACTION یکی از این‌هاست: list، ban، unban، reset، close، open، backup یا restore
flag-everywhere = همراهِ logout، خروج از همه‌ی دستگاه‌ها
flag-listed = میز را در فهرستِ میزهای بازِ سِروِر می‌گذارد
flag-database = پایگاهِ داده‌ی باشگاه، به شکلِ آدرسِ PostgreSQL یا SQLite. پیش‌فرض PIPSPEAK_DATABASE است، وگرنه فایلی در پوشه‌ی خانه
flag-name-of-account = نامِ حساب
flag-name-of-club = حسابی که ban، unban یا reset می‌شود
flag-server-of-account = آدرسِ سِروِر. پیش‌فرض، آخرین سِروِر است
flag-server-of-tables = آدرسِ سِروِر. پیش‌فرض، آخرین سِروِر است
flag-file = فایلِ پشتیبان
club-prompt-password = رمز، که نشان داده نمی‌شود:
club-prompt-new-password = رمزِ تازه، که نشان داده نمی‌شود:
club-prompt-again = تکرارِ رمزِ تازه:
club-prompt-code = کدِ بازیابی:
club-code-line = کدِ بازیابی: { $code }. رقم به رقم: { $digits }.
club-table-line = { $table } { $link }
club-account-line = { $name }، از { $created }{ $banned ->
    [yes] ، محروم
   *[no] {""}
}
club-account-count = { $count ->
    [0] هیچ حسابی نیست.
   *[other] { $count } حساب.
}
club-banned = { $name } محروم شد.
club-unbanned = { $name } دوباره می‌تواند وارد شود.
club-reset = { $name } از حساب خارج شد و رمز ندارد. این کد را به او بدهید تا با آن رمزِ تازه بگذارد.
club-closed = ثبت‌نام بسته است.
club-opened = ثبت‌نام باز است.
club-backed-up = پشتیبان با { $count } حساب در { $path } ذخیره شد.
club-restored = { $count } حساب برگردانده شد.
club-how-to-add = این سِروِر حسابِ کاربری ندارد. برای اضافه کردنش، بخشِ server را هم نصب کنید: pip install ".[server]"

error-no-club = این سِروِر باشگاه ندارد، ولی لینکِ میز کار می‌کند
error-club-away = باشگاه الان جواب نمی‌دهد، ولی میزها ادامه دارند: کمی بعد امتحان کنید
error-club-busy = باشگاه شلوغ است: کمی بعد امتحان کنید
error-not-private = رمز فقط به آدرسِ https فرستاده می‌شود، چون این یکی را دیگران در شبکه می‌توانند بخوانند: هنوز می‌توانید به‌عنوانِ مهمان بازی کنید
error-account-name = نامِ حساب { $least } تا { $most } حرف دارد، و نمی‌تواند فقط عدد باشد
error-name-taken = این نام، یا نامی هم‌صدای آن، گرفته شده
error-no-account = حسابی با این نام نیست
error-password-length = رمز { $least } تا { $most } حرف دارد
error-password-is-name = رمز نمی‌تواند همان نام باشد
error-password-common = این رمز را هر کسی زود حدس می‌زند: چند کلمه‌ی بی‌ربط را امتحان کنید
error-passwords-differ = دو رمز یکی نیستند
error-no-password = رمزی داده نشد: آن را بنویسید، یا در یک خط به ورودی بدهید
error-recovery-length = کدِ بازیابی { $count } رقم دارد
error-wrong-password = رمز اشتباه است
error-wrong-recovery = این کدِ بازیابی اشتباه است، یا قبلاً استفاده شده
error-too-many-passwords = تلاشِ اشتباه زیاد بود: یک دقیقه صبر کنید
error-too-many-sign-ups = از اینجا حسابِ زیادی ساخته شده: بعداً امتحان کنید
error-sign-ups-closed = این باشگاه حسابِ تازه قبول نمی‌کند: از صاحبش بپرسید، یا به‌عنوانِ مهمان بازی کنید
error-signed-out = اینجا واردِ حساب نشده‌اید: وارد شوید، یا به‌عنوانِ مهمان بازی کنید
error-ended-password = از حساب خارج شُدید، چون رمزش عوض شد
error-ended-everywhere = از حساب خارج شُدید، چون کسی خروج از همه‌ی دستگاه‌ها را زد
error-ended-reset = از حساب خارج شُدید، چون صاحبِ باشگاه رمز را پاک کرد
error-ended-deleted = از حساب خارج شُدید، چون حساب پاک شد
error-ended-expired = از حساب خارج شُدید، چون هر ورود 90 روز اعتبار دارد
error-signed-out-here = اینجا از حساب خارج شُدید، ولی به سِروِر خبر نرسید
error-password-flag = رمز در خطِ فرمان نوشته نمی‌شود: وقتی پرسیده شد بنویسید، یا در یک خط به ورودی بدهید
error-banned = این حساب از باشگاه محروم شده
error-too-many-devices = این حساب { $most } اتصالِ باز دارد، و بیشتر نمی‌شود
error-that-is-you = این نامِ خودِ شماست
error-you-blocked-them = این بازیکن را مسدود کرده‌اید: اول آزادش کنید
error-too-many-copies = همین حالا چند کپی گرفته‌اید: 10 دقیقه صبر کنید
error-too-many-requests = درخواست‌ها به باشگاه زیاد است: کمی صبر کنید
error-not-a-friend = فقط دوستان را می‌شود دعوت کرد
error-too-many-contacts = این فهرست با { $most } نفر پُر شده
error-too-many-invitations = دعوت‌ها زیاد است: کمی صبر کنید
error-sign-in-damaged = ورودِ ذخیره‌شده در { $path } خوانده نمی‌شود، پس تا ورودِ دوباره مهمان هستید
error-sign-in-not-kept = ورود در { $path } ذخیره نشد: { $cause }
error-signed-in-as-other = این پوشه‌ی خانه آنجا با نامِ { $value } وارد شده
error-listed-needs-server = --listed به --server نیاز دارد
error-needs-extra = حساب‌ها به بخشِ server نیاز دارند: pip install ".[server]"
error-bad-database = آدرسِ پایگاهِ داده باید با postgresql:// یا sqlite:/// شروع شود
error-database-newer = نسخه‌ی تازه‌تری از برنامه پایگاهِ داده را تغییر داده: این نسخه را به‌روز کنید
error-club-not-empty = این باشگاه حساب دارد، و پشتیبان فقط در باشگاهِ خالی برگردانده می‌شود
error-backup-exists = { $path } از قبل هست، و پشتیبان جایِ هیچ فایلی را نمی‌گیرد
