### My games and Statistics. $rivals is such as "Sara and 2 easy bots".

menu-my-games = My games
menu-statistics = Statistics
command-stats = your rating, wins, streaks and mistakes

games-reading = Reading your games, { $count } to go.
games-none = No games yet.
games-keys = { $next } moves on, { $later } moves on by ten, { $play } chooses, { $leave } goes back.
in-game = { $game }. { $line }
game-label = { $head }: { $scores }. { $when }
game-won = Won against { $rivals }, { $round ->
    [one] 1 round
   *[other] { $round } rounds
}
game-lost = Lost to { $rivals }, { $round ->
    [one] 1 round
   *[other] { $round } rounds
}
game-unfinished = Unfinished against { $rivals }, round { $round }
game-waiting = Against { $rivals }, round { $round }
game-others-won = { $winners } { $count ->
    [one] won
   *[other] shared the win
} among { $rivals }, round { $round }
game-others-unfinished = Unfinished among { $rivals }, round { $round }
game-bots = { $count ->
    [one] the { $level } bot
   *[other] { $count } { $level } bots
}
game-more-people = { $count } more people

game-continue = Continue
game-replay = Replay
game-review = Review
game-why-damaged = Hear what is wrong
game-delete = Delete
game-delete-ask = Delete this game for good? It leaves your statistics too.
game-delete-no = No, keep it
game-delete-yes = Yes, delete it
game-kept = Kept.
game-deleted = Deleted.
error-undeletable = { $path } cannot be deleted, as { $cause }

replay-empty = Nothing was dealt in this game.
replay-keys = { $next } steps on, { $previous } back, { $fitting } goes to your next choice, { $skip } to the next round.
replay-keys-page = Next move steps on.
replay-start = Start of the game.
replay-end = End of the game.
replay-end-unfinished = The game was left here.
replay-no-choice = No later choice of yours.
replay-no-round = The last round is { $round }.
replay-closed = Replay closed.
replay-next = Next move
replay-previous = Previous move
replay-choice = Your next choice
replay-round = Next round

stats-none = No finished match yet.
stats-line = { $title }: { $figures }.
stats-all = All matches
stats-duels = Duels
stats-against = Against { $names }
stats-bigger = Bigger tables
stats-bigger-against = Bigger tables against { $names }
stats-bot = { $level }
stats-wins = won { $wins } of { $matches }
stats-streak = the last { $count } in a row
stats-losing-streak = lost the last { $count }
stats-best-streak = best streak { $count }
stats-no-reviews = Review your matches to hear whether your mistakes are shrinking.
stats-rate = { $mistakes } in { $choices ->
    [one] 1 choice
   *[other] { $choices } choices
}
stats-one-review = Mistakes: { $rate }. Review another match to compare.
stats-shrinking = Your mistakes are shrinking
stats-growing = Your mistakes are growing
stats-unclear = No clear change in your mistakes
stats-trend = { $verdict }: { $recent } in { $count ->
    [one] your latest reviewed match
   *[other] your latest { $count } reviewed matches
}, and { $earlier } before.
stats-costliest = The idea that costs you most is { $idea }: about { $cost } in { $count ->
    [one] 1 mistake
   *[other] { $count } mistakes
}.
stats-practise = Practise { $idea }
stats-damaged = Not counted: { $problem }
