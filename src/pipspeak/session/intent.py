"""Lets what cannot be taken back happen only by a press that was meant for it."""

from collections.abc import Callable
from typing import NamedTuple

from pipspeak.controls.repeats import BETWEEN_REPEATS, Repeats
from pipspeak.narration.message import Message
from pipspeak.session.teller import Teller

DOUBLE_CLICK = 0.5

Act = Callable[[], None]


class _Question(NamedTuple):
    topic: object
    asked_at: float


class Intent:
    def __init__(self, teller: Teller, *, piped: bool) -> None:
        self.repeats = Repeats()
        self.presses = 0
        self._teller = teller
        self._piped = piped
        self._now = 0.0
        self._waiting: Act | None = None
        self._asking: _Question | None = None
        self._answering: _Question | None = None

    def note(self, press: object, now: float) -> None:
        """Each key or button, before it is obeyed. A piped key is never a bounce, or held."""
        self.presses += 1
        if not self._piped:
            self.repeats.note(press, now)
        self._now = now
        self._answering, self._asking = self._asking, None
        if self.repeats.bounces:
            self.forget()
        self._act()

    def unless_held(self, act: Act) -> None:
        """A press that may be a held key's first repeat waits to see whether a second follows."""
        self._waiting = act
        if not self.repeats.may_start_repeating:
            self._act()

    def confirm(self, topic: object, question: Message, act: Act, pause: float = 0) -> None:
        """Acts if the press before asked about this same topic, at least `pause` seconds ago."""
        asked = self._answering if self._answering and self._answering.topic == topic else None
        if asked and (self._piped or self._now >= asked.asked_at + pause):
            self.unless_held(act)
        else:
            self._asking = asked or _Question(topic, self._now)
            self._teller.tell(lambda: [question])

    @property
    def is_asking(self) -> bool:
        return self._asking is not None

    def forget(self) -> None:
        self._waiting = None

    def tick(self, now: float) -> float | None:
        if now >= self._now + BETWEEN_REPEATS:
            self._act()
        return self._now + BETWEEN_REPEATS if self._waiting else None

    def _act(self) -> None:
        act, self._waiting = self._waiting, None
        if act:
            act()
