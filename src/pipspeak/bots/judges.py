"""The hard bot's opinion of one position, in any game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from math import fsum, hypot, sqrt
from random import Random
from typing import Protocol

from pipspeak.bots.endgame import solve
from pipspeak.bots.games import fives, train
from pipspeak.bots.games.worth import Worth, best_of, distinct_plays
from pipspeak.bots.ranking import CLEAR_LEAD, Ranking
from pipspeak.bots.search import Search, candidates
from pipspeak.engine import Move, Play, View
from pipspeak.engine.by_game import ByGame

_WORLDS = 1000
# In standard errors. A match has about 80 choices, and none should be blamed by luck.
_CONFIDENCE = 3
_LEAST_COST = 0.5
# Below this many worlds' worth of weight, a standard error is itself a guess.
_LEAST_EFFECTIVE_WORLDS = 20
# In points: the error taken for a value that was reckoned, and not sampled.
_RECKONING_ERROR = 2
# A gap beyond this stands for a round that could have been ended, and not for points.
_ROUND_ENDING = 100


class _WeighPlays(Protocol):
    def __call__(self, view: View, rng: Random, *, careful: bool = False) -> dict[Play, Worth]: ...


class Judge(ABC):
    moves: Sequence[Move]
    """The legal moves that it can compare, with one for each different result."""

    def __init__(self, view: View, rng: Random) -> None:
        self.view, self._rng = view, rng

    @property
    @abstractmethod
    def ranking(self) -> Ranking:
        """It needs two `moves` or more. Its best is the hard bot's move."""

    @abstractmethod
    def _clear_cost(self, move: Move) -> float: ...

    def cost(self, move: Move) -> float | None:
        """Points lost against the best: 0 unless that is clear, and None if it cannot tell."""
        known = self.known_as(move)
        if known is None or len(self.moves) < 2 or known == self.ranking.best:
            return None if known is None else 0
        # Each move meets the same chance, in whatever order they are asked about.
        state = self._rng.getstate()
        cost = self._clear_cost(known)
        self._rng.setstate(state)
        return cost if cost >= _LEAST_COST else 0

    def known_as(self, move: Move) -> Move | None:
        """The one of `moves` that has the same result."""
        return next((each for each in self.moves if self._result(each) == self._result(move)), None)

    def _result(self, move: Move) -> object:
        if not isinstance(move, Play):
            return move
        view = self.view
        if view.is_lead:
            return move.tile
        return move.tile, view.game.effect(move, view.after(move), is_last=len(view.hand) == 1)


class _LineJudge(Judge):
    def __init__(self, view: View, rng: Random) -> None:
        super().__init__(view, rng)
        self.moves = candidates(view)

    @cached_property
    def _search(self) -> Search:
        return Search(self.view, self._rng)

    @cached_property
    def ranking(self) -> Ranking:
        return self._search.rank(self.moves)

    def _clear_cost(self, move: Move) -> float:
        """The best must be clearly better both for the match and in points."""
        search, pair = self._search, (self.ranking.best, move)
        if solved := solve(search.position, pair):
            return (solved[0].margin - solved[1].margin) * (solved[0].chance > solved[1].chance)
        # The search favours whichever move was luckiest, so the gap is measured in new worlds.
        worlds = search.sampler.worlds(_WORLDS, self._rng)
        weights = [world.weight for world in worlds]
        pairs = list(zip(*search.compare(pair, worlds), strict=True))
        if clear_mean([new.chance - old.chance for new, old in pairs], weights) <= 0:
            return 0
        return clear_mean([new.margin - old.margin for new, old in pairs], weights)


class _WeighingJudge(Judge):
    """For a game whose hard bot gives each play a `Worth`."""

    def __init__(self, weigh_plays: _WeighPlays, view: View, rng: Random) -> None:
        super().__init__(view, rng)
        self.moves = distinct_plays(view) or view.moves
        self._weigh = partial(weigh_plays, view, rng)

    @cached_property
    def ranking(self) -> Ranking:
        worths = self._weigh()
        best = best_of(worths, self.view)
        second = best_of({play: each for play, each in worths.items() if play != best}, self.view)
        return Ranking(best, second, not _clear_gap(worths, best, second, CLEAR_LEAD))

    @cached_property
    def _careful_worths(self) -> dict[Play, Worth]:
        return self._weigh(careful=True)

    def _clear_cost(self, move: Move) -> float:
        view = self.view
        gap = _clear_gap(self._careful_worths, self.ranking.best, move, _CONFIDENCE)
        return gap if gap < _ROUND_ENDING else view.game.hand_value(view.rules, view.hand)


_JUDGES = ByGame[Callable[[View, Random], Judge]](
    line=lambda: _LineJudge,
    fives=lambda: partial(_WeighingJudge, fives.weigh_plays),
    train=lambda: partial(_WeighingJudge, train.weigh_plays),
)


def judge_for(view: View, rng: Random) -> Judge:
    return _JUDGES[view.rules.game](view, rng)


def _clear_gap(worths: dict[Play, Worth], best: Move, other: Move, errors: float) -> float:
    assert isinstance(best, Play)
    assert isinstance(other, Play)
    gap = worths[best].points - worths[other].points
    error = hypot(worths[best].error, worths[other].error) or _RECKONING_ERROR
    return gap if gap > max(errors * error, _LEAST_COST) else 0


def clear_mean(gaps: Sequence[float], weights: Sequence[float]) -> float:
    """The weighted mean, or 0 if it is within the sampling noise."""
    total = fsum(weights)
    if total**2 <= _LEAST_EFFECTIVE_WORLDS * fsum(weight**2 for weight in weights):
        return 0
    weighted = list(zip(gaps, weights, strict=True))
    mean = fsum(gap * weight for gap, weight in weighted) / total
    error = sqrt(fsum(((gap - mean) * weight) ** 2 for gap, weight in weighted)) / total
    return mean if abs(mean) > _CONFIDENCE * error else 0
