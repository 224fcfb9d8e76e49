"""A match is known by what it holds, however many records hold it and whatever their names."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Container, Mapping
from typing import NamedTuple

from pipspeak.home.index import IndexRow

MovesOf = Callable[[str, int], Awaitable[str]]
"""Gives the digest of a record's first so many deals and moves."""


class KeptMatch(NamedTuple):
    id: str
    """The id of the match's longest copy."""
    row: IndexRow
    shorter: tuple[str, ...] = ()
    """The other copies, which hold nothing that it lacks."""
    counts: bool = True
    """False where another copy went a different way, and is the one that counts."""


async def matches_in(
    rows: Mapping[str, IndexRow], accounts: Container[str], moves_of: MovesOf
) -> list[KeptMatch]:
    """Those of the device, and of these accounts."""
    by_match = defaultdict(list)
    for id, row in rows.items():
        by_match[row.match].append(KeptMatch(id, row))
    matches = []
    for copies in by_match.values():
        ways = copies if len(copies) == 1 else await _ways_among(copies, moves_of)
        shown = [way for way in ways if not way.row.account or way.row.account in accounts]
        if len(shown) > 1:
            shown.sort(key=_claim_to_count)
            shown[1:] = [way._replace(counts=False) for way in shown[1:]]
        matches += shown
    return matches


async def holds_all_of(match: KeptMatch, other: IndexRow, moves_of: MovesOf) -> bool:
    """Whether the match is that copy, or goes on from it."""
    row = match.row
    of_two_accounts = row.account and other.account and row.account != other.account
    if of_two_accounts or (row.match, row.lineup) != (other.match, other.lineup):
        return False
    if row.length <= other.length:
        return row.moves == other.moves
    return await moves_of(match.id, other.length) == other.moves


async def _ways_among(copies: list[KeptMatch], moves_of: MovesOf) -> list[KeptMatch]:
    """A copy that names an account claims the match for it."""
    ways: list[KeptMatch] = []
    for copy in sorted(copies, key=lambda each: (-each.row.length, not each.row.account, each.id)):
        for at, way in enumerate(ways):
            if await holds_all_of(way, copy.row, moves_of):
                row = way.row._replace(account=way.row.account or copy.row.account)
                ways[at] = KeptMatch(way.id, row, (*way.shorter, copy.id))
                break
        else:
            ways.append(copy)
    return ways


def _claim_to_count(way: KeptMatch) -> tuple[object, ...]:
    """A result comes first, and a loss before a win, so playing a copy again undoes nothing."""
    row, seat = way.row, way.row.lineup.seat
    return seat is None, not (row.winners or row.out), seat in row.winners, row.moves, seat
