"""The points that a bot expects from each play, and the choice between them."""

from typing import NamedTuple

from pipspeak.engine import Move, Play, View


class Worth(NamedTuple):
    points: float
    """Gained on the average rival by the round's end. Only gaps between moves mean anything."""
    error: float = 0
    """The standard error of its gap to the best move, where sampling gave it."""


def distinct_plays(view: View) -> list[Play]:
    """The legal plays that differ in their result."""
    tiles = dict.fromkeys(move.tile for move in view.moves if isinstance(move, Play))
    return [play for tile in tiles for play in view.choices(tile) if play in view.moves]


def best_of(worths: dict[Play, Worth], view: View) -> Move:
    """Rounded, so that equal plays tie on every machine. With no play, a draw or a pass."""
    return max(worths, key=lambda play: round(worths[play].points, 6), default=view.moves[0])
