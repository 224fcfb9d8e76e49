"""The hard bot's move, and why it beats the next best."""

from typing import NamedTuple

from pipspeak.bots.judges import Judge
from pipspeak.bots.reasons import Reason, contrasts, explain
from pipspeak.engine import Move, Play

# In points. Between equal moves, a slighter reason than this is only noise.
_WORTH_TELLING = 1


class Advice(NamedTuple):
    move: Move
    reason: Reason | None = None
    next_best: Move | None = None
    """None where there is no choice to speak of."""
    close: bool = False
    unsure: bool = False
    """The two are close, and yet not shown to be about equal."""


def advise(judge: Judge) -> Advice:
    view, first = judge.view, judge.moves[0]
    is_last = len(view.hand) == 1
    if not isinstance(first, Play) or len(judge.moves) == 1:
        return Advice(first)
    best, next_best, close, unsure = judge.ranking
    if is_last and isinstance(best, Play) and (close or not isinstance(next_best, Play)):
        return Advice(best)
    if not close:
        return Advice(best, explain(view, best, next_best), next_best)
    reasons = [each for each in contrasts(view, best, next_best) if each.weight >= _WORTH_TELLING]
    return Advice(best, next(iter(reasons), None), next_best, close, unsure)
