"""The listed tables: this server's as they are now, and the others' as last heard."""

import time
from functools import lru_cache
from typing import NamedTuple

from pipspeak.club.accounts import Identity
from pipspeak.club.servers import TableRow
from pipspeak.engine import PipspeakError
from pipspeak.net.wire.club import as_json, from_json
from pipspeak.protocol.club import FindGame, ListedTable
from pipspeak.protocol.fields import dump, load

_HELD_SECONDS = 5


class Shown(NamedTuple):
    listing: ListedTable
    listed: bool
    master: int | None
    seated: frozenset[int] = frozenset()


@lru_cache(maxsize=4096)
def read_listing(text: str) -> ListedTable | None:
    """None for one that another server's later version wrote."""
    try:
        return from_json(ListedTable, load(text))
    except PipspeakError:
        return None


class Directory:
    def __init__(self) -> None:
        self._own: dict[str, Shown] = {}
        self._others: list[Shown] = []
        self._changed: set[str] = set()
        self._in_order: list[Shown] | None = None
        self._promised: list[tuple[float, str]] = []
        self.gone_masters: frozenset[int] = frozenset()
        """Deleted or banned accounts, whose tables are left out of the list."""

    def put(self, code: str, shown: Shown | None) -> bool:
        """Sets a table's entry, or with None removes it. True if that changed anything."""
        if self._own.get(code) == shown:
            return False
        if shown is None:
            del self._own[code]
        else:
            self._own[code] = shown
        self._changed.add(code)
        self._in_order = None
        self._promised = [each for each in self._promised if each[1] != code]
        return True

    def take_changes(self, *, afresh: bool) -> dict[str, TableRow | None]:
        codes, self._changed = set(self._own) if afresh else self._changed, set()
        shown = {code: self._own.get(code) for code in codes}
        return {
            code: None if each is None else TableRow(dump(as_json(each.listing)), *each[1:])
            for code, each in shown.items()
        }

    def hear(self, rows: list[TableRow]) -> None:
        read = ((read_listing(row.listing), row.master) for row in rows)
        others = [Shown(listing, True, master) for listing, master in read if listing]
        if others != self._others:
            self._others, self._in_order = others, None

    def seats_of(self, account: int) -> dict[str, ListedTable | None]:
        """Each of this server's tables, with its listing if the account has a seat there."""
        return {
            code: shown.listing if account in shown.seated else None
            for code, shown in self._own.items()
        }

    def listed(self, me: Identity | None) -> list[ListedTable]:
        """Those with a free seat first, and of them the nearest to full."""
        if self._in_order is None:
            listed = [shown for shown in (*self._own.values(), *self._others) if shown.listed]
            self._in_order = sorted(listed, key=_nearness)
        standing = (each for each in self._in_order if each.master not in self.gone_masters)
        return [s.listing for s in standing if not (me and me.is_apart_from(s.master))]

    def find(self, wish: FindGame, me: Identity | None) -> str | None:
        """A seat is promised for a moment, so that two who ask together do not get the same."""
        now = time.monotonic()
        self._promised = [each for each in self._promised if each[0] > now]
        promised = [code for _, code in self._promised]
        suitable = (
            listing
            for listing in self.listed(me)
            if listing.rules.game == wish.game
            and not listing.seeded
            and listing.free > promised.count(listing.code)
            and not (me and listing.master == me.name)
        )
        best = min(suitable, key=lambda listing: listing.lang != wish.lang, default=None)
        if best is None:
            return None
        self._promised.append((now + _HELD_SECONDS, best.code))
        return best.code


def _nearness(shown: Shown) -> tuple[object, ...]:
    listing = shown.listing
    return not listing.free, listing.free, listing.master.casefold(), listing.code
