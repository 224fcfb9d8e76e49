"""Each game's words. A game's module loads when it is first played."""

from pipspeak.engine import Rules
from pipspeak.engine.by_game import ByGame
from pipspeak.narration.games.wording import Wording


def _line() -> Wording:
    from pipspeak.narration.games.line import WORDING

    return WORDING


def _fives() -> Wording:
    from pipspeak.narration.games.fives import WORDING

    return WORDING


def _train() -> Wording:
    from pipspeak.narration.games.train import WORDING

    return WORDING


_WORDINGS = ByGame(line=_line, fives=_fives, train=_train)


def wording(rules: Rules) -> Wording:
    return _WORDINGS[rules.game]
