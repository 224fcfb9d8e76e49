### Model-written. The notes for translators are in the English file.

train-yours = قطارتان
train-mexican = مکزیکی
train-of = قطارِ { $name }
train-own = قطارِ خودش
train-station = ایستگاهِ { $number }.
train-heading = ایستگاهِ { $number }
train-laid = { $name } { $tile } گذاشت، { $train }.
train-laid-you = { $tile } گذاشتید، { $train }.
train-laid-brief = { $name } { $tile }، { $train }.
train-laid-brief-you = { $tile }، { $train }.
train-again = باز هم نوبتِ شما.
train-again-no-fit = باز هم نوبتِ شما، مهره‌ی جور ندارید.

train-marked = { $train } نشان‌دار شد، سرش { $number }.
train-unmarked = نشان پاک شد.
train-must-cover = جفتِ { $number } روی { $train } باید پوشانده شود.
train-covered = پوشانده شد.
train-no-cover = جفتِ { $number } پوشاندن نمی‌خواهد.

train-tip-plain = { $train } { $number }
train-tip-marked = { $train } { $number }، نشان‌دار
train-tip-waiting = { $train } جفتِ { $number }
train-whose-yours = قطارتان
train-whose = { $name }
train-tips = { $names } { $number }
train-is-marked = نشان‌دار
train-cover = جفتِ { $number } را روی { $train } بپوشانید.

train-cover-first = اول جفتِ { $number } را روی { $train } بپوشانید.
train-closed = { $count ->
    [one] { $tile } فقط به قطارِ { $names } می‌خورَد، که بسته است.
   *[other] { $tile } فقط به قطارهای بسته می‌خورَد: { $names }.
}

train-run = زنجیرِ { $count } تایی: { $tiles }.
train-long-run = زنجیرِ { $count } تایی، که شاید بلندترین نباشد: { $tiles }.
train-left-over = باقی‌مانده: { $tiles }، با { $points } امتیاز.
train-none-over = چیزی باقی نمی‌مانَد.
train-no-run = زنجیری نیست: خالِ { $number } ندارید.
run-offer = دو بار { $hand } بلندترین زنجیرتان را می‌گوید.
run-offer-page = دکمه‌ی «بلندترین زنجیر» قطارتان را می‌چیند.
button-run = بلندترین زنجیر
button-run_tile = بعدی در زنجیر
run-key-offer = مهره‌ی بعدی در زنجیر با { $run_tile }.
run-not-here = زنجیر فقط در قطارِ مکزیکی است.
run-tile = { $tile }، زنجیر { $place }
run-spare = { $tile }، اضافی
run-gains = { $tiles } به زنجیرتان اضافه شد.
run-changed = زنجیرتان حالا { $count ->
    [one] فقط { $tile } است
   *[other] { $count } مهره دارد، از { $tile }
}.
run-gone = دیگر زنجیری ندارید.
