"""The daily deal: one table for each date, the same for everyone, and its par."""

from datetime import date, tzinfo
from zlib import crc32

from pipspeak.engine import Rules
from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.player import Player
from pipspeak.protocol.setup import with_bots
from pipspeak.records.lines import Header
from pipspeak.results.daily import lead_in
from pipspeak.table.headers import new_header
from pipspeak.table.seeded_match import SeededMatch

_ROUNDS = 3


def daily_header(day: date, player: Player, zone: tzinfo | None = None) -> Header:
    """Changing the seed would give players of different releases different tiles."""
    seed = crc32(f"daily {day.isoformat()}".encode())
    header = new_header(Rules(), with_bots([player], 2, ["normal"]), seed, zone)
    return header._replace(kind=MatchKind.DAILY, day=day, rounds=_ROUNDS)


def par_on(day: date) -> int:
    """The lead that the hard bot ends with, from the player's seat."""
    match = SeededMatch(daily_header(day, Player("", "hard")))
    while not match.state.winners:
        match.play_on_by_bots()
    return lead_in(match.state.scores, 0)
