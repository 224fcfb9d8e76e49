"""The fixed yardstick that other bots are measured against. Never improve it."""

from random import Random

from pipspeak.engine import Move, Play, Side, View
from pipspeak.engine.tiles import weight


def easy(view: View, rng: Random) -> Move:
    """The heaviest tile that fits, on the right if it can; a draw or a pass only when forced."""
    plays = [move for move in view.moves if isinstance(move, Play)]
    if not plays:
        return view.moves[0]
    return max(plays, key=lambda play: (weight(play.tile), play.side == Side.RIGHT))
