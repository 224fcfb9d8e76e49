"""The bots for Mexican Train."""

from collections import deque
from collections.abc import Iterator
from functools import cached_property
from math import hypot, sqrt
from operator import mul, sub
from random import Random

from pipspeak.bots.certainties import goes_out, winning_play
from pipspeak.bots.games.train_guesses import TrainGuesser
from pipspeak.bots.games.train_playout import TrainPosition
from pipspeak.bots.games.train_traits import WHEN_BEHIND, WHEN_LEVEL, run_from, traits_of
from pipspeak.bots.games.worth import Worth, best_of, distinct_plays
from pipspeak.bots.gaps import Batch, weighted_mean
from pipspeak.bots.prospects import Prospect, Prospects
from pipspeak.bots.styles import count_hands
from pipspeak.engine import Move, Play, Tile, View
from pipspeak.engine.games.train import GAME, Trains, train_of
from pipspeak.engine.round import plays_on
from pipspeak.engine.tiles import Hand, weight

_WEIGHTS = (*WHEN_LEVEL, *WHEN_BEHIND)
_OUT = 1000
# A turn with more doubles than this is planned again when they have been laid.
_PLAYS_AHEAD = 3
# At two players. A larger table's playouts are longer, so it gets fewer.
_PLAYOUTS = 600
_BATCH = 30
_MOST_TRIED = 4
# In points: how far a play's reckoned worth usually is from what playouts find.
_RECKONING_ERROR = 3
# In points. A batch in which two plays always fared alike may only have missed a rare deal.
_LEAST_SPREAD = 3
# A play is dropped once it trails the best by this many standard errors.
_CONFIDENCE = 2


def easy(view: View, rng: Random) -> Move:
    """The fixed yardstick: the heaviest tile that fits. Never improve it.

    It goes on the bot's own train if it can, or else the Mexican, which is the order of the moves.
    """
    plays = [move for move in view.moves if isinstance(move, Play)]
    return max(plays, key=lambda play: weight(play.tile)) if plays else view.moves[0]


def normal(view: View, rng: Random) -> Move:
    """Keeps the longest run for its own train, and sheds the rest elsewhere.

    Hard is measured against it.
    """
    own = train_of(view.seat or 0)

    def merit(play: Play) -> tuple[int, bool, bool, int]:
        trains = view.after(play).layout
        run = run_from(_without(view.hand, play.tile), GAME.tips(trains)[own])
        return -len(run.left_over), view.seat not in trains.marked, play.side != own, play.tile.pips

    plays = distinct_plays(view)
    return max(plays, key=merit) if len(plays) > 1 else view.moves[0]


def hard(view: View, rng: Random) -> Move:
    if len(distinct_plays(view)) < 2:
        return view.moves[0]
    return winning_play(view) or best_of(Turns(view).weigh(rng), view)


class Turns:
    """Each play stands for the whole turn that it begins: the one that is reckoned best."""

    def __init__(self, view: View) -> None:
        self._view, self._position = view, TrainPosition(view)
        self._prospects = Prospects(view, self._position.bits)
        planned = {play: _best_turn(view, play) for play in distinct_plays(view)}
        self.reckoned = {play: worth for play, (worth, _, _) in planned.items()}
        """In points, from the traits of what each turn leaves."""
        self._starts = {play: self._position.start(*turn[1:]) for play, turn in planned.items()}

    @cached_property
    def _guesser(self) -> TrainGuesser:
        return TrainGuesser(self._position)

    def batch(self, count: int, rng: Random) -> Batch:
        deals = [self._guesser.guess(rng) for _ in range(count)]

        def play_out(move: Move) -> list[Prospect]:
            assert isinstance(move, Play)
            start, outcomes = self._starts[move], []
            for guessed, pile in deals:
                hands = guessed.copy()
                finisher = self._position.play_out(start, hands, deque(pile))
                outcomes.append(self._prospects.outcome(hands, finisher))
            return outcomes

        return Batch([1] * count, play_out)

    def weigh(self, rng: Random) -> dict[Play, Worth]:
        """The reckoning, corrected by playouts of the plays that it puts near the best."""
        order = sorted(self.reckoned, key=lambda play: -round(self.reckoned[play], 6))
        first, error = order[0], sqrt(2) * _RECKONING_ERROR
        worths = {play: Worth(self.reckoned[play] - self.reckoned[first], error) for play in order}
        if self.reckoned[first] == _OUT:
            return {play: Worth(worth.points) for play, worth in worths.items()}
        worths[first] = Worth(0)
        running = _contenders(worths, order[:_MOST_TRIED])
        results: dict[Play, list[float]] = {play: [] for play in running}
        budget, scale = 2 * _PLAYOUTS // count_hands(self._view), self._prospects.points_a_chance()
        while budget > 0 and len(running) > 1:
            batch = self.batch(_BATCH, rng)
            for play in running:
                results[play] += [scale * chance for chance, _ in batch.play_out(play)]
            budget -= _BATCH * len(running)
            leader = max(running, key=lambda play: self._gap(play, running[0], results).points)
            # Those that were dropped stay as far behind the old leader as they were.
            behind = self._gap(first, leader, results).points
            worths = {play: Worth(points + behind, err) for play, (points, err) in worths.items()}
            worths |= {play: self._gap(play, leader, results) for play in running}
            first, running = leader, _contenders(worths, running)
        return worths

    def _gap(self, play: Play, other: Play, results: dict[Play, list[float]]) -> Worth:
        """The reckoned gap and the sampled one, each counted by how sure it is."""
        if play == other:
            return Worth(0)
        gaps = list(map(sub, results[play], results[other]))
        sampled, error = weighted_mean(gaps, [1] * len(gaps))
        by_sample = 1 / hypot(error, _LEAST_SPREAD / sqrt(len(gaps))) ** 2
        by_reckoning = 1 / (2 * _RECKONING_ERROR**2)
        reckoned, total = self.reckoned[play] - self.reckoned[other], by_sample + by_reckoning
        gap = (sampled * by_sample + reckoned * by_reckoning) / total
        return Worth(round(gap, 6), round(1 / sqrt(total), 6))


def _contenders(worths: dict[Play, Worth], plays: list[Play]) -> list[Play]:
    return [play for play in plays if -worths[play].points <= _CONFIDENCE * worths[play].error]


def _best_turn(view: View, play: Play) -> tuple[float, Hand, Trains]:
    if goes_out(view, play):
        return _OUT, (), view.layout
    turns = (
        (sum(map(mul, traits_of(view, hand, trains), _WEIGHTS)), hand, trains)
        for hand, trains in turns_from(view, view.hand, view.layout, play)
    )
    return max(turns, key=lambda turn: round(turn[0], 6))


def turns_from(
    view: View, hand: Hand, trains: Trains, play: Play, plays_made: int = 1
) -> Iterator[tuple[Hand, Trains]]:
    """What is left by each turn that goes on with this play."""
    assert view.seat is not None
    laid, hand = GAME.lay(trains, view.seat, play), _without(hand, play.tile)
    follows = []
    if laid.again and plays_made < _PLAYS_AHEAD:
        follows = plays_on(hand, GAME.open_ends(laid.layout, view.seat))
    if not follows:
        yield hand, laid.layout
    for each in follows:
        assert isinstance(each, Play)
        yield from turns_from(view, hand, laid.layout, each, plays_made + 1)


def _without(hand: Hand, tile: Tile) -> Hand:
    return tuple(other for other in hand if other != tile)
