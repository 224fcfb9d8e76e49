"""The hard bot's opinion of one position in any game, and what another move costs.

Whichever move was luckiest looks best in the deals that chose it. So the search chooses the best
move, new deals decide whether another is worse, and still newer ones measure by how much.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from math import hypot, inf
from random import Random

from pipspeak.bots.certainties import goes_out, winning_play, wins_match
from pipspeak.bots.endgame import solve
from pipspeak.bots.games import fives, train
from pipspeak.bots.games.endgame import solve_by_engine
from pipspeak.bots.games.worth import Worth, best_of, distinct_plays
from pipspeak.bots.gaps import UNKNOWN, Batch, Gap, GuessedDeals, Outcome
from pipspeak.bots.ranking import CLEAR_LEAD, SLIGHT, Ranking
from pipspeak.bots.search import Search, candidates
from pipspeak.bots.styles import count_hands
from pipspeak.engine import Move, Play, View
from pipspeak.engine.by_game import ByGame

# In standard errors: the lead that shows a move to be worse, and the lead that bears it out.
_CONFIDENCE = 2.5
_BORNE_OUT = 0.5
_LEAST_COST = 0.5
# In points. A move is let go once it surely costs less, unless it is already shown to be worse.
_WORTH_FINDING = 3.5
# In points: the error taken for a gap that no deal changed.
_RECKONING_ERROR = 2
_GLANCE = 30


class Judge(ABC):
    moves: Sequence[Move]
    """The moves that the hard bot chooses among, with one for each different result."""
    batch_size: int
    """In deals."""
    batches: int
    """So many measure a cost."""
    most_deciding: int
    """At most so many batches decide whether there is one."""
    soon_deciding: int
    """A move that so many leave in doubt can wait while the player has no lesson to hear."""

    def __init__(self, view: View, rng: Random) -> None:
        self.view, self._rng = view, rng
        self._solved: dict[Move, Outcome | None] = {}

    @abstractmethod
    def _rank(self) -> Ranking: ...

    @abstractmethod
    def _guess(self, count: int, rng: Random) -> Batch: ...

    @abstractmethod
    def _solve(self, move: Move) -> Outcome | None:
        """Asked only when no tile is hidden. None if the round is too long to solve."""

    @abstractmethod
    def _rough_worths(self) -> dict[Move, float]:
        """In points, for each of `moves`."""

    @cached_property
    def ranking(self) -> Ranking:
        """It needs two `moves` or more. Its best is the hard bot's move."""
        ranking = self._rank()
        if (winner := winning_play(self.view)) is None:
            return ranking
        best = self.known_as(winner)
        other = ranking.next_best if ranking.best == best else ranking.best
        return Ranking(best, other, wins_match(self.view, other))

    @property
    def best(self) -> Move:
        return self.ranking.best if len(self.moves) > 1 else self.moves[0]

    def known_as(self, move: Move) -> Move:
        """The one of `moves` that has the same result, if there is one."""
        return next((each for each in self.moves if self._result(each) == self._result(move)), move)

    def passes_over_a_win(self, move: Move) -> bool:
        return not wins_match(self.view, move) and winning_play(self.view) is not None

    def suspicion(self, move: Move) -> float:
        """A quick guess at the move's cost, to decide what to judge first."""
        if self.passes_over_a_win(move):
            return inf
        worths = self._rough_worths() if len(self.moves) > 1 else {}
        if (own := worths.get(self.known_as(move))) is None:
            return 0 if self.known_as(move) in self.moves else _WORTH_FINDING
        return max(worths.values()) - own

    def cost(self, move: Move) -> float:
        """Points lost against the best, or 0 unless the move is shown to be worse."""
        move = self.known_as(move)
        if move == self.best or wins_match(self.view, move):
            return 0
        if self.passes_over_a_win(move):
            return max(self.measured(move).points, 1)
        if not self._misses_a_way_out(move) and not self.clear_lead(move):
            return 0
        return _lead(self.measured(move), _BORNE_OUT)

    def clear_lead(self, move: Move) -> float:
        """The best's lead in the deals that decide, or 0 if they leave it in doubt."""
        return self._decide(move, self.most_deciding) or 0

    def takes_long(self, move: Move) -> bool:
        move = self.known_as(move)
        if self.soon_deciding == self.most_deciding or move == self.best:
            return False
        is_exact = winning_play(self.view) or self._misses_a_way_out(move)
        return not is_exact and self._decide(move, self.soon_deciding) is None

    def _misses_a_way_out(self, move: Move) -> bool:
        return goes_out(self.view, self.best) and not goes_out(self.view, move)

    def _decide(self, move: Move, most_batches: int) -> float | None:
        """None if it is still in doubt after so many."""
        if self._hides_nothing:
            return _lead(self._exact_gap(self.best, move), _CONFIDENCE)
        for batches in range(1, most_batches + 1):
            gap = self._deciding.gap(self.best, move, batches)
            if lead := _lead(gap, _CONFIDENCE):
                return lead
            if gap.points + CLEAR_LEAD * gap.error < _WORTH_FINDING * (1 - 1 / (batches + 1)):
                return 0
        return None

    def measured(self, move: Move) -> Gap:
        """The best's lead. Every move of this position is measured in the same deals."""
        return self.gap(self.best, self.known_as(move), self._measuring, self.batches)

    def gap(self, move: Move, other: Move, deals: GuessedDeals, batches: int) -> Gap:
        if self._hides_nothing:
            return self._exact_gap(move, other)
        return deals.gap(move, other, batches)

    def deals(self, seed: str) -> GuessedDeals:
        return GuessedDeals(lambda rng: self._guess(self.batch_size, rng), seed)

    @cached_property
    def _seed(self) -> str:
        """Drawn once the search has chosen, which must go as the hard bot's does."""
        return f"{self.best} {self._rng.random()}"

    @cached_property
    def _deciding(self) -> GuessedDeals:
        return self.deals(f"deciding {self._seed}")

    @cached_property
    def _measuring(self) -> GuessedDeals:
        return self.deals(f"measuring {self._seed}")

    @property
    def _hides_nothing(self) -> bool:
        """Every guess would then be the same, and so one playout would pass for a certainty."""
        return not self.view.pile and count_hands(self.view) == 2

    def _exact_gap(self, move: Move, other: Move) -> Gap:
        outcomes = []
        for each in move, other:
            if each not in self._solved:
                self._solved[each] = self._solve(each)
            if (outcome := self._solved[each]) is None:
                return UNKNOWN
            outcomes.append(outcome)
        ours, theirs = outcomes
        return Gap(ours[1] - theirs[1], 0, ours[0] - theirs[0])

    def _result(self, move: Move) -> object:
        if not isinstance(move, Play):
            return move
        view = self.view
        if view.is_lead:
            return move.tile
        return move.tile, view.game.effect(move, view.after(move), is_last=len(view.hand) == 1)


