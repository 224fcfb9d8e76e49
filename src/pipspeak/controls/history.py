"""The game's messages, to step through again."""

from collections.abc import Sequence

from pipspeak.narration.message import Message
from pipspeak.narration.words import Words

_MOST_KEPT = 20_000


class History:
    def __init__(self) -> None:
        self._messages: list[Message] = []
        self._place: int | None = None
        self._parts: Sequence[Message] = ()
        self._part = 0

    def add(self, messages: Sequence[Message]) -> None:
        """A player who is stepping through keeps their place."""
        self._messages += (message._replace(cue=None) for message in messages)
        if (excess := len(self._messages) - _MOST_KEPT) > 0 and self._place is None:
            del self._messages[:excess]

    def offer_parts(self, parts: Sequence[Message]) -> Message:
        """The first part of a long answer. The history keys step through the rest."""
        self._parts, self._part = parts if len(parts) > 1 else (), 0
        return parts[0]

    def rest(self) -> None:
        """The next step starts from the latest message."""
        self._place, self._parts = None, ()

    def earlier(self, words: Words) -> Message:
        if self._parts and self._part > 0:
            self._part -= 1
            return self._parts[self._part]
        self._parts = ()
        place = len(self._messages) if self._place is None else self._place
        if place == 0:
            return words.say("history-start")
        self._place = place - 1
        return self._messages[self._place]

    def later(self, words: Words) -> Message:
        if self._parts:
            if self._part + 1 == len(self._parts):
                return words.say("line-end")
            self._part += 1
            return self._parts[self._part]
        if self._place is None or self._place + 1 == len(self._messages):
            return words.say("history-end")
        self._place += 1
        return self._messages[self._place]
