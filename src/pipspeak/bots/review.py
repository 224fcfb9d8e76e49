"""Whether a move that was made cost points, judged by what could be known then."""

from typing import NamedTuple

from pipspeak.bots.judges import Judge
from pipspeak.bots.reasons import Reason, explain
from pipspeak.engine import Move, View


class Lesson(NamedTuple):
    view: View
    played: Move
    better: Move
    cost: float
    """Score points lost to the average rival in that round."""
    reason: Reason | None


def lesson_from(judge: Judge, played: Move) -> Lesson | None:
    """None unless another move was clearly better."""
    if not (cost := judge.cost(played)):
        return None
    view, better = judge.view, judge.ranking.best
    return Lesson(view, played, better, cost, explain(view, better, played))
