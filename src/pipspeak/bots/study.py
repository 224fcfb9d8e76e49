"""The coach's slow work, for any thread or process. One position always gets one answer.

The search loads at first use, to keep the launch quick.
"""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pipspeak.engine import Move, Rules, View

if TYPE_CHECKING:
    from pipspeak.bots.coach import Advice
    from pipspeak.bots.judges import Judge
    from pipspeak.bots.review import Lesson


class Attempt(NamedTuple):
    move: Move
    is_best: bool
    lesson: "Lesson | None"
    """None unless it is clearly worse than the best."""


def judge_of(view: View) -> "Judge":
    """A hint and a review search alike, so that a hint which was followed is never blamed."""
    from pipspeak.bots.judges import judge_for

    return judge_for(view, Random(f"hint {view.round} {len(view.history)}"))


def find_advice(view: View) -> "Advice":
    from pipspeak.bots.coach import advise

    return advise(judge_of(view))


def find_lesson(view: View, played: Move) -> "Lesson | None":
    from pipspeak.bots.review import lesson_from

    return lesson_from(judge_of(view), played)


def judge_attempt(view: View, move: Move) -> Attempt | None:
    """None for a kind of move that this game's bot never weighs."""
    from pipspeak.bots.review import lesson_from

    judge = judge_of(view)
    if (known := judge.known_as(move)) is None:
        return None
    return Attempt(move, known == judge.ranking.best, lesson_from(judge, move))


def find_puzzle(rules: Rules, seed: str) -> "Lesson":
    from pipspeak.bots.puzzles import as_puzzle, seeded_choices

    views = seeded_choices(rules, Random(seed))
    return next(filter(None, (as_puzzle(judge_of(view)) for view in views)))
