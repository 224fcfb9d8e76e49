"""What the end of a round is worth to one seat, for the match as a whole."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from pipspeak.bots.bits import TileBits, each_bit
from pipspeak.engine import View
from pipspeak.engine.scoring import hand_value, round_points, standings

CERTAIN = 10**9
"""Chances are whole numbers, so that their sums are the same on every machine."""

# A side's odds follow the root of its distance from the limit, as a random walk's would.
_STEEPNESS = 0.7
_OVERSHOOT = 10
# Points still count for a little when the match looks decided.
_PER_POINT = CERTAIN // 100_000
_MOST_REMEMBERED = 20_000


class Outcome(NamedTuple):
    chance: int
    """Of winning the match."""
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
        self._values: dict[int, int] = {}
        self._outcomes: dict[tuple[int | None, ...], Outcome] = {}

    def outcome(self, hands: Sequence[int], finisher: int | None) -> Outcome:
        values = self._values
        key = (finisher, *[values[hand] if hand in values else self._value(hand) for hand in hands])
        outcome = self._outcomes.get(key)
        if outcome is None:
            outcome = self._outcomes[key] = self._judge(hands, finisher)
        return outcome

    def _value(self, hand: int) -> int:
        tiles = [self._bits.tile_at[bit] for bit in each_bit(hand)]
        value = hand_value(self._view.rules, tiles)
        if len(self._values) < _MOST_REMEMBERED:
            self._values[hand] = value
        return value

    def _judge(self, hands: Sequence[int], finisher: int | None) -> Outcome:
        view, tile_at = self._view, self._bits.tile_at
        tiles = [tuple([tile_at[bit] for bit in each_bit(hand)]) for hand in hands]
        points = round_points(view.rules, tiles, finisher)
        theirs = sum([points[side] for side in self._rivals]) / len(self._rivals)
        margin = self._good * (points[self._side] - theirs)
        scores = [score + added for score, added in zip(view.scores, points, strict=True)]
        return Outcome(round(CERTAIN * self._chance(scores) + _PER_POINT * margin), margin)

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
