### Mexican Train. $train is one of the first four names.

train-yours = your train
train-mexican = Mexican
train-of = { $name }'s train
# Of a player who lays a tile on their own.
train-own = own train
train-station = Station { $number }.
train-heading = Station { $number }
train-laid = { $name } plays { $tile }, { $train }.
train-laid-you = You play { $tile }, { $train }.
train-laid-brief = { $name } { $tile }, { $train }.
train-laid-brief-you = { $tile }, { $train }.
train-again = Still your turn.
train-again-no-fit = Still your turn, nothing fits.

## Told once, as each changes

train-marked = Marker on { $train }, at { $number }.
train-unmarked = Marker off.
train-must-cover = Double { $number } needs a cover, { $train }.
train-covered = Covered.
train-no-cover = Double { $number } needs no cover.

## The trains that are open, and the whole table

train-tip-plain = { $train } { $number }
train-tip-marked = { $train } { $number }, marked
train-tip-waiting = { $train } double { $number }
# In the turn's prompt, which is heard every time: "Yours and Mexican 6, Ava's 2."
train-whose-yours = yours
train-whose = { $name }'s
train-tips = { $names } { $number }
train-is-marked = marked
train-cover = Cover double { $number }, { $train }.

## Refusals

train-cover-first = First cover double { $number }, { $train }.
train-closed = { $count ->
    [one] { $tile } fits only { $names }'s train, which is closed.
   *[other] { $tile } fits only closed trains: { $names }.
}

## The longest run. $hand and $run_tile are keys.

train-run = Run of { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}: { $tiles }.
# The search was cut short.
train-long-run = Run of { $count }, perhaps not the longest: { $tiles }.
train-left-over = Left over: { $tiles }, worth { $points }.
train-none-over = Nothing left over.
train-no-run = No run: you have no { $number }.
run-offer = { $hand } twice gives your longest run.
run-offer-page = The Longest run button plans your train.
button-run = Longest run
button-run_tile = Next in run
run-key-offer = { $run_tile } goes to the run's next tile.
run-not-here = Only Mexican Train has a run.
run-tile = { $tile }, run { $place }
run-spare = { $tile }, spare
run-gains = Your run gains { $tiles }.
run-changed = Your run is now { $count ->
    [one] just { $tile }
   *[other] { $count } tiles, from { $tile }
}.
run-gone = You have no run now.
