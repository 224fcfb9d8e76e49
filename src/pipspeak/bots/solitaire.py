"""Plans a hand as a game of patience.

Round a crowded table, the ends that come back are a matter of chance, and so is the turn on which
a rival goes out. What is left to choose is the order in which to shed, and that can be worked out.
"""

from functools import cache
from math import prod

from pipspeak.engine import Tile, View
from pipspeak.engine.tiles import set_size

LARGEST_HAND = 10
"""The most tiles worth solving for, since the work doubles with each."""

_TURNS_AHEAD = 10
# What going out is worth beyond an empty hand, in average tiles. A race pays for nothing else.
_PRIZE = {"penalty": 0.7, "race": 30}
# The chance that a drawn tile is still held a turn later.
_STAYS = 0.9


def costs_after(view: View) -> dict[Tile, float]:
    """For each tile: the pips to expect in hand when the round ends, if it is played now."""
    hand, top = view.hand, view.rules.set
    draws = bool(view.pile) and view.rules.draw != "none"
    goes_on = _chances_of_another_turn(view, draws)
    stuck_costs = _stuck_costs(top, goes_on) if draws else [0.0] * _TURNS_AHEAD
    # By count of different numbers held: the chance that neither end is one of them.
    misses = [(1 - held / (top + 1)) ** 2 for held in range(top + 2)]
    tiles = [(1 << at, 1 << tile.low | 1 << tile.high) for at, tile in enumerate(hand)]
    pips = [0]
    for tile in hand:
        pips += [held + tile.pips for held in pips]

    @cache
    def cost(kept: int, turn: int) -> float:
        """The cost of waiting for a turn with these tiles, which are given as bits."""
        if not kept:
            return -_PRIZE[view.rules.scoring] * top
        if turn == _TURNS_AHEAD:
            return pips[kept]
        plays = sorted([(cost(kept ^ bit, turn + 1), shown) for bit, shown in tiles if kept & bit])
        expected, numbers, none_yet = 0.0, 0, 1.0
        for after, shown in plays:
            # A tile is played when it fits and no better one does.
            numbers |= shown
            none_still = misses[numbers.bit_count()]
            expected += (none_yet - none_still) * after
            none_yet = none_still
        expected += none_yet * (cost(kept, turn + 1) + stuck_costs[turn])
        return goes_on[turn] * expected + (1 - goes_on[turn]) * pips[kept]

    whole = len(pips) - 1
    return {tile: cost(whole ^ 1 << at, 0) for at, tile in enumerate(hand)}


def _chances_of_another_turn(view: View, draws: bool) -> list[float]:
    """For each coming turn: the chance that no rival goes out since the turn before."""
    rivals = [count for seat, count in enumerate(view.counts) if count and seat != view.seat]
    lasts = [
        prod(_holds_on(count, turns, view.rules.set, draws) for count in rivals)
        for turns in range(_TURNS_AHEAD + 1)
    ]
    return [lasts[turn + 1] / lasts[turn] for turn in range(_TURNS_AHEAD)]


@cache
def _holds_on(count: int, turns: int, top: int, draws: bool) -> float:
    """The chance that a hand of unknown tiles is not yet empty after so many turns."""
    if not count or count > turns:
        return bool(count)
    unfit = _unfit(top)
    stuck, grows = unfit**count, unfit * draws
    fewer, same, more = (_holds_on(count + step, turns - 1, top, draws) for step in (-1, 0, 1))
    return (1 - stuck) * fewer + stuck * ((1 - grows) * same + grows * more)


def _stuck_costs(top: int, goes_on: list[float]) -> list[float]:
    """For each coming turn: the pips that a draw then will leave in hand. A tile averages `top`."""
    costs, left = [], float(top)
    for chance in reversed(goes_on):
        costs.append(_unfit(top) * left)
        left = chance * _STAYS * left + (1 - chance) * top
    return costs[::-1]


def _unfit(top: int) -> float:
    """The share of tiles that fit neither of two different ends."""
    return set_size(top - 2, 1) / set_size(top, 1)
