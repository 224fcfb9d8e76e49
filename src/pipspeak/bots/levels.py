"""Each game's bots, by level."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from pipspeak.bots.easy import easy
from pipspeak.bots.normal import normal
from pipspeak.engine import IllegalMoveError, MalformedError, Move, View
from pipspeak.engine.by_game import ByGame

Bot = Callable[[View, Random], Move]

LEVELS = ("easy", "normal", "hard")
"""Those of a shared table."""
LADDER = ("beginner", "easy", "casual", "steady", "normal", "sharp", "hard")
"""Every level, the weakest first."""
SLOW_LEVELS = frozenset({"sharp", "hard"})
"""Levels that must think away from the input loop."""
_SHARP_THINKS_AHEAD = 0.5


class Bots(NamedTuple):
    easy: Bot
    normal: Bot
    hard: Bot


class WeakerBots(NamedTuple):
    beginner: Bot
    casual: Bot
    steady: Bot


def _hard(view: View, rng: Random) -> Move:
    # The search is loaded only at a table that needs it, to keep the launch quick.
    from pipspeak.bots.search import hard

    return hard(view, rng)


def _fives() -> Bots:
    from pipspeak.bots.games import fives

    return Bots(fives.easy, fives.normal, fives.hard)


def _train() -> Bots:
    from pipspeak.bots.games import train

    return Bots(train.easy, train.normal, train.hard)


def _weaker_line() -> WeakerBots:
    from pipspeak.bots import weaker

    return WeakerBots(weaker.beginner, weaker.casual, weaker.steady)


def _weaker_fives() -> WeakerBots:
    from pipspeak.bots.games import fives_weaker as weaker

    return WeakerBots(weaker.beginner, weaker.casual, weaker.steady)


def _weaker_train() -> WeakerBots:
    from pipspeak.bots.games import train_weaker as weaker

    return WeakerBots(weaker.beginner, weaker.casual, weaker.steady)


_BOTS = ByGame(line=lambda: Bots(easy, normal, _hard), fives=_fives, train=_train)
_WEAKER = ByGame(line=_weaker_line, fives=_weaker_fives, train=_weaker_train)


def choose_move(level: str, view: View, rng: Random) -> Move:
    """The move that a bot of this level makes on the view's turn."""
    if level not in LADDER:
        raise MalformedError("bad-value", name="bots", value=level, allowed=LADDER)
    if not view.moves:
        raise IllegalMoveError("not-your-turn", seat=view.seat, turn=view.turn)
    if level == "sharp":
        return _sharp(view, rng)
    bot: Bot = getattr((_BOTS if level in LEVELS else _WEAKER)[view.rules.game], level)
    return bot(view, rng)


def _sharp(view: View, rng: Random) -> Move:
    """It thinks ahead as hard does, but only on some turns, and when normal would throw a round."""
    from pipspeak.bots.slips import sound_plays

    bots = _BOTS[view.rules.game]
    if rng.random() >= _SHARP_THINKS_AHEAD:
        move = bots.normal(view, rng)
        if move in sound_plays(view):
            return move
    return bots.hard(view, rng)
