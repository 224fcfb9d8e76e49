"""The strongest bot. It guesses the hidden tiles from its view alone, and plays each move out."""

from random import Random

from pipspeak.bots.search import PLAYOUTS, Search, candidates
from pipspeak.engine import Move, View


def hard(view: View, rng: Random, playouts: int = PLAYOUTS) -> Move:
    moves = candidates(view)
    return moves[0] if len(moves) == 1 else Search(view, rng).best(moves, playouts)
