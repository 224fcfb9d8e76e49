"""A table's latest events and chat, for those who missed them."""

from collections import Counter, deque

from pipspeak.engine import Dealt, Event
from pipspeak.protocol.news import Chat
from pipspeak.records.lines import Entry, Turn, entry_text
from pipspeak.table.seeded_match import Events

CHAT_KEPT = 200
_ROUNDS_KEPT = 8
_LONGEST_RECORD = 1 << 21


class MatchLog:
    """One match: the events of its latest rounds, and the lines of its record."""

    def __init__(self) -> None:
        self._rounds: deque[list[Events]] = deque(maxlen=_ROUNDS_KEPT)
        self._lines = bytearray()
        self.moves: Counter[int] = Counter()
        """How many each seat has made."""

    @property
    def lines(self) -> str | None:
        """None for a match too long to send in one frame."""
        return self._lines.decode() if len(self._lines) <= _LONGEST_RECORD else None

    def add(self, events: Events, entry: Entry | None) -> None:
        if isinstance(events[0], Dealt):
            self._rounds.append([])
        self._rounds[-1].append(events)
        if isinstance(entry, Turn):
            self.moves[entry.seat] += 1
        if entry is not None and len(self._lines) <= _LONGEST_RECORD:
            self._lines += entry_text(entry).encode()

    def replace_last(self, events: Events) -> None:
        self._rounds[-1][-1] = events

    @property
    def last(self) -> Events:
        return self._rounds[-1][-1]

    def split(self, unheard: int) -> tuple[list[Event], list[Event]]:
        """The events before the last `unheard` positions, from a deal, and the events of those."""
        kept: list[Events] = []
        for positions in reversed(self._rounds):
            kept = positions + kept
            if len(kept) >= unheard:
                break
        split = max(0, len(kept) - max(0, unheard))
        return _joined(kept[:split]), _joined(kept[split:])


class Backlog:
    def __init__(self, at: int = 0, last_chat: int = 0) -> None:
        self.at = at
        """The table's position: how many deals and moves it has seen."""
        self.last_chat = last_chat
        self.chat: deque[Chat] = deque(maxlen=CHAT_KEPT)
        self.log = MatchLog()

    def add(self, events: Events, entry: Entry | None = None) -> None:
        self.at += 1
        if isinstance(first := events[0], Dealt) and first.round == 1:
            self.log = MatchLog()
        self.log.add(events, entry)

    def add_chat(self, who: int, name: str, text: str, key: str) -> Chat:
        self.last_chat += 1
        self.chat.append(Chat(self.last_chat, who, name, text, key))
        return self.chat[-1]


def _joined(positions: list[Events]) -> list[Event]:
    return [event for events in positions for event in events]
