"""What matters about a hand at the end of a turn in Mexican Train."""

from functools import lru_cache
from math import tanh
from typing import NamedTuple

from pipspeak.bots.normal import others_in_turn
from pipspeak.engine import Played, View
from pipspeak.engine.games.runs import Run, longest_run
from pipspeak.engine.games.train import GAME, MEXICAN, Trains, owner_of, train_of
from pipspeak.engine.tiles import Hand

# A bot looks for many runs in one move. Fifteen tiles seldom need this many steps.
_STEPS = 600
# A tile that is off the run takes about this many turns to shed.
_TURNS_A_LEFTOVER = 2.2
_TURNS_A_RIVALS_TILE = 1.4
_LEFTOVER_SHARE = 0.3


class HandTraits(NamedTuple):
    run: float
    run_pips: float
    run_doubles: float
    no_run: float
    leftovers: float
    leftover_pips: float
    leftover_doubles: float
    leftover_numbers: float
    """How many different numbers the leftovers bear."""
    leftover_links: float
    """How many of those stand on two or more of them."""
    side_run: float
    """The longest run that the leftovers make on another train."""
    side_open: float
    """A leftover fits another train."""
    side_kept: float
    """The same, times the chance that the next rival leaves it so."""
    rival_sheds: float
    """The chance that the next rival has a leftover for the Mexican train."""
    rival_stuck: float
    """The next rival has lately drawn on every number that is open to it."""
    marked: float
    rivals_miss: float
    """The chance that the next rival cannot cover a double that waits."""
    rivals_miss_spare: float
    """The same, where a leftover would then cover it."""
    rivals_miss_run: float
    """The same, where only a tile of the run would."""
    own_train_exposed: float
    """The chance that the next rival covers a double on the hand's own train."""
    must_draw: float
    """A double has just been laid, and nothing fits."""
    leftover_reach: float
    """In tens: the hidden tiles that could open a leftover's number."""
    no_leftovers: float
    double_waits: float


# In points: what each is worth in a level race, and how much more when far behind.
# They overlap, so one alone says little. `python -m tests.benchmarks.fit_train` prints this.
_WEIGHTS = {
    "run": (-0.32, -0.85),
    "run_pips": (-0.05, 0.0),
    "run_doubles": (1.06, 4.41),
    "no_run": (-1.08, -0.88),
    "leftovers": (0.18, -0.54),
    "leftover_pips": (-0.09, -0.04),
    "leftover_doubles": (-4.26, 5.13),
    "leftover_numbers": (-3.63, 0.8),
    "leftover_links": (-0.23, -0.01),
    "side_run": (-0.48, 0.27),
    "side_open": (0.86, -2.39),
    "side_kept": (1.91, -2.39),
    "rival_sheds": (-2.19, -4.78),
    "rival_stuck": (4.24, -0.75),
    "marked": (-1.8, 0.25),
    "rivals_miss": (-3.1, 5.27),
    "rivals_miss_spare": (4.8, -8.29),
    "rivals_miss_run": (-0.24, -4.84),
    "own_train_exposed": (0.35, 11.29),
    "must_draw": (2.17, 0.13),
    "leftover_reach": (1.14, 0.99),
    "no_leftovers": (12.38, -9.49),
    "double_waits": (-0.24, -0.18),
}
WHEN_LEVEL, WHEN_BEHIND = (HandTraits(**{n: w[at] for n, w in _WEIGHTS.items()}) for at in (0, 1))


@lru_cache(maxsize=1024)
def run_from(hand: Hand, number: int) -> Run:
    return longest_run(hand, number, _STEPS)


def traits_of(view: View, hand: Hand, trains: Trains) -> list[float]:
    """Each of the `HandTraits`, and then each times how far behind the hand is, from -1 to 1."""
    assert view.seat is not None
    own, tips, rules = train_of(view.seat), dict(trains.tips), view.rules
    run, leftovers, _ = run_from(hand, tips[own])
    rival, *_ = seats = others_in_turn(view)[0]
    rivals = [view.counts[seat] for seat in seats]
    passed_over, drew_on = _passed_over(view, rival)

    def hidden(number: int) -> int:
        return trains.unlaid[number] - sum(number in tile for tile in hand)

    def lacks(number: int, tiles: float) -> float:
        """The chance that none of so many hidden tiles bears the number."""
        return float((1 - hidden(number) / (view.pile + sum(rivals))) ** tiles)

    spare_tiles = 1 + _LEFTOVER_SHARE * rivals[0]
    sheds = (
        0 if trains.cover or tips[MEXICAN] in passed_over else 1 - lacks(tips[MEXICAN], spare_tiles)
    )
    marked = [train_of(seat) for seat in trains.marked if seat != view.seat]
    side_run = max(len(run_from(leftovers, tips[train]).tiles) for train in (MEXICAN, *marked))
    numbers = [number for tile in leftovers for number in set(tile)]
    run_doubles = sum(joins == leaves for joins, leaves in run)
    miss, spare, held, exposed = 0.0, False, False, False
    if trains.cover:
        number = tips[trains.cover[-1]]
        miss = lacks(number, (0 if number in drew_on else rivals[0]) + bool(view.pile))
        spare, held = number in numbers, any(number in tile for tile in hand)
        exposed = owner_of(trains.cover[-1]) == view.seat
    leftover_pips = GAME.hand_value(rules, leftovers)
    traits = HandTraits(
        run=len(run),
        run_pips=GAME.hand_value(rules, hand) - leftover_pips,
        run_doubles=run_doubles,
        no_run=not run,
        leftovers=len(leftovers),
        leftover_pips=leftover_pips,
        leftover_doubles=sum(tile.is_double for tile in leftovers),
        leftover_numbers=len(set(numbers)),
        leftover_links=sum(numbers.count(number) > 1 for number in set(numbers)),
        side_run=side_run,
        side_open=side_run > 0,
        side_kept=(side_run > 0) * (1 - sheds),
        rival_sheds=sheds,
        rival_stuck=set(GAME.open_ends(trains, rival).values()) <= drew_on,
        marked=view.seat in trains.marked,
        rivals_miss=miss,
        rivals_miss_spare=miss * spare,
        rivals_miss_run=miss * (held and not spare),
        own_train_exposed=(1 - miss) * exposed,
        must_draw=trains.going_on == view.seat,
        leftover_reach=sum(map(hidden, set(numbers))) / 10,
        no_leftovers=not leftovers,
        double_waits=bool(trains.cover),
    )
    turns = len(run) - run_doubles + _TURNS_A_LEFTOVER * len(leftovers)
    theirs = _TURNS_A_RIVALS_TILE * min(rivals) + 1
    behind = tanh((turns - theirs) / (2 + theirs / 2))
    return [*traits, *(trait * behind for trait in traits)]


def _passed_over(view: View, rival: int) -> tuple[set[int], set[int]]:
    """The Mexican train's numbers that the rival did not use, and those that it last drew on."""
    tip, passed_over, drew_on = view.layout.station, set(), set()
    for action in view.history:
        if isinstance(action, Played) and action.side == MEXICAN:
            tip = action.ends[1]
        elif action.seat == rival and isinstance(action, Played):
            passed_over.add(tip)
        elif action.seat == rival:
            drew_on = set(action.ends)
            passed_over |= drew_on
    return passed_over, drew_on
