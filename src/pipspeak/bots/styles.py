"""How players are imagined to choose: cheap enough to run at every turn of every playout."""

from collections.abc import Callable
from typing import NamedTuple

from pipspeak.bots.lines import Option
from pipspeak.engine import View

Style = Callable[[tuple[Option, ...], int, int, int], Option]
"""Picks an option, given the hand, the tiles it has not seen, and those the next seat may hold."""


class Tactics(NamedTuple):
    """What each thing about a play is worth, in pips shed."""

    double: float
    double_reach: float
    """For each unseen tile that bears the double's number."""
    covered: float
    """For each tile kept that bears the number which the play covers."""
    last_covered: float
    """No tile kept bears the number which the play covers."""
    last_opened: float
    """No tile kept bears the number which the play opens."""
    stranded: float
    """No tile kept fits the new ends."""
    answers: float
    """For each tile that fits the new ends and that the next seat may hold."""
    shut_out: float
    """The next seat can hold no tile that fits the new ends."""


_DUEL = Tactics(4, 5, -11, 0, 0, -14, -3.5, 9)
_FEW = Tactics(3, 1.5, -3, -7, -5, -9, -2, 12)
# The ends that come back round a crowded table are a matter of chance: only one's own hand counts.
_CROWD = Tactics(0, 0.5, -1, -5, -5, 0, 0, 0)
CROWD = 5
"""From this many hands on, a table is crowded."""


def heaviest(options: tuple[Option, ...], hand: int, unseen: int, may_hold: int) -> Option:
    return options[0]


def tactical_style(view: View) -> Style:
    hands = count_hands(view)
    tactics = _DUEL if hands == 2 else _FEW if hands < CROWD else _CROWD
    return _tactical(tactics, view.rules.set, view.rules.copies)


def count_hands(view: View) -> int:
    return sum(map(bool, view.counts))


def _tactical(tactics: Tactics, top: int, copies: int) -> Style:
    tactics = Tactics(*map(float, tactics))
    # Tables by count of tiles, to spare the arithmetic.
    counts = range(1, 2 * (top + 1) * copies)
    for_double = [tactics.double + tactics.double_reach * n / copies for n in (0, *counts)]
    # The count includes the tile that is played.
    for_covered = [0.0, tactics.last_covered, *(tactics.covered * n for n in counts)]
    for_answers = [tactics.shut_out, *(tactics.answers * n / copies for n in counts)]
    last_opened, stranded = tactics.last_opened, tactics.stranded

    def choose(options: tuple[Option, ...], hand: int, unseen: int, may_hold: int) -> Option:
        most = -1e9
        may_hold &= unseen
        for option in options:
            weight, bit, covered, opened, fitting, _ = option
            worth = (
                weight
                + for_covered[(hand & covered).bit_count()]
                + for_answers[(may_hold & fitting).bit_count()]
            )
            if not opened:
                worth += for_double[(unseen & covered).bit_count()]
                if hand & fitting == bit:
                    worth += stranded
            elif hand & opened == bit:
                worth += last_opened
                if hand & fitting == bit:
                    worth += stranded
            if worth > most:
                most, best = worth, option
        return best

    return choose
