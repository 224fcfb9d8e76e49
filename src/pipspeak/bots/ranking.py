"""A search's best move, its next best, and whether it could tell the two apart."""

from collections.abc import Sequence
from math import fsum, sqrt
from operator import sub
from typing import NamedTuple

from pipspeak.engine import Move, Play

# In standard errors. A smaller lead may well be luck.
CLEAR_LEAD = 1.5
# In points. Two moves that are shown to be no further apart are about equal.
SLIGHT = 1.5


class Ranking(NamedTuple):
    best: Move
    next_best: Move
    """A draw only where there is no other play."""
    close: bool
    """The best has no clear lead."""
    unsure: bool = False
    """Nor are the two shown to be about equal: the search cannot tell."""


def ranking_of(
    moves: Sequence[Move], values: Sequence[Sequence[float]], best: Move | None = None
) -> Ranking:
    """`values` is by move, then by guessed deal. A move that was dropped early has fewer."""
    tried = dict(zip(moves, values, strict=True))
    if best is None:
        best = max(moves, key=lambda move: (len(tried[move]), fsum(tried[move])))
    ours = tried.pop(best)
    second = max(
        tried, key=lambda move: (isinstance(move, Play), len(tried[move]), fsum(tried[move]))
    )
    return Ranking(best, second, not _is_clear(list(map(sub, ours, tried[second]))))


def _is_clear(gaps: Sequence[float]) -> bool:
    mean = fsum(gaps) / (len(gaps) or 1)
    return mean > 0 and mean * len(gaps) >= CLEAR_LEAD * sqrt(fsum((g - mean) ** 2 for g in gaps))
