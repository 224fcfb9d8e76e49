"""The listed tables: this server's as they are now, and the others' as last heard."""

import time
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from pipspeak.club.accounts import Identity
from pipspeak.club.servers import TableRow
from pipspeak.engine import PipspeakError
from pipspeak.net.wire.club import as_json, from_json
from pipspeak.plain import name_key
from pipspeak.protocol.club import ListedTable
from pipspeak.protocol.fields import Json, dump, field, load
from pipspeak.table.admission import Applicant, Terms, Verdict, verdict_on

_HELD_SECONDS = 5
_TOLD_TERMS = ("company", "barred_names", "barred_accounts")


class Shown(NamedTuple):
    listing: ListedTable
    listed: bool
    terms: Terms
    seated: frozenset[int] = frozenset()


def applicant_of(me: Identity | None, guests_name: str = "") -> Applicant:
    if me is None:
        return Applicant(name_key(guests_name))
    return Applicant(name_key(me.name), me.id, me.blocks, me.blockers)


def _as_row(shown: Shown) -> TableRow:
    terms = {name: sorted(getattr(shown.terms, name)) for name in _TOLD_TERMS}
    text = dump(as_json(shown.listing) | terms)
    return TableRow(text, shown.listed, shown.terms.master, shown.seated)


@lru_cache(maxsize=4096)
def read_row(text: str, master: int | None = None) -> Shown | None:
    """None for one that another server's later version wrote."""
    try:
        listing = from_json(ListedTable, source := load(text))
        told: Json = {name: frozenset(field(source, name, list, [])) for name in _TOLD_TERMS}
    except PipspeakError:
        return None
    return Shown(listing, True, Terms(master, free=listing.free, **told))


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
        return {code: _as_row(each) if each else None for code, each in shown.items()}

    def hear(self, rows: list[TableRow]) -> None:
        others = [shown for row in rows if (shown := read_row(row.listing, row.master))]
        if others != self._others:
            self._others, self._in_order = others, None

    def seats_of(self, account: int) -> dict[str, ListedTable | None]:
        """Each of this server's tables, with its listing if the account has a seat there."""
        return {
            code: shown.listing if account in shown.seated else None
            for code, shown in self._own.items()
        }

    def listed(self, who: Applicant) -> list[ListedTable]:
        """Those that would let them in: first those with a free seat, the nearest to full first."""
        return [s.listing for s in self._standing() if not verdict_on(who, s.terms).refuses]

    def find(
        self, game: str, lang: str, who: Applicant, passed: Container[str] = ()
    ) -> ListedTable | None:
        """A table that would seat them, in their own language if there is one."""
        now = time.monotonic()
        self._promised = [each for each in self._promised if each[0] > now]
        promised = [code for _, code in self._promised]
        suitable = (
            listing
            for listing, _, terms, _ in takewhile(lambda s: s.listing.free, self._standing())
            if listing.rules.game == game
            and not (listing.seeded or listing.code in passed or who.account in terms.company)
            and listing.free > promised.count(listing.code)
            and verdict_on(who, terms) is Verdict.SITS
        )
        return min(suitable, key=lambda listing: listing.lang != lang, default=None)

    def promise(self, listing: ListedTable) -> str:
        """For a moment, so that two who ask together do not get the same seat."""
        self._promised.append((time.monotonic() + _HELD_SECONDS, listing.code))
        return listing.code

    def _standing(self) -> Iterator[Shown]:
        if self._in_order is None:
            listed = [shown for shown in (*self._own.values(), *self._others) if shown.listed]
            self._in_order = sorted(listed, key=_nearness)
        return (each for each in self._in_order if each.terms.master not in self.gone_masters)


def _nearness(shown: Shown) -> tuple[object, ...]:
    listing = shown.listing
    return not listing.free, listing.free, listing.master.casefold(), listing.code
