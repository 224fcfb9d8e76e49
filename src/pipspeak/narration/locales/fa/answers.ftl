### Model-written. The notes for translators are in the English file.

browsed = { $tile }، { $fit }
no-line = خط خالی است.
line-part = { $tiles }. بخشِ { $place } از { $count }.
hand = { $tiles }. { $pips ->
    [0] بدونِ خال
   *[other] جمعاً { $pips } خال
}.
hand-lone-blank = { $tiles }. چون تنهاست، { $value } حساب می‌شود.
no-tiles = مهره‌ای ندارید.
none-fits = مهره‌ی جور ندارید.
none-bears = خالِ { $number } ندارید.
counts = مهره‌ها: { $held }. بانک { $pile ->
    [0] خالی
   *[other] { $pile }
}.
counts-no-pile = مهره‌ها: { $held }.
scores-penalty = امتیازِ منفی: { $scores }. حذف در { $limit }.
scores-race = امتیازها: { $scores }. تا { $limit }.
round-over = راند تمام شده.
match-over = بازی تمام شده.

side-left = چپ.
side-right = راست.
side-question = چپ می‌شود { $left }، راست { $right }. { $left_key } یا { $right_key }؟
cancelled = لغو شد.

refused-does-not-fit = { $tile } به { $ends } نمی‌خورَد.
refused-must-play-drawn = باید همان { $drawn } را بگذارید.
refused-must-lead = اول یک مهره بگذارید.
refused-must-play = مهره‌ی جور دارید، باید بگذارید.
refused-pile-empty = بانک خالی است، و مهره‌ی جور دارید.
refused-no-drawing = برداشتن نداریم، و مهره‌ی جور دارید.
refused-not-held = { $tile } را ندارید.
refused-must-draw = باید بردارید.
then-draw = برداشتن با { $draw }.
then-pass = پاس با { $draw }.
unused-key = این کلید کاری ندارد.
one-moment = یک لحظه.
key-held = کلید را نگه داشته‌اید.
paste-refused = اینجا نمی‌شود متن چسباند.

history-start = پیامِ قدیمی‌تری نیست.
history-end = پیامِ تازه‌تری نیست.
line-end = پایانِ خط.

learn-on = حالتِ یادگیری: هر کلید فقط کارش را می‌گوید. پایان با { $learn }.
learn-job = { $job }
learn-leave = { $job }. پایانِ یادگیری با { $learn }.
learn-off = حالتِ یادگیری خاموش.
key-list = کلیدها. بعدی با { $next }، برگشت با { $leave }.
key-line = { $keys }: { $job }.
menu-item = { $item }، { $place } از { $count }
menu-keys = بعدی با { $next }، انتخاب با { $play }، برگشت با { $leave }.
key-list-closed = فهرستِ کلیدها بسته شد.
back = برگشت.

left-saved = بازی ذخیره شد.
goodbye = خداحافظ.
leave-unsaved = این بازی ذخیره نشده. برای خروج دوباره { $leave } را بزنید.
not-saving = ذخیره در { $path } نشد: { $cause }. بازی ادامه دارد.
saving-again = دوباره ذخیره می‌شود.
cut-line = سطرِ { $line } ناقص بود و کنار گذاشته شد.

volume = بلندیِ صدا { $volume }.
sound-off = صداها خاموش است.
output-now = خروجی: { $mode }.
notice-no-voice = گوینده‌ای پیدا نشد، پس فقط متن.
notice-no-reader = صفحه‌خوان جواب نمی‌دهد، پس فقط متن.
notice-speech-failed = گفتار از کار افتاد، پس فقط متن.
notice-no-sound = دستگاهِ صدا پیدا نشد، پس صداها پخش نمی‌شود.
notice-no-voice-or-sound = گوینده و دستگاهِ صدا پیدا نشد، پس فقط متن.
notice-reader-on = پیپ‌اسپیک با صفحه‌خوانِ شما حرف می‌زند.
notice-no-language = این گوینده زبانِ شما را ندارد. انگلیسی با { $key }.
way-back = { $key }: انگلیسی.
language-now = فارسی.

entry-typed = نوشتید { $text }
entry-pasted = چسباندید: { $text }
entry-deleted = { $character } پاک شد
entry-so-far = تا اینجا: { $text }. تأیید با اینتر، لغو با اِسکیپ.
entry-empty = هیچ
entry-full = دیگر جا ندارد.

board-shown = صفحه‌ی بازی نشان داده شد.
board-hand = دستِ شما (* جور است)
board-seats = امتیازها (تعدادِ مهره)
board-seat = { $score } ({ $tiles })
board-seat-out = { $score } حذف
board-more = ... { $count } تایِ دیگر ...
