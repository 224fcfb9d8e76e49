"""The bots for All Fives."""

from random import Random

from pipspeak.engine import Move, Play, View
from pipspeak.engine.tiles import weight


def easy(view: View, rng: Random) -> Move:
    """The fixed yardstick: the highest score now, then the heaviest tile. Never improve it."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    if not plays:
        return view.moves[0]
    return max(plays, key=lambda play: (view.after(play).score, weight(play.tile)))


BOTS = {"easy": easy}
