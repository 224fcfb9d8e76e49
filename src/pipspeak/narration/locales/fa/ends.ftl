### Model-written. The notes for translators are in the English file.

end-left = چپ
end-right = راست
end-up = بالا
end-down = پایین
laid = { $name } { $tile } را سمتِ { $end } گذاشت.
laid-you = { $tile } را سمتِ { $end } گذاشتید.
laid-brief = { $name } { $tile } { $end }.
laid-brief-you = { $tile } { $end }.
scores-now = { $name } { $points } امتیاز گرفت.
scores-now-you = { $points } امتیاز گرفتید.
scores-now-brief = { $points } امتیاز.
scores-now-brief-you = { $points } امتیاز.
turn-stuck-brief = ندارید.
fits-ends = می‌خورَد به { $ends }
fits-somewhere = می‌خورَد
end-question = کجا؟
end-choice = { $end }، سرِ تازه { $number }
refused-not-there = { $tile } به { $end } نمی‌خورَد.
refused-must-lead-highest = باید با { $lead } شروع کنید.
lead-forced = شروع با شما: { $tile } را بگذارید.
hand-with-blank = { $tiles }. { $value } امتیاز، چون جفتِ صفر 10 حساب می‌شود.
summary-more = و { $count } نفرِ دیگر
summary-scored = امتیاز گرفتند: { $scores }.

arm = { $label }: { $tiles }
arm-of = { $item }. { $place } از { $count }.
board-ends = سرها { $ends }
board-heading = راندِ { $round }    { $table }    بانک { $pile }

field-tile_scores = گُفتنِ امتیازِ هر مهره در مضربِ پنج
flag-tile_scores = در مضربِ پنج، امتیازِ هر مهره گفته شود

cue-score = امتیاز در مضربِ پنج
cue-spinner = چهارراه گذاشته یا باز شد
cue-marker-on = قطاری نشان خورد
cue-marker-off = نشانِ قطاری برداشته شد
cue-must-cover = جفتی باید پوشانده شود
cue-covered = جفت دیگر پوشاندن نمی‌خواهد
