### Model-written. The notes for translators are in the English file.

menu-friends = بازی با دوستان
friends-open = باز کردنِ میز
friends-clipboard = ورود با لینکِ کپی‌شده
friends-join = ورود با نِوِشتَنِ لینک یا کد
friends-watch = تماشای یک میز
friends-type-name = دوستان شما را چه صدا کنند؟ نامتان را بنویسید و اینتر بزنید.
friends-type-link = لینک را بنویسید یا بچسبانید، و اینتر بزنید.
friends-type-code = لینک، یا کدِ میزی در { $server } را بنویسید یا بچسبانید، و اینتر بزنید.
friends-start = باز کردن: { $players } نفره، با رباتِ { $bots } در جاهای خالی

friends-who = چه کسانی بتوانند بیایند؟
friends-computer = فقط همین کامپیوتر
friends-network = همین وای‌فای یا شبکه
friends-server = هر کس که لینک دارد، از راهِ { $server }
friends-first-server = هر کس که لینک دارد، از راهِ یک سِروِر
friends-other-server = سِروِرِ دیگر
friends-type-server = آدرسِ سِروِر را بنویسید و اینتر بزنید.
friends-that = این

friends-connecting = در حالِ اتصال.
friends-still-connecting = در حالِ اتصال. لغو با { $leave }.

friends-continue = { $when }، { $count ->
    [0] میزِ دوستانه
   *[other] با { $names }
}
friends-continue-watched = { $when }، تماشای { $count ->
    [0] میزِ دوستانه
   *[other] بازیِ { $names }
}
friends-hosted-playing = { $when }، میزِ خودتان{ $count ->
    [0] {""}
   *[other] {" "}با { $names }
}
friends-hosted-between = { $when }، میزِ خودتان{ $count ->
    [0] {""}
   *[other] {" "}با { $names }
}، بینِ دو بازی
friends-hosted-kept = { $when }، میزِ خودتان، تا بازیِ آخر به { $names } برسد

error-code-needs-server = هنوز سِروِری نمی‌شناسیم، پس کد کافی نیست: لینکِ کامل را بدهید
error-answers-damaged = { $path } خوانده نشد، چون { $cause }: لینکِ کامل یا آدرسِ سِروِر را دوباره بدهید
error-no-invitation-copied = لینکِ دعوتی کپی نشده: اول لینکِ دوستتان را کپی کنید
error-no-clipboard = متنِ کپی‌شده خوانده نشد: ورود با نِوِشتَنِ لینک را انتخاب کنید و آنجا بچسبانید
error-no-network = این کامپیوتر به شبکه‌ای وصل نیست: اول وصلش کنید
error-no-table-to-rejoin = میزی برای برگشتن نیست: لینکی را که دوستتان فرستاده بدهید
