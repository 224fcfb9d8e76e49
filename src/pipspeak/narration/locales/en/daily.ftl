### The daily deal. Par is the lead that the hard bot ends with, given the player's tiles.

menu-daily = Daily deal, not done
menu-daily-done = Daily deal, done
kind-daily = Daily deal
daily-of = Daily deal of { $day }
command-daily = play the day's deal, the same for everyone
flag-date = an earlier day, such as 2026-03-01
opening-daily = Daily deal, against { $rival }.
rules-rounds = { $count ->
    [one] 1 round
   *[other] { $count } rounds
}
scores-rounds = Scores: { $scores }. { $rounds } in all.
hints-off-daily = No hints in the daily deal.
undo-off-daily = No taking back in the daily deal.

par-better = { $points } better than par
par-worse = { $points } worse than par
par-level = Level with par
par-won = With your tiles, the hard bot won by { $points }.
par-lost = With your tiles, the hard bot lost by { $points }.
par-tied = With your tiles, the hard bot tied.
daily-streak = { $count ->
    [0] no streak now
    [one] 1 day
   *[other] { $count } days in a row
}
daily-first-try = Only your first try counts: { $result }.
daily-resigned = You resigned this deal.
daily-no-result = resigned
daily-share = Pipspeak daily deal, { $day }: { $result }.
next-match-daily = { $copy } copies your result, { $hint } reviews, { $leave } leaves.
next-match-daily-page = Press Copy your result, or Review the match.

daily-copy = Copy your result
daily-copied = Result copied.
daily-not-copied = Could not copy.
daily-nothing-to-copy = No result to copy yet.
daily-again = Play it again, which does not count
daily-earlier = Earlier days
daily-day-done = { $day }, done

error-not-a-day = { $name } must be a date such as 2026-03-01, not { $value }
error-day-to-come = that day is still to come: choose today or an earlier one
