## What is kept
game-went-on = این بازی در پنجره‌ی دیگری جلو رفته.
game-went-on-page = این بازی در زبانه‌ی دیگری جلو رفته.
game-other-copy = نسخه‌ی دیگر، بیرون از آمار. { $label }
games-more-coming = بقیه‌ی بازی‌های باشگاه در راه است.
error-game-gone = آن بازی دیگر اینجا نیست
error-already-finished-page = آن بازی تمام شده، و در بازی‌های من است
error-record-too-large-page = { $path } بیش از { $most } مگابایت است، و برای این صفحه زیادی بزرگ است
error-too-many-games = بازی‌های این مرورگر بیش از آن است که این صفحه فهرست کند
error-fault = خطایی پیش آمد، ولی برنامه ادامه دارد
error-now-a-guest = دیگر واردِ حساب نیستید، پس مهمان بازی می‌کنید
error-ambiguous-number = { $name } با مقدارِ { $value } دو معنی دارد: بنویسید { $number }، یا اعشار را بردارید
error-password-not-unicode = رمزی که فرستاده شد متنِ UTF-8 نیست: آن را با UTF-8 ذخیره کنید، یا تایپ کنید
error-browser-full = حافظه‌ی مرورگر بسته یا پُر است
error-page-outdated = برنامه به‌روز شده: صفحه را دوباره باز کنید
page-storage-full = حافظه‌ی مرورگر بسته یا پُر است، پس بازی‌ها و تنظیمات فقط تا بَستَنِ این صفحه می‌مانند.
page-storage-low = جایِ بازی‌ها در این مرورگر رو به اتمام است. از آن‌ها خروجی بگیرید، و کمی جا باز کنید.
page-server-stopping = سِروِر خاموش شد. منتظرش هستیم.
page-under-my-games = آن صفحه بسته شد. بازی‌هایتان در بازی‌های من است.
not-saving-page = {""}

## Export and import
menu-transfer = انتقالِ بازی‌ها
command-export = ذخیره‌ی بازی‌ها، مرورها و تنظیمات در یک فایلِ زیپ
command-import = اضافه کردنِ بازی‌ها، مرورها و تنظیمات از فایلِ خروجی
transfer-export = خروجی گرفتن
transfer-import = اضافه کردن از فایل
transfer-where = نامِ فایل یا پوشه را بنویسید، یا برای پوشه‌ی همیشگی خالی بگذارید، بعد اینتر.
transfer-which = مسیرِ فایل را بنویسید یا بچسبانید، بعد اینتر.
transfer-which-page = فایل را انتخاب و تأیید کنید.
transfer-file = فایلِ خروجی
transfer-stopped = متوقف شد.
transfer-exported = { $count ->
    [0] هیچ بازی‌ای نبود. تنظیمات
   *[other] { $count } بازی
} ذخیره شد در { $path }
transfer-downloading = { $count ->
    [0] هیچ بازی‌ای نبود. در حالِ دانلودِ تنظیمات.
   *[other] در حالِ دانلودِ { $count } بازی.
}
transfer-imported = { $count ->
    [0] بازیِ تازه‌ای نبود
   *[other] { $count } بازی اضافه شد
}.
transfer-known = { $count } بازی از قبل اینجا بود.
transfer-hidden = { $count } بازی فقط پس از ورود به حسابش نشان داده می‌شود.
transfer-left-out = جا ماند: { $problem }.
transfer-more-left-out = و { $count } تای دیگر.
transfer-settings-ask = تنظیماتِ فایل جایِ تنظیماتِ شما را بگیرد؟
transfer-settings-type = اگر موافقید بنویسید بله، بعد اینتر.
transfer-settings-no = نه، مالِ خودم بمانَد
transfer-settings-yes = بله، عوض شود
transfer-settings-kept = تنظیماتِ شما عوض نشد.
transfer-settings-replaced = تنظیمات عوض شد.
error-file-exists = { $path } از قبل هست: نامِ تازه‌ای انتخاب کنید
error-not-an-export = { $path } فایلِ خروجیِ این برنامه نیست، یا ناقص است
error-export-newer = { $path } مالِ نسخه‌ی تازه‌تری است: اول برنامه را به‌روز کنید
error-export-points-outside = بخشی از { $path } به بیرون از پوشه‌ی شما اشاره می‌کند، پس چیزی اضافه نشد
error-export-too-large = { $path } زیادی بزرگ است: حداکثر { $most } مگابایت، { $unpacked } مگابایت پس از باز شدن، و { $count } فایل
error-file-gone = آن فایل خوانده نمی‌شود: دوباره انتخابش کنید
error-reviews-not-kept = بازی‌ها وارد شد، اما مرورهایشان ذخیره نشد
error-home-too-large = این بازی‌ها در یک فایلِ خروجی جا نمی‌شوند
error-entry-damaged = { $path } خراب است
error-entry-too-large = { $path } بیش از { $most } مگابایت است
error-notes-damaged = در { $path }، { $count } سطر خراب است، پس شاید تمرین وضعیتی را تکرار کند یا جا بیندازد
