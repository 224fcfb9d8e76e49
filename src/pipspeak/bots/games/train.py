"""The bots for Mexican Train."""

from random import Random

from pipspeak.engine import Move, Play, View
from pipspeak.engine.tiles import weight


def easy(view: View, rng: Random) -> Move:
    """The fixed yardstick: the heaviest tile that fits. Never improve it.

    It goes on the bot's own train if it can, or else the Mexican, which is the order of the moves.
    """
    plays = [move for move in view.moves if isinstance(move, Play)]
    return max(plays, key=lambda play: weight(play.tile)) if plays else view.moves[0]


BOTS = {"easy": easy}
