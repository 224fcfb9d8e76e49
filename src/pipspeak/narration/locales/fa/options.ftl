### Model-written. The notes for translators are in the English file.

field-game = بازی
value-game-line = بازیِ خطی
value-game-fives = مضربِ پنج
value-game-train = قطارِ مکزیکی
flag-game = بازی: خطی، مضربِ پنج یا قطارِ مکزیکی
value-hand-unset = خودکار
field-lead = شروعِ راند
value-lead-double = با بزرگ‌ترین جفت
value-lead-winner = با برنده‌ی راندِ قبل
value-lead-rotate = نوبتی
flag-lead = چه کسی هر راند را شروع می‌کند
value-rules-latin = دو به دو، لاتین

error-not-in-game = { $game } گزینه‌ی «{ $option }» را ندارد: آن را ننویسید، یا { $nearest } را امتحان کنید
error-too-many-players = { $game } حداکثر { $seats } بازیکن دارد: { $nearest } را امتحان کنید
error-must-lead-highest = این راند باید با بزرگ‌ترین مهره‌ی پخش‌شده شروع شود
error-end-closed = آن سر باز نیست
error-train-closed = آن قطار برای صندلیِ { $seat } باز نیست
error-must-cover = اول باید جفتِ روی قطارِ دیگر پوشانده شود
