### Fewer words: the summary of a skip or of others' moves, and the settings for them.

summary-played = { $count } played
summary-missed = { $count } missed
summary-last-tiles = One tile left: { $names }.
summary-many = { $count } others
summary-you = { $points ->
    [0] Total
   *[other] Plus { $points }, total
} { $total }, place { $place }.
summary-you-out = Plus { $points }, total { $total }: you are out.
summary-leader = Best: { $name }, { $total }.
summary-out = Out: { $names }.
summary-close = Nearly out: { $names }.

others-offer = For fewer words, the setting "Others' moves" has a summary.
field-others = Others' moves
value-others-all = all
value-others-summary = summary
flag-others = whether others' moves are all told, or are sounds and one summary
field-first_fit = Your turn selects a tile that fits
flag-first_fit = have your turn name and select the first tile that fits
