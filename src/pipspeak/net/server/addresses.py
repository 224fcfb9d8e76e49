"""How often each address may connect, guess a code and open a table."""

import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web

from pipspeak.engine import PipspeakError
from pipspeak.net.server.config import ServerConfig
from pipspeak.net.server.limits import Allowances
from pipspeak.net.server.table import ServedTable
from pipspeak.net.server.tables import Tables
from pipspeak.net.server.tokens import holder_of

_WRONG_KEPT = 20_000


class Address(NamedTuple):
    key: str
    local: bool
    """On this very computer, and so free of the limits for one address, bar that on guessing."""


class AddressLimits:
    def __init__(self, tables: Tables, config: ServerConfig) -> None:
        self._tables = tables
        self._proxied = config.proxied
        self._limits = limits = config.limits
        self._connections: Counter[str] = Counter()
        self._total = 0
        self._arrivals = Allowances(limits.arrivals)
        self._guesses = Allowances(limits.wrong_codes)
        self._wrong: OrderedDict[tuple[str, str | None], None] = OrderedDict()
        self._new_tables = Allowances(limits.new_tables)

    def address_of(self, request: web.BaseRequest) -> Address:
        written = request.remote or ""
        forwarded = request.headers.getall("X-Forwarded-For", []) if self._proxied else []
        if forwarded:
            # Only the last address was written by our own proxy.
            written = _without_port(forwarded[-1].rpartition(",")[2].strip())
        try:
            address = ip_address(written)
        except ValueError:
            return Address("", False)
        if isinstance(address, IPv6Address):
            if address.ipv4_mapped is None and not address.is_loopback:
                # One household holds a whole /64.
                return Address(str(ip_network((int(address), 64), strict=False)), False)
            address = address.ipv4_mapped or address
        return Address(str(address), address.is_loopback and not forwarded)

    @contextmanager
    def connection(self, caller: Address) -> Iterator[None]:
        limits, address = self._limits, caller.key
        if self._total >= limits.connections:
            raise PipspeakError("server-full")
        if not caller.local and self._connections[address] >= limits.connections_an_address:
            raise PipspeakError("too-many-connections", most=limits.connections_an_address)
        if not caller.local and not self._arrivals.of(address).take(time.monotonic()):
            raise PipspeakError("too-many-tries")
        self._total += 1
        self._connections[address] += 1
        try:
            yield
        finally:
            self._total -= 1
            self._connections[address] -= 1
            if not self._connections[address]:
                del self._connections[address]

    def find(self, caller: Address, code: str | None, token: str | None = None) -> ServedTable:
        """Past the limit a right code is refused too, or guessing would go on as before."""
        table, guesses = self._tables.by_code.get(code or ""), self._guesses.of(caller.key)
        if table and holder_of(table.room.seating, token):
            return table
        if table is None and (caller.key, code) in self._wrong:
            # A stale link that keeps reloading is one guess.
            self._wrong.move_to_end((caller.key, code))
            raise PipspeakError("no-table")
        if guesses.is_spent(time.monotonic()):
            raise PipspeakError("too-many-guesses")
        if table is None:
            guesses.take(time.monotonic())
            self._wrong[caller.key, code] = None
            if len(self._wrong) > _WRONG_KEPT:
                self._wrong.popitem(last=False)
            raise PipspeakError("no-table")
        return table

    def allow_new_table(self, caller: Address) -> None:
        if not caller.local and not self._new_tables.of(caller.key).take(time.monotonic()):
            raise PipspeakError("too-many-new-tables")


def _without_port(written: str) -> str:
    """Some proxies write 192.0.2.1:50123, or [2001:db8::1]:50123."""
    if written.startswith("["):
        return written[1:].partition("]")[0]
    return written.partition(":")[0] if written.count(":") == 1 else written


def is_own_origin(request: web.BaseRequest) -> bool:
    """A browser always names the page that connects. A terminal names none."""
    if (origin := request.headers.get("Origin")) is None:
        return True
    try:
        parts = urlsplit(origin.lower())
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and parts.netloc == request.host.lower()
