"""Each game's bots, by level."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from pipspeak.bots.easy import easy
from pipspeak.bots.normal import normal
from pipspeak.engine import IllegalMoveError, MalformedError, Move, View
from pipspeak.engine.by_game import ByGame

Bot = Callable[[View, Random], Move]


class Bots(NamedTuple):
    easy: Bot
    normal: Bot
    hard: Bot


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


_BOTS = ByGame(line=lambda: Bots(easy, normal, _hard), fives=_fives, train=_train)
LEVELS: tuple[str, ...] = Bots._fields
SLOW_LEVELS = frozenset({"hard"})
"""Levels that must think away from the input loop."""


def choose_move(level: str, view: View, rng: Random) -> Move:
    """The move that a bot of this level makes on the view's turn."""
    if level not in LEVELS:
        raise MalformedError("bad-value", name="bots", value=level, allowed=LEVELS)
    if not view.moves:
        raise IllegalMoveError("not-your-turn", seat=view.seat, turn=view.turn)
    bot: Bot = getattr(_BOTS[view.rules.game], level)
    return bot(view, rng)
