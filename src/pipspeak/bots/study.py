"""The coach's slow work, for any thread or process. One position always gets one answer.

The search loads at first use, to keep the launch quick.
"""

from random import Random
from typing import TYPE_CHECKING, NamedTuple

from pipspeak.engine import Move, Rules, View

if TYPE_CHECKING:
    from pipspeak.bots.coach import Advice
    from pipspeak.bots.review import Lesson


class Attempt(NamedTuple):
    move: Move
    is_best: bool
    lesson: "Lesson | None"
    """None unless it is clearly worse than the best."""


def generator_for(view: View) -> Random:
    """A hint and a review search alike, so that a hint which was followed is never blamed."""
    return Random(f"hint {view.round} {len(view.history)}")


def find_advice(view: View) -> "Advice":
    from pipspeak.bots.coach import advise

    return advise(view, generator_for(view))


def find_lesson(view: View, played: Move) -> "Lesson | None":
    from pipspeak.bots.review import judge

    return judge(view, played, generator_for(view))


def judge_attempt(lesson: "Lesson", move: Move) -> Attempt:
    from pipspeak.bots.search import effect

    view = lesson.view
    is_best = effect(view, move) == effect(view, lesson.better)
    return Attempt(move, is_best, None if is_best else find_lesson(view, move))


def find_puzzle(rules: Rules, seed: str) -> "Lesson":
    from pipspeak.bots.puzzles import puzzle

    return puzzle(rules, Random(seed), generator_for)
