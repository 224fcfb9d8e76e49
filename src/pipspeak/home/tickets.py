"""The secret tokens that return a player to their seats: one ticket for each table and name."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from pipspeak.home.base import HomeBase
from pipspeak.home.store import FAILURES
from pipspeak.plain import plain_name
from pipspeak.protocol.codes import read_link
from pipspeak.protocol.fields import field
from pipspeak.protocol.ticket import Ticket
from pipspeak.records.errors import RecordError

_PREFIX = "tokens/"
_MANY = 100


class KeptTicket(NamedTuple):
    key: str
    changed: float
    ticket: Ticket


class Tickets:
    def __init__(self, home: HomeBase) -> None:
        self._home, self._store = home, home.store

    def latest_first(self, code: str = "") -> Iterator[KeptTicket | RecordError]:
        """A damaged one may be anyone's, so it comes as its error."""
        accounts = {"", *self._home.sign_ins.accounts()}
        for key, changed in self._store.keys(_PREFIX + code).items():
            try:
                if (ticket := self.read(key)).account in accounts:
                    yield KeptTicket(key, changed, ticket)
            except RecordError as error:
                yield error

    def sound(self, code: str = "") -> list[KeptTicket]:
        return [each for each in self.latest_first(code) if isinstance(each, KeptTicket)]

    def read(self, key: str) -> Ticket:
        try:
            kept = self._store.read(key)
            return Ticket(
                read_link(field(kept, "link", str)),
                field(kept, "name", str),
                field(kept, "token", str).strip().lower(),
                field(kept, "master", bool, False),
                tuple(plain_name(str(name)) for name in field(kept, "others", list, [])),
                field(kept, "unfinished", bool, True),
                field(kept, "account", str, ""),
                field(kept, "watch", bool, False),
                field(kept, "muted", bool, False),
                field(kept, "company", bool, False),
            )
        except FAILURES as error:
            raise RecordError("token-damaged", self._store.locate(key), cause=error) from error

    def is_free(self, kept: KeptTicket) -> bool:
        """Two guests on one device get two seats, so one that is in use is not offered."""
        if (release := self._store.hold(kept.key)) is None:
            return False
        release()
        state = self._home.network.look_at(kept.ticket)
        return not (state and state.connected)

    def unused_key(self, ticket: Ticket) -> str:
        # A name may hold anything that a file name may not.
        who = hashlib.sha256(ticket.name.casefold().encode("utf-8", "replace")).hexdigest()[:16]
        stem, taken = f"{_PREFIX}{ticket.link.code}-{who}", self._store.keys(_PREFIX)
        for key in list(taken)[_MANY:]:
            self._drop_if_gone(key)
        keys = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        return next(key for key in keys if key not in taken)

    def keep(self, key: str, ticket: Ticket) -> None:
        try:
            self._store.change(key, ticket._asdict() | {"link": str(ticket.link)})
        except FAILURES as error:
            raise RecordError("token-not-kept", self._store.locate(key), cause=error) from error

    def _drop_if_gone(self, key: str) -> None:
        with suppress(*FAILURES):
            ticket = self.read(key)
            if (state := self._home.network.look_at(ticket)) and state.gone:
                self._store.remove(key)
