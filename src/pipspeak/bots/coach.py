"""The hard bot's move, and why it beats the next best."""

from random import Random
from typing import NamedTuple

from pipspeak.bots.reasons import Reason, contrasts, plain_difference
from pipspeak.bots.search import Search, candidates
from pipspeak.engine import Move, Play, View

# A second reason is worth its words only if it weighs this much, in points.
_WORTH_ADDING = 1.5


class Advice(NamedTuple):
    move: Move
    reasons: tuple[Reason, ...]
    """Two at most. None only when the next best is about equal."""
    next_best: Move | None = None
    """None where there is no choice to speak of."""
    close: bool = False


def advise(view: View, rng: Random) -> Advice:
    moves = candidates(view)
    if not isinstance(first := moves[0], Play):
        return Advice(first, (Reason("nothing-fits", {}),))
    if len(moves) == 1:
        return Advice(first, (Reason("last-tile" if len(view.hand) == 1 else "only-move", {}),))
    best, next_best, close = Search(view, rng).rank(moves)
    if len(view.hand) == 1 and isinstance(best, Play) and view.rules.team_out == "first":
        return Advice(best, (Reason("last-tile", {}),))
    if close:
        return Advice(best, tuple(contrasts(view, best, next_best)[:1]), next_best, close)
    return Advice(best, explain(view, best, next_best), next_best)


def explain(view: View, move: Move, other: Move) -> tuple[Reason, ...]:
    """One or two reasons for the move, neither of which is as true of the other."""
    if isinstance(move, Play) and len(view.hand) == 1 and not isinstance(other, Play):
        return (Reason("goes-out", {}),)
    first, *rest = contrasts(view, move, other) or [plain_difference(view, move, other)]
    # Two pairs of counts in one breath are too many to hold.
    seconds = [reason for reason in rest if "other" not in reason.facts.keys() & first.facts]
    return (first, *[reason for reason in seconds[:1] if reason.weight >= _WORTH_ADDING])
