"""The hard bot's move, and why it beats the next best."""

from typing import NamedTuple

from pipspeak.bots.judges import Judge
from pipspeak.bots.reasons import Reason, explain
from pipspeak.engine import Move, Play


class Advice(NamedTuple):
    move: Move
    reason: Reason | None = None
    next_best: Move | None = None
    """None where there is no choice to speak of."""
    close: bool = False
    unsure: bool = False
    """The two are close only because the search cannot tell them apart."""


def advise(judge: Judge) -> Advice:
    view, first = judge.view, judge.moves[0]
    if not isinstance(first, Play) or len(judge.moves) == 1:
        return Advice(first)
    best, next_best, close, unsure = judge.ranking
    if isinstance(best, Play):
        # That the only play beats a draw goes without saying, unless it is in doubt.
        is_last, is_only = len(view.hand) == 1, not isinstance(next_best, Play)
        if (is_only and (is_last or not close)) or (is_last and close):
            return Advice(best)
    return Advice(best, explain(view, best, next_best), next_best, close, unsure)
