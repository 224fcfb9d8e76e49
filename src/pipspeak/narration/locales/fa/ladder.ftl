### Model-written. The notes for translators are in the English file.

menu-ladder = نردبان
kind-ladder = نردبان
command-ladder = بازی با حریفِ بَعدیِ نردبان
flag-bots-of-ladder = حریفی که قبلاً بُرده‌اید، به جایِ حریفِ بعدی
value-bots-beginner = تازه‌کار
value-bots-casual = تفریحی
value-bots-steady = آرام
value-bots-sharp = زرنگ

rival = { $name }، رباتِ { $level }
rival-beaten = { $rival }: شکست خورده. { $how }
rival-next = { $rival }: حریفِ بَعدیِ شما. { $how }
rival-ahead = { $rival }: هنوز نرسیده‌اید. { $how }
ladder-rivals = حریف‌های نردبان
opening-ladder = نردبان، در برابرِ { $rival }.

plays-beginner = اولین مهره‌ای را که پیدا کُنَد می‌گذارد.
plays-beginner-in-fives = خیلی وقت‌ها امتیاز را نمی‌بیند.
plays-easy = همیشه سنگین‌ترین مهره را می‌گذارد.
plays-easy-in-fives = بیشترین امتیاز را می‌گیرد، و جلوتر را نمی‌بیند.
plays-casual = فقط به دستِ خودش فکر می‌کند، مهره نمی‌شمارد، و زیاد عجله می‌کند.
plays-casual-in-fives = به دستِ خودش فکر می‌کند، نه به امتیازی که شما می‌گیرید.
plays-casual-in-train = فقط دو مهره از زنجیرش را می‌بیند، و گاهی عجله می‌کند.
plays-steady = مهره‌ها را می‌شمارد، ولی یادش می‌رود سرِ چه خالی برداشتید، و گاهی عجله می‌کند.
plays-steady-in-train = زنجیرش را نگه می‌دارد، ولی در زنجیرِ بلند گیج می‌شود.
plays-normal = مهره‌ها را می‌شمارد و برداشتن‌های شما یادش می‌مانَد، ولی جلوتر را نمی‌بیند.
plays-normal-in-train = بلندترین زنجیرش را نگه می‌دارد، و بقیه را جایِ دیگر می‌گذارد.
plays-sharp = تا آخرِ راند را حساب می‌کند، ولی فقط در نصفِ نوبت‌ها.
plays-hard = دستِ شما را حدس می‌زند، و هر حرکت را تا آخر حساب می‌کند.

ladder-up = یک پله بالا رفتید! حریفِ بعدی: { $rival }.
ladder-next = حریفِ بعدی: { $rival }.
ladder-one-win = با یک بُردِ دیگر بالا می‌روید.
ladder-two-wins = با دو بُرد از سه بازی بالا می‌روید.
ladder-complete = همه‌ی حریف‌های نردبان را بُرده‌اید!
ladder-rung = نردبان: پله‌ی { $place } از { $count }، در برابرِ { $rival }.
rating = رتبه { $points }
rating-up = افزایش { $points }
rating-down = کاهش { $points }
rating-level = بدونِ تغییر
rating-over = { $change } در { $count } بازی
rating-rough = تقریبی
rating-fair = نسبتاً دقیق
rating-sure = دقیق
next-match-ladder = بازیِ بعدی با { $play }، مرور با { $hint }، خروج با { $leave }.
next-match-ladder-page = «بازیِ بَعدیِ نردبان» یا «مرورِ بازی» را بزنید.
page-next-ladder-match = بازیِ بَعدیِ نردبان
hints-off-ladder = در نردبان راهنمایی نداریم.
undo-off-ladder = در نردبان نمی‌شود حرکت را پس گرفت.

ladder-ask = بازیِ شما در برابرِ { $rival }، ناتمام است.
ladder-continue = ادامه‌ی همان بازی
ladder-resign = تسلیم، و شروعِ بازیِ تازه
game-resign = تسلیم
game-resign-ask = در این بازی تسلیم می‌شَوید؟ باخت حساب می‌شود.
game-resign-no = نه، بمانَد
game-resign-yes = بله، تسلیم
resigned = تسلیم شُدید.
outcome-resigned = { $name } تسلیم شد.
outcome-resigned-you = تسلیم شُدید.

error-ladder-unfinished = یک بازیِ دیگرِ نردبان ناتمام است: آن را در «ادامه» پیدا کنید
error-rung-skipped = نردبانِ این بازی { $value } ندارد: { $allowed } را امتحان کنید
error-rung-not-reached = هنوز به این حریف نرسیده‌اید: اول رباتِ { $level } را شکست بدهید
