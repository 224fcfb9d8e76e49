"""The moments of a match at which one seat had a choice."""

from collections.abc import Iterable

from pipspeak.protocol.choice import Choice
from pipspeak.records.lines import Entry, Header, Turn
from pipspeak.records.reader import steps


def choices_of(header: Header, entries: Iterable[Entry], seat: int) -> list[Choice]:
    """Each as the seat saw it, with the move that it made."""
    return [
        Choice(header.players, before.view(seat), entry.move)
        for before, entry, _ in steps(header, entries)
        if isinstance(entry, Turn) and entry.seat == seat and len(before.moves) > 1
    ]
