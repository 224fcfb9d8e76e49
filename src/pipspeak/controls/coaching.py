"""A review's findings in words. All of it comes from the player's own view."""

from typing import TYPE_CHECKING

from pipspeak.controls.hints import as_subject, comparison, name_move, with_reason
from pipspeak.engine import View
from pipspeak.narration.games import wording
from pipspeak.narration.games.wording import capital
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves

if TYPE_CHECKING:
    from pipspeak.bots.review import Attempt, Lesson


def verdict(words: Words, lessons: int) -> Message:
    return words.say("review-found" if lessons else "review-clean", count=lessons)


def position_phrase(names: Names, view: View) -> str:
    words = names.words
    if view.is_lead:
        table = words.phrase("lesson-lead")
    elif view.ends is not None:
        table = words.phrase("lesson-ends", ends=halves(view.ends))
    else:
        table = wording(view.rules).ends(names, view).removesuffix(".")
    return words.phrase("lesson-position", table=table, hand=words.tiles(view.hand))


def lesson_phrase(names: Names, lesson: "Lesson") -> str:
    words, view = names.words, lesson.view
    facts = {
        "round": view.round,
        "position": position_phrase(names, view),
        "played": name_move(names, view, lesson.played),
        "better": name_move(names, view, lesson.better),
    }
    if lesson.missed_win:
        return words.phrase("lesson-missed-win", **facts)
    told = words.phrase("lesson", cost=_points(words, lesson), **facts)
    return with_reason(names, told, lesson.reason)


def answer(names: Names, lesson: "Lesson") -> Message:
    return comparison(names, lesson.view, lesson.better, lesson.played, lesson.reason)


def costs_more(names: Names, lesson: "Lesson") -> Message:
    """Says what the move that was tried costs, without giving the better one away."""
    words, move = names.words, as_subject(names, lesson.view, lesson.played)
    if lesson.missed_win:
        return words.say("tried-missed-win", Cue.REFUSED, move=capital(move))
    return words.say("tried-worse", Cue.REFUSED, move=capital(move), cost=_points(words, lesson))


def not_worse(names: Names, lesson: "Lesson", attempt: "Attempt") -> Message:
    """A try that may yet be worse is not praised, and does not give the better move away."""
    move, other = (as_subject(names, lesson.view, each) for each in (attempt.move, lesson.better))
    if not attempt.is_good:
        return names.words.say("tried-unsure", move=move)
    return names.words.say("tried-as-good", Cue.PLAY, move=capital(move), other=other)


def _points(words: Words, lesson: "Lesson") -> str:
    return words.phrase("lesson-points", count=max(1, round(lesson.cost)))
