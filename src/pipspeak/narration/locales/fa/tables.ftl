## What a shared table refuses.

error-too-few-seats = { $count } نفر نشسته‌اند: برای هر کدام یک جا نگه دارید، یا اول یکی تماشاچی شود
error-game-too-new = این نسخه بازیِ آن میز را ندارد: برنامه را به‌روز کنید، یا لینک را در مرورگر باز کنید
error-chat-waits = گفتگو زیاد شد: پیامِ شما کمی بعد فرستاده می‌شود
error-too-much-unsent = { $most } پیام هنوز در صف است: بعد از فرستاده شدنشان دوباره امتحان کنید

## What the server says for a client that has no words of its own for it.

released-master = حالا { $name } میزبان است.
released-placed = { $name } به تیمِ دیگری می‌رود.
released-usual = قانون‌های معمول.
