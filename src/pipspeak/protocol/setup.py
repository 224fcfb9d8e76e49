"""The table that a master asks for, and what a person says on arriving."""

from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from pipspeak.engine import Rules
from pipspeak.engine.player import Player
from pipspeak.plain import name_key
from pipspeak.protocol.abilities import ABILITIES

USUAL_PACE = 0.4
# Records keep these spellings; each catalogue says them in its own language.
BOT_NAMES = (
    "Ava", "Kian", "Lena", "Omid", "Babak", "Shirin", "Farhad", "Niloo", "Rostam",
    "Golnaz", "Soheil", "Mehdi", "Laleh", "Yousef", "Sepehr", "Hooshang", "Cyrus",
)  # fmt: skip
RIVAL_NAMES = {
    "beginner": "Mina", "easy": "Theo", "casual": "Nora", "steady": "Reza",
    "normal": "Ava", "sharp": "Roya", "hard": "Hugo",
}  # fmt: skip
"""On the ladder, by level."""


class Setup(NamedTuple):
    rules: Rules
    seats: int
    levels: tuple[str, ...] = ("normal",)
    pace: float = USUAL_PACE
    clock: float = 0
    seed: int | None = None


class Hello(NamedTuple):
    name: str
    lang: str = "en"
    token: str | None = None
    watch: bool = False
    heard: tuple[int, ...] | None = None
    """The position and the chat number reached before a connection broke."""
    paces: bool = False
    """It will say when its words have been spoken, and the bots should wait for that."""
    open: Setup | None = None
    can: frozenset[str] = ABILITIES
    nameless: bool = False
    """The name is a default, which strangers may share. The server decides this."""
    account: str | None = None
    """A sign-in token."""
    listed: bool = False
    pairing: str = ""
    """From the club's queue. It asks for a seat or nothing, and a new table holds the rival's."""


def with_bots(seated: Sequence[Player], seats: int, levels: Sequence[str]) -> tuple[Player, ...]:
    """Fills the empty seats, taking the levels in turn and no name that is in use."""
    taken = {name_key(player.name) for player in seated}
    names = [name for name in BOT_NAMES if name_key(name) not in taken]
    return (*seated, *map(Player, names[: seats - len(seated)], cycle(levels)))
