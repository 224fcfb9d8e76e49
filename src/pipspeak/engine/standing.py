"""Ranks the seats of a match, and decides from that how it ended for each."""

from collections.abc import Mapping

from pipspeak.engine.outcome import Outcome, Outcomes
from pipspeak.engine.view import View


def decide(view: View, forfeits: Mapping[int, Outcome]) -> Outcomes:
    """The best placed of the seats that saw the match through win it, even if it stopped early."""
    seats = range(len(view.scores))
    best = min((rank(view, seat) for seat in seats if seat not in forfeits), default=None)
    return tuple(
        forfeits.get(seat, Outcome.WON if rank(view, seat) == best else Outcome.LOST)
        for seat in seats
    )


def rank(view: View, seat: int) -> tuple[int, ...]:
    """Lower is better. Whoever lasted longer is ahead, and then the totals decide."""
    if seat in view.winners:
        return (0,)
    if view.rules.is_race:
        return 1, -view.scores[seat]
    out_in = dict(zip(view.out, view.out_in, strict=False))
    return 1, -out_in.get(seat, view.round + 1), view.scores[seat]
