"""The line game's hard bot. It guesses the hidden tiles, and plays each move out in each guess."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, islice
from math import fsum, isqrt, sqrt
from operator import mul, sub
from random import Random
from sys import maxsize
from typing import Self

from pipspeak.bots.certainties import winning_play
from pipspeak.bots.crowd import crowd_play
from pipspeak.bots.endgame import solve
from pipspeak.bots.gaps import Batch, Outcome, weighted_mean
from pipspeak.bots.normal import normal
from pipspeak.bots.playout import BitPosition
from pipspeak.bots.prospects import Prospect, Prospects
from pipspeak.bots.ranking import CLEAR_LEAD, SLIGHT, Ranking, ranking_of
from pipspeak.bots.solitaire import LARGEST_HAND
from pipspeak.bots.styles import CROWD, count_hands
from pipspeak.bots.teamwork import team_worths
from pipspeak.bots.worlds import Sampler, World
from pipspeak.engine import Draw, Move, Play, View
from pipspeak.engine.moves import ends_after

PLAYOUTS = 2000
_PLAYOUTS_PER_WORLD = 5
_BATCH = 24
# A move is dropped once it trails the best by this many standard errors.
_CONFIDENCE = 2
# With more hands, luck swamps the gaps between moves, and playouts alone choose badly. So the
# favourite starts this many standard deviations ahead, times the hands squared.
_HEAD_START = 0.3
# A few hands and a large pile can take hundreds of moves, nearly all of them noise to this choice.
_LARGE_PILE = 14
_LONG_ROUND_MOVES_EACH = 11
_LONG_ROUND_HEAD_START = 5
# In points. Playouts hardly read a partner's strong number, and a partner counts on finding it.
_PARTNERS_NUMBER = 4
_GOLDEN = (sqrt(5) - 1) / 2


def effect(view: View, move: Move) -> object:
    """Equal for moves that differ only in which way round the line lies."""
    if isinstance(move, Play):
        return move.tile, frozenset(ends_after(view.ends, move))
    return move


def candidates(view: View) -> list[Move]:
    """The moves that differ. Of two equal plays the right is kept, as it is for a player."""
    return list({effect(view, move): move for move in view.moves}.values())


def hard(view: View, rng: Random, playouts: int = PLAYOUTS) -> Move:
    moves = candidates(view)
    if len(moves) == 1:
        return moves[0]
    if winner := winning_play(view):
        return next((m for m in moves if effect(view, m) == effect(view, winner)), winner)
    return Search(view, rng).best(moves, playouts)


@dataclass
class _Trial:
    move: Move
    chances: list[int] = field(default_factory=list)
    margins: list[float] = field(default_factory=list)
    head_start: int = 0

    def total(self) -> int:
        return self.head_start + sum(self.chances)

    def add(self, outcomes: Sequence[Prospect], bonus: int = 0) -> None:
        self.chances += [outcome.chance + bonus for outcome in outcomes]
        self.margins += [outcome.margin for outcome in outcomes]

    def is_level_with(self, other: Self) -> bool:
        """Whether the two are shown to be about equal in points. A solved round has one outcome."""
        gaps = list(map(sub, self.margins, other.margins))
        gap, error = (gaps[0], 0) if len(gaps) == 1 else weighted_mean(gaps, [1] * len(gaps))
        return abs(gap) + CLEAR_LEAD * error <= SLIGHT

    def clearly_trails(self, leader: Self) -> bool:
        gaps = list(map(sub, leader.chances, self.chances))
        return len(gaps) * (leader.total() - self.total()) ** 2 >= _CONFIDENCE**2 * _scatter(gaps)


def _scatter(values: list[int]) -> int:
    """The variance times the square of the count, which keeps it a whole number."""
    return len(values) * sum(map(mul, values, values)) - sum(values) ** 2


class Search:
    def __init__(self, view: View, rng: Random) -> None:
        self.position = BitPosition(view)
        self.sampler = Sampler(self.position)
        self._prospects = Prospects(view, self.position.bits)
        self._rng = rng
        hands = count_hands(view)
        self._crowded = hands >= CROWD
        self._head_start = _HEAD_START * hands**2
        self._most_moves = maxsize
        if not self._crowded and view.pile > _LARGE_PILE and view.rules.draw != "none":
            self._head_start = _LONG_ROUND_HEAD_START
            self._most_moves = _LONG_ROUND_MOVES_EACH * hands

    def best(self, moves: Sequence[Move], playouts: int) -> Move:
        """The best for the match of the view's `candidates`, which must be two or more."""
        return self._try_moves(moves, playouts)[0]

    def rank(self, moves: Sequence[Move]) -> Ranking:
        """The same search as `best`, with what it learnt of the next best."""
        best, trials = self._try_moves(moves, PLAYOUTS)
        by_move = {trial.move: trial for trial in trials}
        ranking = ranking_of(list(by_move), [trial.chances for trial in trials], best)
        first, second, close = by_move[best], by_move[ranking.next_best], ranking.close
        # A draw that was dropped for its low start had too few playouts to be called equal.
        if close and second.head_start < 0:
            close = not second.clearly_trails(first)
        return ranking._replace(close=close, unsure=close and not first.is_level_with(second))

    def _try_moves(self, moves: Sequence[Move], playouts: int) -> tuple[Move, list[_Trial]]:
        favourite = self._favourite(moves)
        # Every tie below goes to the earlier move.
        moves = sorted(moves, key=lambda move: move != favourite)
        trials = [_Trial(move) for move in moves]
        if solved := solve(self.position, moves):
            for trial, outcome in zip(trials, solved, strict=True):
                trial.add([outcome])
            return max(trials, key=_Trial.total).move, trials
        return self._best_by_playouts(trials, playouts), trials

    def _favourite(self, moves: Sequence[Move]) -> Move:
        """What to play if the playouts cannot tell the moves apart."""
        view = self.position.view
        plays = [move for move in moves if isinstance(move, Play)]
        if len(plays) == 1:
            return plays[0]
        if self._crowded and not view.rules.teams and len(view.hand) <= LARGEST_HAND:
            return crowd_play(view, plays)
        wanted = effect(view, normal(view, self._rng))
        return next(play for play in plays if effect(view, play) == wanted)

    def _best_by_playouts(self, trials: list[_Trial], playouts: int) -> Move:
        """Plays the moves out in batches, dropping those that trail. The first is favoured."""
        bonuses = self._for_partners()
        for number, worlds in enumerate(self._batches(playouts)):
            results = self._compare([trial.move for trial in trials], worlds, self._rng)
            for trial, outcomes in zip(trials, results, strict=True):
                trial.add(outcomes, bonuses.get(trial.move, 0))
            if not number:
                self._favour_first(trials)
            playouts -= _BATCH * len(trials)
            leader = max(trials, key=_Trial.total)
            trials = [r for r in trials if r is leader or not r.clearly_trails(leader)]
            if playouts <= 0 or len(trials) == 1:
                break
        return max(trials, key=_Trial.total).move

    def _for_partners(self) -> dict[Move, int]:
        """The chance that each play is credited with, for keeping a partner's number open."""
        view = self.position.view
        if not view.rules.teams:
            return {}
        worth = _PARTNERS_NUMBER / self._prospects.points_a_chance()
        return {play: round(each) for play, each in team_worths(view, worth, 0, 0).items()}

    def _batches(self, playouts: int) -> Iterator[list[World]]:
        if self._crowded:
            # No choices are read there, so guesses weigh the same and can wait until needed.
            while worlds := self.sampler.worlds(_BATCH, self._rng):
                yield worlds
        elif worlds := self.sampler.worlds(playouts // _PLAYOUTS_PER_WORLD, self._rng):
            weighted = self._by_weight(worlds)
            while True:
                yield list(islice(weighted, _BATCH))

    def _favour_first(self, trials: list[_Trial]) -> None:
        chances = [chance for trial in trials for chance in trial.chances]
        spread = isqrt(_scatter(chances)) / len(chances)
        head_start = round(self._head_start * spread)
        trials[0].head_start = head_start
        for trial in trials:
            if isinstance(trial.move, Draw):
                trial.head_start = -2 * head_start

    def batch(self, count: int, rng: Random) -> Batch:
        """Guessed deals for a verdict. The likelier one is, the more often it is played out."""
        worlds = self.sampler.worlds(count, rng)
        usual = fsum(world.weight for world in worlds) / (len(worlds) or 1)
        kept = [world for world in worlds if rng.random() * usual < world.weight]
        times = [max(1, round(world.weight / usual)) for world in kept]
        repeated = [world for world, each in zip(kept, times, strict=True) for _ in range(each)]
        seed = rng.random()

        def play_out(move: Move) -> list[Outcome]:
            outcomes = iter(self._compare([move], repeated, Random(str(seed)))[0])
            by_world = [zip(*islice(outcomes, each), strict=True) for each in times]
            return [(fsum(c) / len(c), fsum(m) / len(m)) for c, m in by_world]

        return Batch([max(world.weight, usual) for world in kept], play_out)

    def _compare(
        self, moves: Sequence[Move], worlds: Sequence[World], rng: Random
    ) -> list[list[Prospect]]:
        """By move, then by world. Every move meets the same pile, so that luck cancels."""
        play_out, outcome = self.position.play_out, self._prospects.outcome
        chance = rng.random
        results = [(self.position.opening(move), list[Prospect]()) for move in moves]
        for dealt, pile, styles, _ in worlds:
            # Python keeps `random()` the same for a seed in every version, but not `shuffle()`.
            pile = sorted(pile, key=lambda _: chance())
            for opening, outcomes in results:
                hands = dealt.copy()
                finisher = play_out(opening, hands, pile.copy(), styles, self._most_moves)
                outcomes.append(outcome(hands, finisher))
        return [outcomes for _, outcomes in results]

    def _by_weight(self, worlds: list[World]) -> Iterator[World]:
        """Each world as often as its weight deserves, spread more evenly than chance would."""
        bounds = list(accumulate(world.weight for world in worlds))
        place = self._rng.random()
        while True:
            place = (place + _GOLDEN) % 1
            yield worlds[bisect(bounds, place * bounds[-1], hi=len(worlds) - 1)]
