"""What a room asks of the program around it, to be done in the order given."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from pipspeak.protocol.news import Chat, News
from pipspeak.records.lines import Entry, Header
from pipspeak.table.seeded_match import BotTurn


class Tell(NamedTuple):
    who: int
    news: News


class NewRecord(NamedTuple):
    header: Header
    at: int
    """The position before its first deal."""


class Append(NamedTuple):
    entry: Entry


class SaveSeating:
    """The seating may have changed."""


class SaveChat(NamedTuple):
    line: Chat


class Think(NamedTuple):
    """Too slow for the room itself. The move comes back through `Room.take_thought`."""

    at: int
    turn: BotTurn


Effect = Tell | NewRecord | Append | SaveSeating | SaveChat | Think


class EffectQueue:
    """Keeps the order: an order sent while news is being told is answered after that news."""

    def __init__(self) -> None:
        self._pending: deque[Effect] = deque()
        self._running = False

    def run(self, effects: list[Effect], carry_out: Callable[[Effect], None]) -> None:
        self._pending += effects
        if self._running:
            return
        self._running = True
        try:
            while self._pending:
                carry_out(self._pending.popleft())
        finally:
            self._running = False
