### Model-written. The notes for translators are in the English file.

listening-speed = { $speed } کلمه در دقیقه
listening-now = { $speed } کلمه در دقیقه.
listening-fastest = تندتر از { $speed } نمی‌شود.
listening-slowest = کُندتر از { $speed } نمی‌شود.
listening-faster = تندتر
listening-slower = کُندتر
listening-measure = سنجشِ سرعتِ شنیدن
listening-offer = یک چیزِ دیگر. ربات‌ها اگر سرعتِ صفحه‌خوانِ شما را بدانند، پابه‌پای آن بازی می‌کنند.
listening-tip = ربات‌ها می‌توانند پابه‌پای صفحه‌خوانِ شما بازی کنند. سنجشِ سرعت در تنظیمات است، با { $table }.
listening-tip-page = ربات‌ها می‌توانند پابه‌پای صفحه‌خوانِ شما بازی کنند. سنجشِ سرعت در تنظیمات است.
listening-how = با { $play } متنِ کوتاهی شروع می‌شود. همین که «تمام شد» را شنیدید، دوباره بزنید. رد شدن با { $leave }.
listening-how-page = دکمه را بزنید تا متنِ کوتاهی بشنوید. همین که «تمام شد» را شنیدید، دوباره بزنید.
listening-button = شروع یا پایان
listening-sample = راندِ 12. امتیازها: 45، 62، 78. یک ربات با 6 6 شروع کرد. بعدی 6 4، راست. دو سر 6 4. سومی پاس داد. شما 4 2، راست. دو سر 6 2. اولی 2 5، راست. بعدی 6 1، چپ. دو سر 1 5. دیگر کسی نمی‌تواند بازی کند، و راند تمام شد.
listening-too-soon = متن هنوز تمام نشده بود، پس چیزی عوض نشد. دوباره با { $play }.
listening-too-soon-page = متن هنوز تمام نشده بود، پس چیزی عوض نشد. دوباره دکمه را بزنید.
listening-never = کلیدی نزدید، پس چیزی عوض نشد. دوباره با { $play }.
listening-never-page = دکمه را نزدید، پس چیزی عوض نشد. دوباره دکمه را بزنید.
listening-later = بعداً می‌توانید در تنظیمات آن را بسنجید.
listening-turn = این هم یک نوبت با همین سرعت.
listening-done = خوب است
listening-again = سنجشِ دوباره
