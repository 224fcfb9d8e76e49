"""A table's latest events and chat, for those who missed them."""

from collections import deque

from pipspeak.engine import Dealt, Event
from pipspeak.protocol.news import Chat
from pipspeak.table.seeded_match import Events

_CHAT_KEPT = 20


class Backlog:
    def __init__(self, at: int = 0, last_chat: int = 0) -> None:
        self.at = at
        """The table's position: how many deals and moves it has seen."""
        self.last_chat = last_chat
        self.chat: deque[Chat] = deque(maxlen=_CHAT_KEPT)
        # The events of each position in this round and the last.
        self._rounds: list[list[Events]] = []

    def add(self, events: Events) -> None:
        self.at += 1
        if isinstance(first := events[0], Dealt):
            self._rounds = [[]] if first.round == 1 else [*self._rounds[-1:], []]
        self._rounds[-1].append(events)

    def add_chat(self, who: int, name: str, text: str) -> Chat:
        self.last_chat += 1
        self.chat.append(Chat(self.last_chat, who, name, text))
        return self.chat[-1]

    def split_at(self, heard: int) -> tuple[list[Event], list[Event]]:
        """The events up to a position and after it, from the start of that position's round."""
        unheard = max(0, self.at - heard)
        rounds = self._rounds if unheard > sum(map(len, self._rounds[-1:])) else self._rounds[-1:]
        kept = [events for each in rounds for events in each]
        split = max(0, len(kept) - unheard)
        return _joined(kept[:split]), _joined(kept[split:])


def _joined(positions: list[Events]) -> list[Event]:
    return [event for events in positions for event in events]
