"""Whether a move that was made cost points, judged by what could be known then."""

from typing import NamedTuple

from pipspeak.bots.certainties import wins_match
from pipspeak.bots.judges import Judge, is_clear
from pipspeak.bots.ranking import SLIGHT
from pipspeak.bots.reasons import Reason, explain
from pipspeak.engine import Move, View

# In standard errors: how far below a slight cost a move must stay to be praised.
_SURELY = 2


class Lesson(NamedTuple):
    view: View
    played: Move
    better: Move
    cost: float
    """Score points lost to the average rival in that round."""
    reason: Reason | None
    missed_win: bool = False
    """The better move wins the match at once, which no count of points can express."""


class Attempt(NamedTuple):
    move: Move
    is_best: bool
    lesson: Lesson | None
    """None unless it is worse than the best."""
    is_good: bool = False
    """It is the best, or shown to be as good. With no lesson either, the coach cannot tell."""


def lesson_from(judge: Judge, played: Move) -> Lesson | None:
    """None unless another move was clearly better."""
    cost = judge.cost(played)
    return _lesson(judge, played, cost) if cost else None


def attempt_at(lesson: Lesson, judge: Judge, move: Move) -> Attempt:
    """Judges another move of the lesson's position, in the deals that measured the lesson."""
    is_best = judge.known_as(move) == judge.best
    if is_best or wins_match(judge.view, move):
        return Attempt(move, is_best, None, is_good=True)
    if worse := lesson_from(judge, move):
        return Attempt(move, False, worse)
    gap = judge.measured(move)
    if is_clear(gap) or gap.points >= lesson.cost:
        return Attempt(move, False, _lesson(judge, move, gap.points))
    at_most = gap.points + _SURELY * gap.error
    return Attempt(move, False, None, is_good=at_most < min(SLIGHT, lesson.cost))


def _lesson(judge: Judge, played: Move, cost: float) -> Lesson:
    view, better = judge.view, judge.best
    reason = explain(view, better, played)
    return Lesson(view, played, better, cost, reason, judge.passes_over_a_win(played))
