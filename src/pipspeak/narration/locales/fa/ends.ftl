### Model-written. The notes for translators are in the English file.

end-left = چپ
end-right = راست
end-up = بالا
end-down = پایین
laid = { $name } { $tile } گذاشت، { $end }.
laid-you = { $tile } گذاشتید، { $end }.
laid-brief = { $name } { $tile } { $end }.
laid-brief-you = { $tile } { $end }.
scores-now = { $points } امتیاز.
scores-now-you = { $points } امتیاز.
scores-now-brief = { $points } امتیاز.
scores-now-brief-you = { $points } امتیاز.
scores-to = { $points } امتیاز، جمع { $total }.
scores-to-you = { $points } امتیاز، جمع { $total }.
scores-to-brief = { $points } امتیاز، جمع { $total }.
scores-to-brief-you = { $points } امتیاز، جمع { $total }.
turn-stuck-brief = ندارید.
fits-ends = به { $ends } می‌خورَد
fits-somewhere = جور است
end-question = کجا؟
end-choice = { $end }، سرِ { $number } باز
refused-not-there = { $tile } به { $end } نمی‌خورَد.
refused-must-lead-highest = باید با { $lead } شروع کنید.
lead-forced = شروع با شما: { $tile } را بگذارید.
hand-with-blank = { $tiles }. جمعاً { $value } امتیاز، چون جفتِ صفر برابرِ 10 است.
summary-more = و همچنین { $count } نفرِ دیگر
summary-scored-to = { $name } { $number }، جمع { $total }
summary-scored = امتیاز گرفتند: { $scores }.

arm = { $label }، با { $tiles }
arm-of = { $item }. بخشِ { $place } از { $count }.
board-ends = سرها { $ends }
board-heading = راندِ { $round }    { $table }    بانک { $pile }

field-tile_scores = گُفتنِ امتیازِ هر مهره در مضربِ پنج
flag-tile_scores = در مضربِ پنج، امتیازِ هر مهره گفته شود

cue-score = امتیاز در مضربِ پنج
cue-spinner = چهارراه گذاشته یا باز شد
cue-marker-on = قطاری نشان‌دار شد
cue-marker-off = نشانِ قطاری پاک شد
cue-must-cover = جفتی باید پوشانده شود
cue-covered = جفت دیگر پوشاندن نمی‌خواهد
