"""The coach's slow work, for any thread or process. One position always gets one answer.

The search loads at first use, to keep the launch quick.
"""

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from pipspeak.engine import Move, View

if TYPE_CHECKING:
    from pipspeak.bots.coach import Advice
    from pipspeak.bots.ideas import Idea
    from pipspeak.bots.judges import Judge
    from pipspeak.bots.puzzles import Puzzle
    from pipspeak.bots.review import Attempt, Lesson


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


def find_lesson_soon(view: View, played: Move) -> "tuple[Lesson | None, bool]":
    """Also whether it was judged. If so, it is just as `find_lesson` judges it."""
    from pipspeak.bots.review import lesson_from

    judge = judge_of(view)
    return (None, False) if judge.takes_long(played) else (lesson_from(judge, played), True)


def suspicions(choices: Sequence[tuple[View, Move]]) -> list[float]:
    """A quick guess at what each move cost."""
    return [judge_of(view).suspicion(move) for view, move in choices]


def judge_attempt(lesson: "Lesson", move: Move) -> "Attempt":
    from pipspeak.bots.review import attempt_at

    return attempt_at(lesson, judge_of(lesson.view), move)


def find_puzzle(game: str, seed: str, idea: "Idea | None" = None) -> "Puzzle | None":
    """One short search, which may find nothing. Another seed searches elsewhere."""
    from pipspeak.bots.puzzles import search

    return search(game, Random(seed), idea, judge_of)
