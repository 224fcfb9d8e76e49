"""The coach's findings in words. All of it comes from the player's own view."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from pipspeak.engine import Draw, Move, Play, View
from pipspeak.narration.games import wording
from pipspeak.narration.games.wording import capital
from pipspeak.narration.message import Cue, Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves

if TYPE_CHECKING:
    from pipspeak.bots.coach import Advice
    from pipspeak.bots.reasons import Reason
    from pipspeak.bots.review import Lesson

SECONDS_BETWEEN_PROGRESS = 5
_MOST_LESSONS = 5


def hint(names: Names, view: View, advice: "Advice") -> Message:
    words, move, other = names.words, advice.move, advice.next_best
    reasons = _clauses(names, advice.reasons)
    if other is None:
        return words.say("hint-forced", move=name_move(names, view, move), reasons=reasons)
    message = "hint" if not advice.close else "hint-close" if reasons else "hint-equal"
    first, second = capital(_as_subject(names, view, move)), _as_subject(names, view, other)
    return words.say(message, reasons=reasons, move=first, other=second)


def name_move(names: Names, view: View, move: Move) -> str:
    """A play's side is named only where there is a choice that matters."""
    words = names.words
    if not isinstance(move, Play):
        return words.phrase("move-draw" if isinstance(move, Draw) else "move-pass")
    tile = halves(move.tile)
    if len(view.choices(move.tile)) < 2:
        return tile
    if words.has(message := f"move-{move.side}"):
        return words.phrase(message, tile=tile)
    return words.phrase("move-on", tile=tile, end=wording(view.rules).end_name(names, move.side))


def _as_subject(names: Names, view: View, move: Move) -> str:
    if isinstance(move, Draw):
        return names.words.phrase("move-drawing")
    return name_move(names, view, move)


def _clauses(names: Names, reasons: Sequence["Reason"]) -> str:
    clauses = [_clause(names, reason) for reason in reasons]
    if len(clauses) > 1:
        return names.words.phrase("hint-reasons", first=clauses[0], last=clauses[1])
    return "".join(clauses)


def _clause(names: Names, reason: "Reason") -> str:
    words, facts = names.words, dict(reason.facts)
    if "seat" in facts:
        facts["name"] = names.of(facts["seat"])
    if "tile" in facts:
        facts["tile"] = halves(facts["tile"])
    if "end" in facts:
        facts["end"] = wording(names.rules).end_name(names, facts["end"])
    if "numbers" in facts:
        facts["numbers"] = words.listing(facts["numbers"], "or")
    return words.phrase(f"reason-{reason.id}", **facts)


def costliest(lessons: Sequence["Lesson | None"]) -> list[int]:
    """The places of the few that are worth hearing."""
    costs = {place: lesson.cost for place, lesson in enumerate(lessons) if lesson}
    return sorted(costs, key=costs.__getitem__, reverse=True)[:_MOST_LESSONS]


def costs(lessons: Iterable["Lesson | None"]) -> tuple[float, ...]:
    return tuple(lesson.cost if lesson else 0 for lesson in lessons)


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
    return words.phrase(
        "lesson",
        round=view.round,
        position=position_phrase(names, view),
        played=name_move(names, view, lesson.played),
        better=name_move(names, view, lesson.better),
        cost=_points(words, lesson),
        reasons=_clauses(names, lesson.reasons),
    )


def answer(names: Names, lesson: "Lesson") -> Message:
    words, view = names.words, lesson.view
    return words.say(
        "hint",
        move=capital(_as_subject(names, view, lesson.better)),
        other=_as_subject(names, view, lesson.played),
        reasons=_clauses(names, lesson.reasons),
    )


def costs_more(names: Names, lesson: "Lesson") -> Message:
    """Says what the move that was tried costs, without giving the better one away."""
    words, move = names.words, _as_subject(names, lesson.view, lesson.played)
    return words.say("tried-worse", Cue.REFUSED, move=capital(move), cost=_points(words, lesson))


def as_good(names: Names, lesson: "Lesson", tried: Move) -> Message:
    move, other = (_as_subject(names, lesson.view, each) for each in (tried, lesson.better))
    return names.words.say("tried-as-good", Cue.PLAY, move=capital(move), other=other)


def _points(words: Words, lesson: "Lesson") -> str:
    return words.phrase("lesson-points", count=max(1, round(lesson.cost)))
