"""A sound player that weighs a few things and looks no further than its own move."""

from random import Random

from pipspeak.engine import Drew, Move, Play, Played, Tile, View
from pipspeak.engine.moves import ends_after


def normal(view: View, rng: Random) -> Move:
    """The play that weighs best; a draw or a pass only when forced."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    if len(plays) < 2:
        return view.moves[0]
    assert view.seat is not None
    seen = [action.tile for action in view.history if isinstance(action, Played)]
    seen += view.hand
    order = [*range(view.seat + 1, len(view.counts)), *range(view.seat)]
    lacks = _seems_to_lack(view, next((seat for seat in order if view.counts[seat]), view.seat))

    def worth(play: Play) -> float:
        left, right = ends_after(view.ends, play)
        own = sum(left in tile or right in tile for tile in view.hand) - 1
        gone = sum(left in tile or right in tile for tile in seen)
        bearing = (view.rules.set + 1) * view.rules.copies
        unseen = (bearing if left == right else 2 * bearing - view.rules.copies) - gone
        tile: Tile = play.tile
        blocked = (left in lacks) + (right in lacks)
        return tile.pips + 6 * tile.is_double + 3 * own - 2 * unseen + 4 * blocked

    return max(plays, key=worth)


def _seems_to_lack(view: View, seat: int) -> set[int]:
    lacks: set[int] = set()
    for action in reversed(view.history):
        if action.seat == seat and not isinstance(action, Played):
            lacks.update(action.ends)
            if isinstance(action, Drew) and action.count > action.fits:
                break
    return lacks
