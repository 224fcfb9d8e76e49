### Each option of a table as a clause. $value is the option's value.

rules = Rules: { $rules }.
rule-set = double { $value } set
rule-copies = { $value } copies
rule-limit = { $scoring ->
    [race] first to { $value }
   *[penalty] out at { $value }
}
rule-hand = hands of { $value }
rule-draw = { $value ->
    [until] draw until a tile fits
    [none] no drawing
   *[one] draw one tile a turn
}
rule-free_draw = { $value ->
    [false] draw only when nothing fits
   *[true] draw even when a tile fits
}
rule-teams = in { $value } teams
rule-team_out = { $value ->
    [all] a whole team must empty its hands
   *[first] one empty hand ends the round
}
rule-scoring = { $value ->
    [race] the round's winner scores
   *[penalty] pips left count against you
}
rule-lead = { $value ->
    [winner] the round's winner leads the next
    [rotate] the lead goes round the table
   *[double] the highest double leads
}
rule-game = { $value ->
    [fives] All Fives
    [train] Mexican Train
   *[line] the line game
}
# In place of the rules of drawing, when the whole set is dealt.
rules-no-pile = no pile with { $count } players
