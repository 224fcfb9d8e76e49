"""Decides who may knock, and how often."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple
from urllib.parse import urlsplit

from aiohttp import web

from pipspeak.engine import PipspeakError
from pipspeak.net.hall import Hall
from pipspeak.net.limits import Allowances
from pipspeak.net.room import Room
from pipspeak.net.surroundings import Surroundings


class Caller(NamedTuple):
    address: str
    local: bool
    """On this very computer, and so free of the limits for one address, bar that on guessing."""


class Doorman:
    def __init__(self, hall: Hall, surroundings: Surroundings) -> None:
        self._hall = hall
        self._proxied = surroundings.proxied
        self._limits = limits = surroundings.limits
        self._connections: Counter[str] = Counter()
        self._total = 0
        self._arrivals = Allowances(limits.arrivals)
        self._guesses = Allowances(limits.wrong_codes)
        self._new_tables = Allowances(limits.new_tables)

    def caller(self, request: web.BaseRequest) -> Caller:
        written = request.remote or ""
        forwarded = request.headers.getall("X-Forwarded-For", []) if self._proxied else []
        if forwarded:
            # Only the last address was written by our own proxy.
            written = forwarded[-1].rpartition(",")[2].strip()
        try:
            address = ip_address(written)
        except ValueError:
            return Caller("", False)
        if isinstance(address, IPv6Address):
            if address.ipv4_mapped is None and not address.is_loopback:
                # One household holds a whole /64.
                return Caller(str(ip_network((int(address), 64), strict=False)), False)
            address = address.ipv4_mapped or address
        return Caller(str(address), address.is_loopback and not forwarded)

    @contextmanager
    def connection(self, caller: Caller) -> Iterator[None]:
        limits, address = self._limits, caller.address
        if self._total >= limits.connections:
            raise PipspeakError("server-full")
        if not caller.local and self._connections[address] >= limits.connections_an_address:
            raise PipspeakError("too-many-connections", most=limits.connections_an_address)
        if not caller.local and not self._arrivals.of(address).take():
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

    def find(self, caller: Caller, code: str | None, token: str | None = None) -> Room:
        """Past the limit a right code is refused too, or guessing would go on as before."""
        room, guesses = self._hall.rooms.get(code or ""), self._guesses.of(caller.address)
        if room and room.seating.holder(token):
            return room
        if guesses.spent:
            raise PipspeakError("too-many-guesses")
        if room is None:
            guesses.take()
            raise PipspeakError("no-table")
        return room

    def allow_new_table(self, caller: Caller) -> None:
        if not caller.local and not self._new_tables.of(caller.address).take():
            raise PipspeakError("too-many-new-tables")


def is_own_origin(request: web.BaseRequest) -> bool:
    """A browser always names the page that connects. A terminal names none."""
    if (origin := request.headers.get("Origin")) is None:
        return True
    try:
        parts = urlsplit(origin.lower())
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and parts.netloc == request.host.lower()
