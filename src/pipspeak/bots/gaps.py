"""By how much one move leads another in guessed deals that both meet, and how surely."""

from collections.abc import Callable, Sequence
from math import fsum, inf, sqrt
from random import Random
from typing import NamedTuple

from pipspeak.engine import Move

Outcome = tuple[float, float]
"""A round's worth for the match, in any unit, and the points gained in it on the average rival."""

# Below this many deals' worth of weight, a standard error is itself a guess.
_LEAST_EFFECTIVE_DEALS = 20


class Batch(NamedTuple):
    weights: Sequence[float]
    """How likely each guessed deal is."""
    play_out: Callable[[Move], Sequence[Outcome]]
    """By deal. It gives the same whenever it is asked."""


class Gap(NamedTuple):
    points: float
    error: float
    """The standard error of `points`."""
    for_match: float
    """Above 0 if the first move is the better for the match as a whole."""


UNKNOWN = Gap(0, inf, 0)


class GuessedDeals:
    """Endless batches, which depend on the seed and not on what was asked before."""

    def __init__(self, guess: Callable[[Random], Batch], seed: str) -> None:
        self._guess, self._rng = guess, Random(seed)
        self._batches: list[Batch] = []
        self._outcomes: dict[Move, list[Sequence[Outcome]]] = {}

    def gap(self, move: Move, other: Move, batches: int) -> Gap:
        """In the first so many batches."""
        pairs = list(zip(self._of(move, batches), self._of(other, batches), strict=True))
        weights = [weight for batch in self._batches[:batches] for weight in batch.weights]
        points, error = weighted_mean([ours[1] - theirs[1] for ours, theirs in pairs], weights)
        for_match, _ = weighted_mean([ours[0] - theirs[0] for ours, theirs in pairs], weights)
        return Gap(points, error, for_match)

    def _of(self, move: Move, batches: int) -> list[Outcome]:
        while len(self._batches) < batches:
            self._batches.append(self._guess(self._rng))
        known = self._outcomes.setdefault(move, [])
        known += [batch.play_out(move) for batch in self._batches[len(known) : batches]]
        return [outcome for outcomes in known[:batches] for outcome in outcomes]


def weighted_mean(values: Sequence[float], weights: Sequence[float]) -> tuple[float, float]:
    """The mean and its standard error, rounded so that every machine judges them alike."""
    if not (total := fsum(weights)):
        return 0, inf
    weighted = list(zip(values, weights, strict=True))
    mean = fsum([value * weight for value, weight in weighted]) / total
    if total**2 <= _LEAST_EFFECTIVE_DEALS * fsum([weight**2 for weight in weights]):
        return round(mean, 6), inf
    error = sqrt(fsum([((value - mean) * weight) ** 2 for value, weight in weighted])) / total
    return round(mean, 6), round(error, 6)
