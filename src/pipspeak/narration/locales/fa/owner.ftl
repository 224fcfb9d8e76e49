## What a server's owner is told of the club's database

club-made = باشگاهِ تازه‌ای در { $path } ساخته شد.

error-no-database = در { $path } باشگاهی نیست: PIPSPEAK_HOME یا --database را مثلِ سِروِرِ آن تنظیم کنید
error-database-away = پایگاهِ داده‌ی باشگاه در { $path } جواب نمی‌دهد: { $why }
error-database-file-damaged = { $path } خالی یا خراب شده: سِروِرهایش را متوقف کنید، آن را با فایل‌هایِ wal و shm جایِ دیگری ببرید، و pipspeak club restore را اجرا کنید
error-database-file-lost = { $path } نیست، ولی فایلِ wal آن مانده: آن را سرِ جایش بگذارید، یا فایل‌هایِ wal و shm را جایِ دیگری ببرید و pipspeak club restore را اجرا کنید
error-database-damaged = در { $path } فقط بخشی از یک باشگاه هست: پایگاهِ داده‌ی خالی بسازید، و pipspeak club restore را رویِ آن اجرا کنید
error-database-encoding = کدگذاریِ { $path } { $encoding } است، که هر نامی را نگه نمی‌دارد: پایگاهِ داده‌ای با UTF8 بسازید، و اگر حسابی هست، با pipspeak club backup و restore منتقل کنید
error-database-at-sign = آدرسِ پایگاهِ داده یک علامتِ اَت اضافه دارد: در رمز، آن را %40 بنویسید
error-not-a-backup = { $path } پشتیبانِ باشگاه نیست: فایلی بدهید که pipspeak club backup ساخته و فشرده نیست
error-backup-damaged = { $path } خراب است، پس چیزی برگردانده نشد: پشتیبانِ دیگری بدهید
error-backup-newer = { $path } را نسخه‌ی تازه‌تری از برنامه ساخته: این نسخه را به‌روز کنید
error-backup-in-use = { $path } هنگامِ خواندن تغییر کرد، پس چیزی برگردانده نشد: سِروِرش را متوقف کنید، یا از آن پشتیبان بگیرید
error-backup-unsound = { $path } پس از نوشتن سالم خوانده نشد، پس نگه داشته نشد: دیسکِ دیگری انتخاب کنید
error-no-scratch-space = پشتیبان در پوشه‌ی موقت کپی نشد، چون { $cause }: TMPDIR را رویِ پوشه‌ی دیگری بگذارید
