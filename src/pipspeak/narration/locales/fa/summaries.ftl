### Model-written. The notes for translators are in the English file.

summary-played = { $count } نفر { $count ->
    [1] گذاشت
   *[other] گذاشتند
}
summary-missed = { $count } نفر { $count ->
    [1] نگذاشت
   *[other] نگذاشتند
}
summary-last-tiles = تک‌مهره: { $names }.
summary-many = { $count } نفر
summary-you = { $points ->
    [0] جمعِ شما
   *[other] شما { $points } امتیاز، جمع
} { $total }، رتبه‌ی { $place }.
summary-you-out = شما { $points } امتیاز، جمع { $total }: حذف شُدید.
summary-leader = اول: { $name }، { $total }.
summary-out = حذف: { $names }.
summary-close = نزدیکِ حذف: { $names }.

others-offer = برای حرفِ کمتر، «حرکت‌های دیگران» در تنظیمات حالتِ خلاصه دارد.
field-others = حرکت‌های دیگران
value-others-all = همه
value-others-summary = خلاصه
flag-others = حرکت‌های دیگران همه گفته شود، یا فقط صدا و یک خلاصه
field-first_fit = در نوبتِ شما مهره‌ی جور انتخاب شود
flag-first_fit = در نوبتِ شما اولین مهره‌ی جور گفته و انتخاب شود
