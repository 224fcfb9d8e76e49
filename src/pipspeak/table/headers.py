"""The header that a new match starts from: its rules, its players and its seed."""

from collections.abc import Sequence
from datetime import datetime
from itertools import cycle
from random import SystemRandom

from pipspeak.engine import Rules
from pipspeak.engine.player import Player
from pipspeak.records.lines import Header

# Records keep these spellings; each catalogue says them in its own language.
BOT_NAMES = (
    "Ava", "Kian", "Lena", "Omid", "Nora", "Ivan", "Mina", "Theo",
    "Sara", "Yuki", "Hugo", "Roya", "Emil", "Dina", "Reza", "Paul", "Cyrus",
)  # fmt: skip


def fresh_seed() -> int:
    # 53 bits is the most that every JSON reader keeps whole.
    return SystemRandom().getrandbits(53)


def new_header(rules: Rules, players: Sequence[Player], seed: int | None) -> Header:
    started = datetime.now().astimezone().isoformat(timespec="seconds")
    return Header(rules, tuple(players), fresh_seed() if seed is None else seed, started)


def with_bots(seated: Sequence[Player], seats: int, levels: Sequence[str]) -> tuple[Player, ...]:
    """Fills the empty seats, taking the levels in turn and no name that is in use."""
    taken = {player.name.casefold() for player in seated}
    names = [name for name in BOT_NAMES if name.casefold() not in taken]
    return (*seated, *map(Player, names[: seats - len(seated)], cycle(levels)))
