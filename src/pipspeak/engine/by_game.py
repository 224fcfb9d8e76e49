"""The names of the games, and the type in which each layer declares its part of every game."""

from collections.abc import Callable
from typing import TypeVar

LINE = "line"
"""The default game."""
GAME_NAMES = (LINE, "fives", "train")

Part = TypeVar("Part")
Load = Callable[[], Part]


class ByGame(dict[str, Part]):
    """Every game is a required argument, so mypy refuses a declaration that omits one.

    It holds only the parts that have been looked up, so loop over `GAME_NAMES` and not over this.
    """

    def __init__(self, *, line: Load[Part], fives: Load[Part], train: Load[Part]) -> None:
        self._loaders = dict(zip(GAME_NAMES, (line, fives, train), strict=True))

    def __missing__(self, name: str) -> Part:
        return self.setdefault(name, self._loaders[name]())
