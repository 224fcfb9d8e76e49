"""The games by name. Each is the `GAME` of one module here, which loads when it is first played."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pipspeak.engine.game import Game

LINE = "line"
GAME_NAMES = (LINE, "fives", "train")


class _Games(dict[str, "Game[Any]"]):
    def __missing__(self, name: str) -> "Game[Any]":
        game: Game[Any] = import_module(f"{__name__}.{name}").GAME
        self[name] = game
        return game


GAMES = _Games()
