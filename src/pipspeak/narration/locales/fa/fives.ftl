### Model-written. The notes for translators are in the English file.

fives-ends = { $ends }. جمع { $count }.
fives-tip-plain = { $end } { $number }
fives-tip-double = { $end } جفتِ { $number }
fives-tip-empty = { $end } { $number } خالی
fives-both-empty = بالا و پایین { $number } خالی
fives-lone-spinner = جفتِ { $number }
fives-scores = با { $points } امتیاز
fives-count = جمع { $points }
fives-scores-at = { $points }
fives-points-at = { $end } { $points } امتیاز
fives-spinner = چهارراهِ { $number }.
fives-spinner-opens = چهارراهِ { $number } باز شد.
fives-lead = شروع
fives-heading = جمع { $count }
fives-heading-spinner = جمع { $count }، چهارراهِ { $number }
