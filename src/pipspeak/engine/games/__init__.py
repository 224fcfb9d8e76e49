"""How each game is played. A game's module loads when it is first needed."""

from typing import Any

from pipspeak.engine.by_game import GAME_NAMES, LINE, ByGame
from pipspeak.engine.game import Game

__all__ = ["GAMES", "GAME_NAMES", "LINE"]


def _line() -> Game[Any]:
    from pipspeak.engine.games.line import GAME

    return GAME


def _fives() -> Game[Any]:
    from pipspeak.engine.games.fives import GAME

    return GAME


def _train() -> Game[Any]:
    from pipspeak.engine.games.train import GAME

    return GAME


GAMES = ByGame(line=_line, fives=_fives, train=_train)
