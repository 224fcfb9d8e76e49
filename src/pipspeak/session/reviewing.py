"""Judges a match's moves a step at a time, so that a lesson can be told before the end."""

from collections import deque
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pipspeak.bots.study import find_lesson, find_lesson_soon, suspicions
from pipspeak.engine.by_game import ByGame
from pipspeak.protocol.choice import Choice
from pipspeak.results.summary import Findings, Mistake
from pipspeak.session.tasks import think

if TYPE_CHECKING:
    from pipspeak.bots.review import Lesson

_MOST_LESSONS = 5
# So many are put in order at once, which keeps a very long match from delaying its first lesson.
_ORDERED_AT_ONCE = 100
_PUT_OFF_BY = 4
# About a second's work. It is a count, so that every machine tells the same lesson first.
_JUDGED_BEFORE_TELLING = ByGame(line=lambda: 12, fives=lambda: 10, train=lambda: 2)


class Reviewing:
    def __init__(self, choices: Sequence[Choice]) -> None:
        self.choices = choices
        self.found: dict[int, Lesson | None] = {}
        """By place among the choices."""
        self.told: list[int] = []
        """The places of the lessons to tell. It only grows: by one early, and at the end."""
        self._waiting: deque[int] = deque()
        self._put_off: set[int] = set()

    @property
    def is_done(self) -> bool:
        return len(self.found) == len(self.choices)

    @property
    def lessons(self) -> list["Lesson"]:
        return [lesson for place in self.told if (lesson := self.found[place])]

    @property
    def findings(self) -> Findings:
        """Once it is done."""
        mistakes = (
            Mistake(place, round(lesson.cost, 2), lesson.reason and lesson.reason.idea.value)
            for place, lesson in sorted(self.found.items())
            if lesson
        )
        return Findings(len(self.choices), tuple(mistakes))

    async def step(self) -> None:
        """Judges one move: of those left, the one that looks costliest.

        Until there is a lesson to tell, one that would take long is put off instead.
        """
        if not self._waiting:
            places = range(len(self.found), len(self.choices))[:_ORDERED_AT_ONCE]
            moves = [(self.choices[place].view, self.choices[place].move) for place in places]
            looks = dict(zip(places, await think(partial(suspicions, moves)), strict=True))
            self._waiting.extend(sorted(places, key=lambda place: -round(looks[place], 6)))
        _, view, move = self.choices[place := self._waiting.popleft()]
        if self.told or place in self._put_off:
            lesson, is_judged = await think(partial(find_lesson, view, move)), True
        else:
            lesson, is_judged = await think(partial(find_lesson_soon, view, move))
        if is_judged:
            self.found[place] = lesson
        else:
            self._put_off.add(place)
            self._waiting.insert(_PUT_OFF_BY, place)
        judged, enough = len(self.found), _JUDGED_BEFORE_TELLING[view.rules.game]
        if self.is_done:
            self.told += self._costliest()[: _MOST_LESSONS - len(self.told)]
        elif not self.told and enough <= judged < len(self.choices) - enough:
            self.told += self._costliest()[:1]

    def _costliest(self) -> list[int]:
        """Of the lessons not yet told. A match that could have been won comes first."""
        weights = {
            place: (lesson.missed_win, lesson.cost)
            for place, lesson in self.found.items()
            if lesson and place not in self.told
        }
        return sorted(weights, key=weights.__getitem__, reverse=True)
