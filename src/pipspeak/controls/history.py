"""The game's messages, to step through again. Each is worded only when it is reached."""

from collections.abc import Sequence

from pipspeak.narration.message import Message, Telling
from pipspeak.narration.words import Words

_MOST_KEPT = 20_000


class History:
    def __init__(self) -> None:
        self._tellings: list[Telling] = []
        self._place: tuple[int, int] | None = None
        """A telling, and a message within it."""
        self._parts: Sequence[Message] = ()
        self._part = 0

    def add(self, telling: Telling) -> None:
        """A player who is stepping through keeps their place."""
        self._tellings.append(telling)
        if (excess := len(self._tellings) - _MOST_KEPT) > 0 and self._place is None:
            del self._tellings[:excess]

    def latest(self, most: int) -> list[Telling]:
        return self._tellings[-most:]

    def offer_parts(self, parts: Sequence[Message], place: int = 0) -> Message:
        """One part of a long answer. The history keys step through the rest."""
        self._parts, self._part = parts if len(parts) > 1 else (), place % len(parts)
        return parts[self._part]

    def rest(self) -> None:
        """The next step starts from the latest message."""
        self._place, self._parts = None, ()

    def earlier(self, words: Words) -> Message:
        if self._parts and self._part > 0:
            self._part -= 1
            return self._parts[self._part]
        self._parts = ()
        telling, within = self._place or (len(self._tellings), 0)
        while within == 0:
            if (telling := telling - 1) < 0:
                return words.say("history-start")
            within = len(self._tellings[telling]())
        return self._go_to(telling, within - 1)

    def later(self, words: Words) -> Message:
        if self._parts:
            if self._part + 1 == len(self._parts):
                return words.say("line-end")
            self._part += 1
            return self._parts[self._part]
        telling, within = self._place or (len(self._tellings), 0)
        for candidate in range(telling, len(self._tellings)):
            if within + 1 < len(self._tellings[candidate]()):
                return self._go_to(candidate, within + 1)
            within = -1
        return words.say("history-end")

    def _go_to(self, telling: int, within: int) -> Message:
        self._place = telling, within
        return self._tellings[telling]()[within]._replace(cue=None)
