"""The header that a new match starts from: its rules, its players and its seed."""

from collections.abc import Sequence
from datetime import datetime, tzinfo
from random import SystemRandom

from pipspeak.engine import Rules
from pipspeak.engine.player import Player
from pipspeak.records.lines import Header


def fresh_seed() -> int:
    # 53 bits is the most that every JSON reader keeps whole.
    return SystemRandom().getrandbits(53)


def new_header(
    rules: Rules, players: Sequence[Player], seed: int | None, zone: tzinfo | None = None
) -> Header:
    """`zone` is the player's, unless that is this computer's."""
    started = datetime.now().astimezone(zone).isoformat(timespec="milliseconds")
    return Header(rules, tuple(players), fresh_seed() if seed is None else seed, started)
