### All Fives. The count is the sum of the ends, and the spinner is the double that branches.

fives-ends = { $ends }. Count { $count }.
fives-tip-plain = { $end } { $number }
fives-tip-double = { $end } double { $number }
# An arm of the spinner with no tile on it, which counts nothing.
fives-tip-empty = { $end } { $number } empty
fives-both-empty = up and down { $number } empty
fives-lone-spinner = double { $number }
fives-scores = scores { $points }
fives-count = count { $points }
# For each end where a tile scores: "scores 10 left, 5 up".
# It ends in a word, since a place in a list may follow.
fives-scores-at = scores { $points }
fives-points-at = { $points } { $end }
fives-spinner = Spinner { $number }.
fives-spinner-opens = Spinner { $number } opens.
fives-lead = Lead
fives-heading = Count { $count }
fives-heading-spinner = Count { $count }, spinner { $number }
