"""The bots by name."""

from collections.abc import Callable
from importlib import import_module
from random import Random

from pipspeak.bots.easy import easy
from pipspeak.bots.normal import normal
from pipspeak.engine import IllegalMoveError, MalformedError, Move, View
from pipspeak.engine.games import LINE


def _hard(view: View, rng: Random) -> Move:
    # The search is loaded only at a table that needs it, to keep the launch quick.
    from pipspeak.bots.hard import hard

    return hard(view, rng)


_BOTS: dict[str, Callable[[View, Random], Move]] = {"easy": easy, "normal": normal, "hard": _hard}
LEVELS = tuple(_BOTS)
SLOW_LEVELS = frozenset({"hard"})
"""Levels that must think away from the input loop."""


def choose_move(level: str, view: View, rng: Random) -> Move:
    """The move that a bot of this level makes on the view's turn."""
    if level not in _BOTS:
        raise MalformedError("bad-value", name="bots", value=level, allowed=LEVELS)
    if not view.moves:
        raise IllegalMoveError("not-your-turn", seat=view.seat, turn=view.turn)
    bots = _BOTS
    if (game := view.rules.game) != LINE:
        bots = import_module(f"pipspeak.bots.games.{game}").BOTS
    return bots.get(level, bots["easy"])(view, rng)
