"""The hard bot against the strongest player of the `dominoes` package that does not peek.

The game is theirs: partners, no drawing, the holder of 6/6 leads it, and the winners score every
pip left. Each deal is played twice, with the teams changing seats.
"""

import random

import dominoes

from pipspeak.bots import choose_move
from tests.oracles.twin_game import TwinGame

# Their search solves each guessed deal to the end, which is too slow in the first two turns of the
# table. There they shed their heaviest tile.
FIRST_SEARCHED_MOVE = 8
GUESSES = 16


def against_dominoes_package(deals, seed):
    """The hard team's points in each round; below 0 when it lost."""
    random.seed(seed)
    return [play_round(f"{seed} {deal}", team) for deal in range(deals) for team in (0, 1)]


def play_round(seed, hard_team):
    rng = random.Random(seed)
    game = TwinGame(rng)
    theirs = game.theirs
    search = dominoes.players.probabilistic_alphabeta(FIRST_SEARCHED_MOVE, GUESSES)
    game.make((dominoes.Domino(6, 6), True))
    while theirs.result is None:
        if theirs.turn % 2 == hard_team:
            play = game.merged(choose_move("hard", game.ours.view(theirs.turn), rng))
            game.make(next(move for move in theirs.valid_moves if game.translate(move) == play))
        else:
            dominoes.players.bota_gorda(theirs)
            search(theirs)
            game.make(theirs.valid_moves[0])
    return -theirs.result.points if hard_team else theirs.result.points
