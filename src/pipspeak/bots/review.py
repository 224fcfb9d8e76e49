"""Whether a move that was made cost points, judged by what could be known then."""

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random
from typing import NamedTuple

from pipspeak.bots.coach import explain
from pipspeak.bots.endgame import solve
from pipspeak.bots.reasons import Reason
from pipspeak.bots.search import PLAYOUTS, Search, candidates, effect
from pipspeak.engine import Move, View

_WORLDS = 1000
# In standard errors. A match has about 80 choices, and none should be blamed by luck.
_CONFIDENCE = 3
_LEAST_COST = 0.5
# Below this many worlds' worth of weight, a standard error is itself a guess.
_LEAST_EFFECTIVE_WORLDS = 20


class Lesson(NamedTuple):
    view: View
    played: Move
    better: Move
    cost: float
    """Score points lost to the average rival in that round."""
    reasons: tuple[Reason, ...]


def judge(view: View, played: Move, rng: Random) -> Lesson | None:
    """None unless another move was clearly better, both for the match and in points."""
    moves = candidates(view)
    if len(moves) < 2:
        return None
    search = Search(view, rng)
    better = search.best(moves, PLAYOUTS)
    if effect(view, better) == effect(view, played):
        return None
    if solved := solve(search.position, (better, played)):
        gain: float = solved[0].chance - solved[1].chance
        cost = solved[0].margin - solved[1].margin
    else:
        # The search favours whichever move was luckiest, so the gap is measured in new worlds.
        worlds = search.sampler.worlds(_WORLDS, rng)
        weights = [world.weight for world in worlds]
        pairs = list(zip(*search.compare((better, played), worlds), strict=True))
        gain = clear_mean([new.chance - old.chance for new, old in pairs], weights)
        cost = clear_mean([new.margin - old.margin for new, old in pairs], weights)
    if gain <= 0 or cost < _LEAST_COST:
        return None
    return Lesson(view, played, better, cost, explain(view, better, played))


def clear_mean(gaps: Sequence[float], weights: Sequence[float]) -> float:
    """The weighted mean, or 0 if it is within the sampling noise."""
    total = fsum(weights)
    if total**2 <= _LEAST_EFFECTIVE_WORLDS * fsum(weight**2 for weight in weights):
        return 0
    weighted = list(zip(gaps, weights, strict=True))
    mean = fsum(gap * weight for gap, weight in weighted) / total
    error = sqrt(fsum(((gap - mean) * weight) ** 2 for gap, weight in weighted)) / total
    return mean if abs(mean) > _CONFIDENCE * error else 0
