"""What a server allows, so that one client cannot spoil it for the others."""

import time
from collections import OrderedDict
from typing import NamedTuple


class Rate(NamedTuple):
    burst: int
    per_second: float


class Limits(NamedTuple):
    tables: int = 500
    connections: int = 2500
    connections_an_address: int = 64
    spectators: int = 32
    message_bytes: int = 4096
    unread_bytes: int = 1 << 20
    messages: Rate = Rate(200, 60)
    chat: Rate = Rate(8, 0.5)
    table_changes: Rate = Rate(30, 1)
    arrivals: Rate = Rate(120, 2)
    """For each address."""
    wrong_codes: Rate = Rate(10, 0.1)
    new_tables: Rate = Rate(10, 1 / 300)
    hello_seconds: float = 10
    ping_seconds: float = 20
    request_seconds: float = 30
    grace_seconds: float = 3
    """A person who is back this soon, as after a reload, is not announced as gone."""
    idle_lobby_seconds: float = 3600
    idle_match_seconds: float = 7 * 24 * 3600


class Allowance:
    """A token bucket."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._since = time.monotonic()

    @property
    def spent(self) -> bool:
        now = time.monotonic()
        earned = (now - self._since) * self._rate.per_second
        self._left, self._since = min(self._rate.burst, self._left + earned), now
        return self._left < 1

    def take(self) -> bool:
        if self.spent:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1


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
