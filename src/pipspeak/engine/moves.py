"""The three things a player can do."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pipspeak.engine.tiles import HIGHEST_NUMBER, Ends, Hand, Tile, full_set


class Side(StrEnum):
    LEFT = "left"
    RIGHT = "right"


End = str
"""A `Side`, or another game's end: "up", "down", "mexican" or "train-N"."""


class Play(NamedTuple):
    """Lay a tile on one end. For the lead, `side` is where its higher half lies."""

    tile: Tile
    side: End = Side.RIGHT


@dataclass(frozen=True, slots=True)
class Draw:
    """Take from the pile."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Give up the turn, with nothing to play and nothing to draw."""


Move = Play | Draw | Pass

DRAW = Draw()
PASS = Pass()

# Every play is built once: looking one up is several times faster than making it.
_ON_LEFT = {tile: Play(tile, Side.LEFT) for tile in full_set(HIGHEST_NUMBER, 1)}
_ON_RIGHT = {tile: Play(tile, Side.RIGHT) for tile in _ON_LEFT}
OWN_PLAYS = {play: play for play in (*_ON_LEFT.values(), *_ON_RIGHT.values())}
"""The true play for anything that equals one, such as ((3, 5), "left")."""


def fitting_plays(hand: Hand, ends: Ends | None) -> list[Move]:
    """Each way to lay a tile from a hand, with copies of a tile counted once."""
    plays: list[Move] = []
    if ends is None:
        for tile in dict.fromkeys(hand):
            plays += (_ON_LEFT[tile], _ON_RIGHT[tile])
        return plays
    left, right = ends
    for tile in hand:
        if left in tile and (play := _ON_LEFT[tile]) not in plays:
            plays.append(play)
        if right in tile and (play := _ON_RIGHT[tile]) not in plays:
            plays.append(play)
    return plays


def ends_after(ends: Ends | None, play: Play) -> Ends:
    (low, high), side = play
    if ends is None:
        return (high, low) if side == "left" else (low, high)
    left, right = ends
    return (low + high - left, right) if side == "left" else (left, low + high - right)
