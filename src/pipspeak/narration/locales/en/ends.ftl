### What the games with several ends share. $end is an end's name, such as "up" or "your train".
### In a play, $tile is said as it comes to lie, so its last number is the one left open.

end-left = left
end-right = right
end-up = up
end-down = down
laid = { $name } plays { $tile } { $end }.
laid-you = You play { $tile } { $end }.
laid-brief = { $name } { $tile } { $end }.
laid-brief-you = { $tile } { $end }.
scores-now = Scores { $points }.
scores-now-you = You score { $points }.
scores-now-brief = Plus { $points }.
scores-now-brief-you = Plus { $points }.
# With the total of the side that scored.
scores-to = Scores { $points }, total { $total }.
scores-to-you = You score { $points }, total { $total }.
scores-to-brief = Plus { $points }, total { $total }.
scores-to-brief-you = Plus { $points }, total { $total }.
turn-stuck-brief = No fit.
fits-ends = fits { $ends }
fits-somewhere = fits
end-question = Where?
# It ends in a word, since its place in the list follows.
end-choice = { $end }, leaves { $number } open
refused-not-there = { $tile } does not fit { $end }.
refused-must-lead-highest = You must lead { $lead }.
lead-forced = Your lead: play { $tile }.
hand-with-blank = { $tiles }. Worth { $value }, as the double blank counts 10.
summary-more = and another { $count }
summary-scored-to = { $name } { $number }, total { $total }
summary-scored = Scored: { $scores }.

## The whole table, an arm or a train at a time

arm = { $label }, with { $tiles }
arm-of = { $item }. Part { $place } of { $count }.
board-ends = Ends { $ends }
board-heading = Round { $round }    { $table }    Pile { $pile }

## The setting that leaves the adding to the player

field-tile_scores = All Fives tells what a tile would score
flag-tile_scores = in All Fives, tell what a tile would score

## The sounds

cue-score = A score in All Fives
cue-spinner = The spinner is laid, or opens
cue-marker-on = A train is marked
cue-marker-off = A marker comes off
cue-must-cover = A double needs a cover
cue-covered = A double needs a cover no more
