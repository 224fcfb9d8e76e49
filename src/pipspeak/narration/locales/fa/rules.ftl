### Model-written. The notes for translators are in the English file.

rules = قانون‌ها: { $rules }.
rule-set = مهره‌ها تا جفتِ { $value }
rule-copies = در { $value } سِری
rule-limit = { $scoring ->
    [race] بُرد در { $value }
   *[penalty] حذف در { $value }
}
rule-hand = هر نفر { $value } مهره
rule-draw = { $value ->
    [until] برداشتن تا رسیدن به مهره‌ی جور
    [none] بدونِ برداشتن
   *[one] برداشتنِ یک مهره در هر نوبت
}
rule-free_draw = { $value ->
    [false] برداشتن فقط وقتی مهره‌ی جور ندارید
   *[true] برداشتنِ آزاد
}
rule-teams = در { $value } تیم
rule-team_out = { $value ->
    [all] همه‌ی تیم باید دستش را خالی کند
   *[first] اولین دستِ خالی راند را تمام می‌کند
}
rule-scoring = { $value ->
    [race] برنده‌ی راند امتیاز می‌گیرد
   *[penalty] خال‌های مانده امتیازِ منفی است
}
rule-lead = { $value ->
    [winner] برنده‌ی راند، راندِ بعد را شروع می‌کند
    [rotate] شروعِ راند نوبتی است
   *[double] بزرگ‌ترین جفت شروع می‌کند
}
rule-game = { $value ->
    [fives] مضربِ پنج
    [train] قطارِ مکزیکی
   *[line] بازیِ خطی
}
rules-no-pile = بدونِ بانک با { $count } بازیکن