class _LineJudge(Judge):
    batch_size = 100
    batches = most_deciding = soon_deciding = 12

    def __init__(self, view: View, rng: Random) -> None:
        super().__init__(view, rng)
        self.moves = candidates(view)

    @cached_property
    def _search(self) -> Search:
        return Search(self.view, self._rng)

    def _rank(self) -> Ranking:
        return self._search.rank(self.moves)

    def _guess(self, count: int, rng: Random) -> Batch:
        return self._search.batch(count, rng)

    def _solve(self, move: Move) -> Outcome | None:
        solved = solve(self._search.position, [move])
        return solved[0] if solved else None

    def _rough_worths(self) -> dict[Move, float]:
        deals = GuessedDeals(lambda rng: self._guess(_GLANCE, rng), "glance")
        return {move: deals.gap(move, self.moves[0], 1).points for move in self.moves}


class _WeighingJudge(Judge):
    """For a game whose hard bot gives each play a `Worth`."""

    def __init__(self, view: View, rng: Random) -> None:
        super().__init__(view, rng)
        self._plays = distinct_plays(view)
        self.moves = self._plays or view.moves

    @abstractmethod
    def _weigh(self) -> dict[Play, Worth]: ...

    def _rank(self) -> Ranking:
        worths = self._weigh()
        best = best_of(worths, self.view)
        second = best_of({play: each for play, each in worths.items() if play != best}, self.view)
        assert isinstance(best, Play)
        assert isinstance(second, Play)
        gap = worths[best].points - worths[second].points
        error = hypot(worths[best].error, worths[second].error)
        close = gap <= CLEAR_LEAD * (error or _RECKONING_ERROR)
        return Ranking(best, second, close, close and gap + CLEAR_LEAD * error > SLIGHT)

    def _solve(self, move: Move) -> Outcome | None:
        return solve_by_engine(self.view, move)


class _FivesJudge(_WeighingJudge):
    batches = most_deciding = soon_deciding = 10

    def __init__(self, view: View, rng: Random) -> None:
        super().__init__(view, rng)
        # A larger set has too many tables to remember, so each playout costs more.
        self.batch_size = 100 if view.rules.set == 6 else 30

    @cached_property
    def _playouts(self) -> fives.Playouts:
        return fives.Playouts(self.view)

    def _weigh(self) -> dict[Play, Worth]:
        return fives.weigh_plays(self.view, self._rng)

    def _guess(self, count: int, rng: Random) -> Batch:
        return self._playouts.batch(count, rng)

    def _rough_worths(self) -> dict[Move, float]:
        return {play: each.points for play, each in fives.reckon(self.view, self._plays).items()}


class _TrainJudge(_WeighingJudge):
    # A round is long and has many draws, so luck hides even a large gap for longer.
    batches, most_deciding, soon_deciding = 8, 24, 4

    def __init__(self, view: View, rng: Random) -> None:
        super().__init__(view, rng)
        self.batch_size = max(30, 200 // count_hands(view))

    @cached_property
    def _turns(self) -> train.Turns:
        return train.Turns(self.view)

    def _weigh(self) -> dict[Play, Worth]:
        return self._turns.weigh(self._rng)

    def _guess(self, count: int, rng: Random) -> Batch:
        return self._turns.batch(count, rng)

    def _rough_worths(self) -> dict[Move, float]:
        return dict(self._turns.reckoned.items())


_JUDGES = ByGame[Callable[[View, Random], Judge]](
    line=lambda: _LineJudge, fives=lambda: _FivesJudge, train=lambda: _TrainJudge
)


def judge_for(view: View, rng: Random) -> Judge:
    return _JUDGES[view.rules.game](view, rng)


def is_clear(gap: Gap) -> bool:
    return bool(_lead(gap, _CONFIDENCE))


def _lead(gap: Gap, errors: float) -> float:
    """In points, or 0 unless it is beyond the noise and holds for the match too."""
    holds = gap.for_match > 0 and gap.points >= max(errors * gap.error, _LEAST_COST)
    return gap.points if holds else 0
