"""Each game's words: the `WORDING` of a module named for it, which loads when it is played."""

from functools import cache
from importlib import import_module

from pipspeak.engine import Rules
from pipspeak.narration.games.wording import Wording


def wording(rules: Rules) -> Wording:
    return _wording_of(rules.game)


@cache
def _wording_of(game: str) -> Wording:
    found: Wording = import_module(f"{__name__}.{game}").WORDING
    return found
