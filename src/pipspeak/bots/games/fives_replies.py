"""The best that each tile can do on an All Fives table, remembered, since tables recur."""

from functools import lru_cache
from typing import NamedTuple

from pipspeak.engine import Play, Tile
from pipspeak.engine.games.fives import ARMS, GAME, Cross

_TABLES_KEPT = 4096


class Reply(NamedTuple):
    rank: int
    """Orders replies as a greedy player does: by score, then doubles, then pips."""
    score: int
    tile: Tile
    leaves: Cross


class Replies(dict[Tile, Reply | None]):
    """Each tile's best play on one table, or None for a tile that does not fit."""

    def __init__(self, cross: Cross) -> None:
        self._cross = cross

    def __missing__(self, tile: Tile) -> Reply | None:
        best = None
        for arm, tip in zip(ARMS, self._cross.tips, strict=False):
            if tip.number in tile:
                laid = GAME.lay(self._cross, 0, Play(tile, arm))
                rank = 100 * laid.score + 20 * tile.is_double + tile.pips
                if best is None or rank > best.rank:
                    best = Reply(rank, laid.score, tile, plain(laid.layout))
        self[tile] = best
        return best


replies_on = lru_cache(maxsize=_TABLES_KEPT)(Replies)


def plain(cross: Cross) -> Cross:
    """Without what no longer matters: which arm is which, and the spinner's number."""
    return _shared(Cross(tuple(sorted(cross.tips)), None if cross.spinner is None else 0))


@lru_cache(maxsize=_TABLES_KEPT)
def _shared(cross: Cross) -> Cross:
    return cross
