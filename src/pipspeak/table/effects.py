"""What a room asks of the program around it, to be done in the order given."""

from typing import NamedTuple

from pipspeak.protocol.news import News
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


class Think(NamedTuple):
    """Too slow for the room itself. The move comes back through `Room.take_thought`."""

    at: int
    turn: BotTurn


Effect = Tell | NewRecord | Append | SaveSeating | Think
