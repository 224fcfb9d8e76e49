### What happens at the table. Players hear these hundreds of times: cut every spare word.
### A message about a player has a "-you" form for the listener.
### A "-brief" form is for practised players. Keep digits ASCII.

## Names and lists

you = you
your-team = your team
team-of = { $name }'s team
default-name = Player
numbered-name = { $name } { $number }
name-number = { $name } { $number }
name-number-out = { $name } { $number } out
# Parts a name that ends in a digit from a score or a tile: "Sam 2 on 30".
after-numbered-name = on
list-comma = ,{" "}
list-and = { $first } and { $last }
list-or = { $first } or { $last }

## The bots' names. Choose ones that the voice says clearly and that do not sound alike.

bot-ava = Ava
bot-kian = Kian
bot-lena = Lena
bot-omid = Omid
bot-babak = Babak
bot-shirin = Shirin
bot-farhad = Farhad
bot-niloo = Niloo
bot-rostam = Rostam
bot-golnaz = Golnaz
bot-soheil = Soheil
bot-mehdi = Mehdi
bot-laleh = Laleh
bot-yousef = Yousef
bot-sepehr = Sepehr
bot-hooshang = Hooshang
bot-cyrus = Cyrus
# Some of these are on the ladder, and only older records have the rest.
bot-nora = Nora
bot-ivan = Ivan
bot-mina = Mina
bot-theo = Theo
bot-sara = Sara
bot-yuki = Yuki
bot-hugo = Hugo
bot-roya = Roya
bot-emil = Emil
bot-dina = Dina
bot-reza = Reza
bot-paul = Paul

## The start of a match

against = Against { $names }.
players = Players: { $names }.
player-count = { $count } players.
partners = { $count ->
    [one] Your partner is { $names }.
   *[other] Your partners are { $names }.
}
team = Team: { $names }.
bots-of-level = { $count ->
    [one] { $names } is the { $level } bot.
   *[other] { $names } are { $level } bots.
}
help-offer = { $key } for keys.
dealt = Round { $round }. Your hand: { $hand }.
dealt-brief = Round { $round }, hand: { $hand }.
dealt-no-hand = Round { $round }.

## Turns

lead = { $name }'s lead.
lead-you = Your lead.
turn = { $name }'s turn.
turn-you = Your turn.
turn-no-fit = Your turn, nothing fits.
turn-drawn = Your turn: play { $tile }.
# Brief play messages leave the ends out, so they are said here.
turn-brief = You on { $ends }.
turn-no-fit-brief = No fit on { $ends }.

## Moves. $side is "left" or "right".

led = { $name } leads { $tile }.
led-you = You lead { $tile }.
played = { $name } plays { $tile } { $side }. Ends { $ends }.
played-you = You play { $tile } { $side }. Ends { $ends }.
# For a double, which leaves the ends as they were, and for the tile that ends the round.
played-plain = { $name } plays { $tile } { $side }.
played-plain-you = You play { $tile } { $side }.
played-brief = { $name } { $tile } { $side }.
played-brief-you = { $tile } { $side }.
last-tile = { $name } has one tile.
last-tile-you = You have one tile.
last-tile-brief = One left.
last-tile-brief-you = One left.
emptied = { $name } has no tiles.
emptied-you = You have no tiles.
# The drawn tile fits, and will be played next.
drew = { $name } draws{ $count ->
    [1] {""}
   *[other] {" "}{ $count } tiles
}.
drew-brief = { $name } draws{ $count ->
    [1] {""}
   *[other] {" "}{ $count }
}.
# The drawn tile does not fit, so the turn is lost.
drew-no-fit = { $name } draws{ $count ->
    [1] {""}
   *[other] {" "}{ $count } tiles
}, no fit.
drew-no-fit-brief = { $name } misses{ $count ->
    [1] {""}
   *[other] {" "}{ $count }
}.
# $fit is one of the four "fits" phrases, and speaks of the last tile drawn.
you-drew = You draw { $tiles }{ $count ->
    [1] ,
   *[other] . The last:
} { $fit }.
you-drew-brief = { $tiles }, { $fit }.
fits-left = fits left
fits-right = fits right
fits-both = fits both
fits-neither = no fit
passed = { $name } passes.
passed-you = You pass.
pile-emptied = Pile empty.

## The end of a round

finished = { $name } ends the round.
finished-you = You end the round.
blocked = Round blocked.
held = { $name } holds { $tiles }.
held-you = You hold { $tiles }.
held-penalty = { $name } holds { $tiles }. Plus { $points }, total { $total }.
held-penalty-you = You hold { $tiles }. Plus { $points }, total { $total }.
lone-blank = a lone { $tile }
scored = Plus { $points } for { $side }, total { $total }.
# For a total that the round did not change.
stays = { $name } stays on { $total }.
stays-you = You stay on { $total }.
stays-team = Still { $total } for { $team }.
no-points = No points.
scores-brief = Scores: { $scores }.
out = { $name } is out.
out-you = You are out.
out-team = Out: { $team }.
out-many = Out: { $names }.
out-many-you = Out: { $names }.
final-place = Your place: { $place } of { $count }.
outcome-walked-out = { $name } walked out.
outcome-walked-out-you = You walked out, so it counts as a loss.
outcome-stand-in = A bot played for { $name }, which is no win.
outcome-stand-in-you = A bot played for you, so it counts as a loss.
won-none = Nobody wins the match.
won = { $name } wins the match.
won-you = You win the match!
won-team = The match goes to { $team }.
won-many = A shared win for { $names }.
won-many-you = A shared win for { $names }.

## What the player can do next. Each argument is a key's name.

next-round = { $play } deals.
next-when-out = { $play } listens on, { $skip } skips to the result, { $leave } leaves.
next-match-no-review = { $play } plays again, { $leave } leaves.
next-match = { $play } plays again, { $hint } reviews, { $leave } leaves.

## After a skip

skipped-rounds = { $count ->
    [one] 1 more round.
   *[other] { $count } more rounds.
}

## Resuming

resumed = Round { $round }.
resumed-ends = Ends { $ends }.
resumed-hand = Your hand: { $hand }.
