"""What matters about a hand at the end of a turn in Mexican Train."""

from functools import lru_cache
from math import exp
from typing import NamedTuple

from pipspeak.engine import View
from pipspeak.engine.games.runs import Run, longest_run
from pipspeak.engine.games.train import GAME, MEXICAN, Trains, owner_of, train_of
from pipspeak.engine.tiles import Hand

# A bot looks for many runs in one move. Fifteen tiles seldom need this many steps.
_STEPS = 600
# A tile that is off the run takes about this many turns to shed.
_TURNS_A_LEFTOVER = 2.2
_TURNS_A_RIVALS_TILE = 1.4


class Traits(NamedTuple):
    any: float
    """Always 1."""
    rivals_tiles: float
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
    marked: float
    rivals_marked: float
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


@lru_cache(maxsize=256)
def run_from(hand: Hand, number: int) -> Run:
    return longest_run(hand, number, _STEPS)


def traits_of(view: View, hand: Hand, trains: Trains) -> tuple[Traits, float]:
    """With how far behind the hand is in the race to go out, from 0 to 1."""
    assert view.seat is not None
    own, tips, rules = train_of(view.seat), dict(trains.tips), view.rules
    run, leftovers, _ = run_from(hand, tips[own])
    counts = view.counts
    rivals = [
        counts[s] for s in (*range(view.seat + 1, len(counts)), *range(view.seat)) if counts[s]
    ]
    marked = [train_of(seat) for seat in trains.marked if seat != view.seat]
    side_run = max(len(run_from(leftovers, tips[train]).tiles) for train in (MEXICAN, *marked))
    numbers = [number for tile in leftovers for number in set(tile)]
    run_doubles = sum(joins == leaves for joins, leaves in run[:-1])
    miss, spare, held, exposed = 0.0, False, False, False
    if trains.cover:
        number = tips[trains.cover[-1]]
        holding = sum(number in tile for tile in hand)
        share = (trains.unlaid[number] - holding) / (view.pile + sum(rivals))
        miss = (1 - share) ** (rivals[0] + bool(view.pile))
        spare, held, exposed = (
            number in numbers,
            holding > 0,
            owner_of(trains.cover[-1]) == view.seat,
        )
    leftover_pips = GAME.hand_value(rules, leftovers)
    traits = Traits(
        any=1,
        rivals_tiles=min(rivals),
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
        marked=view.seat in trains.marked,
        rivals_marked=len(marked),
        rivals_miss=miss,
        rivals_miss_spare=miss * spare,
        rivals_miss_run=miss * (held and not spare),
        own_train_exposed=(1 - miss) * exposed,
        must_draw=trains.going_on == view.seat,
    )
    turns = len(run) - run_doubles + _TURNS_A_LEFTOVER * len(leftovers)
    theirs = _TURNS_A_RIVALS_TILE * min(rivals) + 1
    return traits, 1 / (1 + exp((theirs - turns) / (1 + theirs / 4)))


def stages(behind: float) -> tuple[float, float, float]:
    """How much the weights for being ahead, level and behind each count."""
    return (1 - behind) ** 2, 2 * behind * (1 - behind), behind**2
