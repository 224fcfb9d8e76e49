"""The coach's findings in words. All of it comes from the player's own view."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random
from typing import TYPE_CHECKING

from pipspeak.bots.knowledge import known_lacks, unseen_tiles
from pipspeak.engine import Draw, Move, Play, View
from pipspeak.engine.moves import ends_after
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import Words, halves

if TYPE_CHECKING:
    from pipspeak.bots.coach import Advice
    from pipspeak.bots.review import Lesson

SECONDS_BETWEEN_PROGRESS = 5
_MOST_LESSONS = 5


def unseen(names: Names, view: View) -> Message:
    words, tiles = names.words, unseen_tiles(view)
    if view.ends is None:
        return words.say("unseen-before-lead", count=tiles.total())
    left, right = view.ends
    fit = {end: sum(count for tile, count in tiles.items() if end in tile) for end in view.ends}
    if left == right:
        phrases = [words.phrase("unseen-same", count=fit[left], number=left)]
    else:
        counts = {"left_count": fit[left], "right_count": fit[right]}
        phrases = [words.phrase("unseen", left=left, right=right, **counts)]
    lacks, seats_lacking = known_lacks(view), defaultdict(list)
    for seat in names.seats():
        if seat != view.seat and view.counts[seat] and lacks[seat]:
            seats_lacking[lacks[seat]].append(seat)
    for numbers, seats in seats_lacking.items():
        listed = words.listing(sorted(numbers), "or")
        who = names.of_all(seats)
        phrases.append(words.phrase("lacks", names=who, count=len(seats), numbers=listed))
    return words.message(" ".join(phrases))


def find_advice(view: View) -> "Advice":
    """Slow: call it away from the input loop. One position always gets one answer."""
    from pipspeak.bots.coach import advise

    return advise(view, Random(f"hint {view.round} {len(view.history)}"))


def find_lesson(view: View, played: Move) -> "Lesson | None":
    """Slow, like `find_advice`."""
    from pipspeak.bots.review import judge

    return judge(view, played, Random(f"review {view.round} {len(view.history)}"))


def costliest(lessons: Iterable["Lesson | None"]) -> list["Lesson"]:
    return sorted(filter(None, lessons), key=lambda lesson: -lesson.cost)[:_MOST_LESSONS]


def hint(names: Names, view: View, advice: "Advice") -> Message:
    words = names.words
    clauses = []
    for reason in advice.reasons:
        named = {"name": names.of(reason.facts["seat"])} if "seat" in reason.facts else {}
        clauses.append(words.phrase(reason.id, **reason.facts, **named))
    reasons = clauses[0]
    if len(clauses) > 1:
        reasons = words.phrase("hint-reasons", first=clauses[0], last=clauses[1])
    return words.say("hint", move=name_move(words, view, advice.move), reasons=reasons)


def name_move(words: Words, view: View, move: Move) -> str:
    """A play's side is named only where there is a choice that matters."""
    if not isinstance(move, Play):
        return words.phrase("move-draw" if isinstance(move, Draw) else "move-pass")
    same_tile = [other for other in view.moves if isinstance(other, Play) and other[0] == move.tile]
    results = {frozenset(ends_after(view.ends, other)) for other in same_tile}
    if len(results) == 1:
        return halves(move.tile)
    return words.phrase(f"move-{move.side}", tile=halves(move.tile))


def verdict(words: Words, lessons: int) -> Message:
    return words.say("review-found" if lessons else "review-clean", count=lessons)


def lesson_phrase(words: Words, lesson: "Lesson") -> str:
    view = lesson.view
    position = words.phrase("lesson-lead")
    if view.ends is not None:
        position = words.phrase("lesson-ends", ends=halves(view.ends))
    return words.phrase(
        "lesson",
        round=view.round,
        position=position,
        hand=words.tiles(view.hand),
        played=name_move(words, view, lesson.played),
        better=name_move(words, view, lesson.better),
        cost=max(1, round(lesson.cost)),
    )
