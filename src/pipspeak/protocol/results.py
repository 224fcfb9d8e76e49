"""How a match came out for the accounts that were dealt in."""

from typing import NamedTuple

from pipspeak.protocol.news import MatchRecord

SHORTEST_RATED_CLOCK = 30
"""Seconds. A shorter turn clock leaves no time to listen."""


class Finisher(NamedTuple):
    account: int
    seat: int
    team: int
    rank: int
    """Lower is better, and equals share one."""
    won: bool
    walked_out: bool
    record: MatchRecord | None = None
    """Their own copy."""


class Result(NamedTuple):
    id: str
    """The same however often it is reported."""
    game: str
    rated: bool
    finishers: tuple[Finisher, ...]
