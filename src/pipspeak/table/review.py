"""Finds the moves of a match that cost one seat most."""

from collections.abc import Iterable, Iterator
from random import Random

from pipspeak.bots.review import Lesson, judge
from pipspeak.engine import Move, View
from pipspeak.records.lines import Entry, Header, Turn
from pipspeak.records.reader import steps

MOST_LESSONS = 5


class Review:
    def __init__(self, header: Header, entries: Iterable[Entry], seat: int) -> None:
        self.choices: list[tuple[View, Move]] = [
            (before.view(seat), entry.move)
            for before, entry, _ in steps(header, entries)
            if isinstance(entry, Turn) and entry.seat == seat and len(before.moves) > 1
        ]
        self._lessons: list[Lesson] = []

    def work(self) -> Iterator[int]:
        """Slow. Yields the number of moves judged so far."""
        for done, (view, move) in enumerate(self.choices, 1):
            if lesson := judge(view, move, Random(f"review {view.round} {len(view.history)}")):
                self._lessons.append(lesson)
            yield done

    @property
    def lessons(self) -> list[Lesson]:
        """The costliest first."""
        return sorted(self._lessons, key=lambda lesson: -lesson.cost)[:MOST_LESSONS]
