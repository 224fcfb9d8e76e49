"""What the end of a round is worth to one seat, for the match as a whole."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from math import exp, sqrt
from operator import add
from typing import NamedTuple

from pipspeak.bots.bits import TileBits, each_bit
from pipspeak.bots.playout import UNFINISHED
from pipspeak.engine import Rules, View
from pipspeak.engine.scoring import hand_value, standings

CERTAIN = 10**9
"""Chances are whole numbers, so that their sums are the same on every machine."""

# A side's odds follow the root of its distance from the limit, as a random walk's would.
_STEEPNESS = 0.7
_OVERSHOOT = 10
# Points still count for a little when the match looks decided.
_PER_POINT = CERTAIN // 100_000
# Each tile held multiplies the odds of going out first by this.
_ODDS_PER_TILE = 0.75
_USUAL_ROUND = 40
_MOST_REMEMBERED = 20_000


class Prospect(NamedTuple):
    chance: int
    """The chance of winning the match."""
    margin: float
    """Score points gained on the average rival."""


class Prospects:
    def __init__(self, view: View, bits: TileBits) -> None:
        assert view.seat is not None
        self._view, self._bits = view, bits
        rules = view.rules
        self._side = rules.team_of(view.seat)
        sides = range(rules.teams or len(view.scores))
        self._rivals = [side for side in sides if side != self._side and side not in view.out]
        self._good = 1 if rules.scoring == "race" else -1
        # Larger tiles make larger swings, against which the same lead is less safe.
        self._steepness = _STEEPNESS * sqrt(6 / rules.set)
        self._value = _hand_values(bits, rules).__getitem__
        self._outcomes: dict[tuple[int, ...], Prospect] = {}

    def outcome(self, hands: Sequence[int], finisher: int | None) -> Prospect:
        if finisher == UNFINISHED:
            return self._estimate(hands)
        points = self._points(tuple(map(self._value, hands)), finisher)
        outcome = self._outcomes.get(points)
        if outcome is None:
            outcome = self._outcomes[points] = self._judge(points)
        return outcome

    def points_a_chance(self) -> float:
        """Roughly the points in this round that one unit of chance is worth, at these scores."""
        sides = range(self._view.rules.teams or len(self._view.scores))
        ours, theirs = (
            self._judge(tuple(_USUAL_ROUND * (side in gainers) for side in sides))
            for gainers in ([self._side], self._rivals)
        )
        return (ours.margin - theirs.margin) / (ours.chance - theirs.chance)

    def _estimate(self, hands: Sequence[int]) -> Prospect:
        """As though one seat went out now, and more likely one with few tiles."""
        chance = margin = total = 0.0
        for seat, hand in enumerate(hands):
            if hand:
                odds = _ODDS_PER_TILE ** hand.bit_count()
                outcome = self.outcome([*hands[:seat], 0, *hands[seat + 1 :]], seat)
                chance += odds * outcome.chance
                margin += odds * outcome.margin
                total += odds
        return Prospect(round(chance / total), margin / total)

    def _points(self, held: tuple[int, ...], finisher: int | None) -> tuple[int, ...]:
        """By side. The engine's scoring again, for speed; tests hold the two together."""
        rules = self._view.rules
        if teams := rules.teams:
            held = tuple([sum(held[team::teams]) for team in range(teams)])
            finisher = finisher and finisher % teams
        if rules.scoring == "race":
            if finisher is None and held.count(min(held)) == 1:
                finisher = held.index(min(held))
            points = [0] * len(held)
            if finisher is not None:
                points[finisher] = sum(held) - held[finisher]
            return tuple(points)
        if finisher is None or not held[finisher]:
            return held
        spared = (finisher, *self._view.out)
        return tuple(0 if side in spared else own + held[finisher] for side, own in enumerate(held))

    def _judge(self, points: tuple[int, ...]) -> Prospect:
        theirs = sum([points[side] for side in self._rivals]) / len(self._rivals)
        margin = self._good * (points[self._side] - theirs)
        scores = list(map(add, self._view.scores, cycle(points)))
        return Prospect(round(CERTAIN * self._chance(scores) + _PER_POINT * margin), margin)

    def _chance(self, scores: list[int]) -> float:
        rules = self._view.rules
        out, winners = standings(rules, scores, self._view.out)
        if winners:
            return (self._side in winners) / len({rules.team_of(seat) for seat in winners})
        if self._side in out:
            return 0
        ours = sqrt(rules.limit - scores[self._side] + _OVERSHOOT)
        odds_against = 0.0
        for side in self._rivals:
            if side not in out:
                theirs = sqrt(rules.limit - scores[side] + _OVERSHOOT)
                odds_against += exp(self._good * self._steepness * (ours - theirs))
        return 1 / (1 + odds_against)


class _HandValues(dict[int, int]):
    """What each hand counts. Threads may share it: an entry never changes."""

    def __init__(self, bits: TileBits, rules: Rules) -> None:
        self._tile_at, self._rules = bits.tile_at, rules

    def __missing__(self, hand: int) -> int:
        value = hand_value(self._rules, [self._tile_at[bit] for bit in each_bit(hand)])
        if len(self) >= _MOST_REMEMBERED:
            self.clear()
        self[hand] = value
        return value


_hand_values = lru_cache(maxsize=4)(_HandValues)
