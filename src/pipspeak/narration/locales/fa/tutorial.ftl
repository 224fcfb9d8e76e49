### Model-written. The notes for translators are in the English file.

tutorial-welcome = آموزش. هر مرحله منتظرِ شما می‌مانَد. تکرار با { $again }، پرش با { $skip }، خروج با { $leave }.
tutorial-keys = تکرارِ این مرحله با { $again }، پرش با { $skip }، مرحله‌ی قبل با { $earlier }، خروج با { $leave }.
tutorial-not-now = این کلید برای بعد است: { $job }.
tutorial-other-move = حرکتِ درستی است، ولی نه در این مرحله.

tutorial-browse = هر مهره دو عدد دارد. چند مهره در دست دارید و باید همه را بگذارید.
tutorial-browse-task = سه بار کلیدِ { $next } را بزنید تا مهره‌هایتان را بشنوید.
tutorial-browse-done = آفرین. کلیدِ { $previous } برعکس می‌رود.

tutorial-hand = به نقطه‌های روی مهره خال می‌گویند.
tutorial-hand-task = { $hand } را بزنید تا همه‌ی دست و جمعِ خال‌ها را بشنوید.
tutorial-hand-done = آفرین.

tutorial-lead = هر کس بزرگ‌ترین جفت را دارد، راند را با هر مهره‌ای که بخواهد شروع می‌کند. شما { $t66 } دارید، پس شروع با شماست.
tutorial-lead-task = با کلیدِ { $next } مهره‌ای انتخاب کنید و { $play } را بزنید.
tutorial-lead-done = خط با این مهره شروع شد.

tutorial-ends = راندِ تازه‌ای است و آوا شروع کرده. خطِ مهره‌ها دو سر دارد، چپ و راست.
tutorial-ends-task = { $ends } را بزنید تا دو سر را بشنوید.
tutorial-ends-done = سرِ چپ 3 است و سرِ راست 5.

tutorial-fit = اگر یکی از عددهای مهره با یک سر برابر باشد، مهره جور است و به آن سر می‌خورَد.
tutorial-fit-task = با { $fitting } مهره‌ی جور را پیدا کنید و با { $play } بگذارید.
tutorial-fit-done = دو تا پنج به هم چسبیدند و سرِ راست 1 شد.

tutorial-left = حالا سرها { $t46 } است و شما { $t46 } دارید که به دو سر می‌خورَد.
tutorial-left-task = با { $fitting } پِیدایَش کنید، برای چپ { $left } را بزنید، بعد { $play }.
tutorial-left-done = روی 4 نشست، پس هر دو سر 6 شد.

tutorial-right = دوباره همان وضع. اگر سمت را انتخاب نکنید، بازی می‌پرسد.
tutorial-right-task = { $fitting } را بزنید، بعد { $play }، و برای راست { $right } را بزنید.
tutorial-right-done = این بار هر دو سر 4 شد.

tutorial-double = جفت مهره‌ای است که دو عددش یکی است. سرها { $t35 } است.
tutorial-double-task = { $t55 } را پیدا کنید و بگذارید.
tutorial-double-done = جفت سرها را عوض نمی‌کند.

tutorial-draw = حالا هیچ مهره‌ی جوری ندارید. در هر نوبت می‌توانید یک مهره از بانک بردارید.
tutorial-draw-task = برای برداشتن { $draw } را بزنید.
tutorial-draw-done = این مهره جور نبود، پس نوبتتان تمام شد. اگر بانک خالی باشد، { $draw } پاس می‌دهد.

tutorial-drawn = دوباره شانْسِتان را امتحان کنید.
tutorial-drawn-task = برای برداشتن { $draw } را بزنید.
tutorial-play-drawn-task = اگر مهره‌ای که برداشتید جور باشد، باید همان را بگذارید. { $play } را بزنید.
tutorial-drawn-done = حتی وقتی مهره‌ی جور دارید هم می‌توانید بردارید، با همین قانون.

tutorial-penalty = راند وقتی تمام می‌شود که دستی خالی شود یا کسی نتواند بازی کند. یک مهره برایتان مانده.
tutorial-penalty-task = با { $play } آن را بگذارید.
tutorial-penalty-done = خال‌های مانده در دست امتیازِ منفی است، پس هر چه کمتر بهتر.

tutorial-blank = یک مهره استثناست. گوش کنید این بار آوا چه دارد.
tutorial-blank-task = با { $play } آخرین مهره را بگذارید.
tutorial-blank-done = مهره‌ی { $t00 } خال ندارد، اما اگر تنها در دست بماند 10 امتیازِ منفی دارد.

tutorial-scores = هر کس به 100 برسد حذف می‌شود. آخرین نفر برنده است.
tutorial-scores-task = برای امتیازها { $scores } را بزنید.
tutorial-scores-done = قانون‌ها همین بود.

tutorial-sounds = و در آخر، صداها. معنیِ هر صدا گفته هم می‌شود، پس لازم نیست حفظ کنید.
tutorial-sounds-task = صدای بعدی با کلیدِ { $next }، پایان با { $play }.
tutorial-end = آماده‌ی بازی هستید. در بازی، { $help } کلیدها را می‌گوید و { $hint } راهنمایی می‌کند.

cue-deal = پخشِ مهره‌ها
cue-lead = مهره‌ی شروع
cue-play-left = مهره، سمتِ چپ
cue-play-right = مهره، سمتِ راست
cue-draw = برداشتنِ مهره‌ی جور
cue-lost-turn = برداشتنِ مهره‌ای که جور نیست
cue-pass = پاس
cue-pile-empty = بانک خالی شد
cue-last-tile = یک مهره مانده
cue-your-turn = نوبتِ شما
cue-round-end = پایانِ راند
cue-out = حذفِ بازیکن
cue-win = بُردِ شما
cue-match-lost = بُردِ دیگری
cue-refused = کلید قبول نشد
cue-arrive = آمدنِ دوست
cue-depart = رفتنِ دوست
cue-chat = گفتگو
cue-clock = وقت دارد تمام می‌شود
