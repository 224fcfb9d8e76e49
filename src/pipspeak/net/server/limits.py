"""What a server allows, so that one client cannot spoil it for the others."""

from collections import OrderedDict
from typing import NamedTuple

from pipspeak.table.limits import Allowance, Rate, RoomLimits


class Limits(NamedTuple):
    tables: int = 1000
    connections: int = 2500
    connections_an_address: int = 64
    message_bytes: int = 4096
    unread_bytes: int = 1 << 20
    messages: Rate = Rate(200, 60)
    arrivals: Rate = Rate(120, 2)
    """For each address."""
    wrong_codes: Rate = Rate(10, 0.1)
    new_tables: Rate = Rate(10, 1 / 300)
    hello_seconds: float = 10
    ping_seconds: float = 20
    beat_seconds: float = 3
    request_seconds: float = 30
    fault_seconds: float = 5
    """How long a table waits to try again, after a fault."""
    save_seconds: float = 1
    """How long it waits to write again what the disk refused."""
    few_moves: int = 10
    """An empty table whose people made fewer gives way, when the server is full."""
    idle_lobby_seconds: float = 3600
    idle_match_seconds: float = 7 * 24 * 3600
    idle_visit_seconds: float = 3600
    """A page that is at no shared table, and presses nothing, is let go."""
    parked_visits: int = 500
    parked_seconds: float = 900
    """A page's session is kept this long after its connection breaks."""
    room: RoomLimits = RoomLimits()


class Allowances:
    """One for each address, keeping only the latest addresses."""

    _MOST = 20_000

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._kept: OrderedDict[str, Allowance] = OrderedDict()

    def of(self, address: str) -> Allowance:
        if address not in self._kept:
            self._kept[address] = Allowance(self._rate)
            if len(self._kept) > self._MOST:
                self._kept.popitem(last=False)
        self._kept.move_to_end(address)
        return self._kept[address]
