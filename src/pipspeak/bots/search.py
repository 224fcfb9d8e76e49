"""Plays the candidate moves out in guessed worlds, and keeps the best."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from math import sqrt
from random import Random

from pipspeak.bots.endgame import solve
from pipspeak.bots.normal import weigh_plays
from pipspeak.bots.playout import Position
from pipspeak.bots.prospects import Outcome, Prospects
from pipspeak.bots.worlds import Sampler, World
from pipspeak.engine import Move, Play, View
from pipspeak.engine.moves import ends_after

PLAYOUTS = 1200
_PLAYOUTS_PER_WORLD = 5
_BATCH = 24
# A move is dropped once it trails the best by this many standard errors.
_CONFIDENCE = 2
_GOLDEN = (sqrt(5) - 1) / 2


def effect(view: View, move: Move) -> object:
    """Equal for moves that differ only in which way round the line lies."""
    if isinstance(move, Play):
        return move.tile, frozenset(ends_after(view.ends, move))
    return move


def candidates(view: View) -> list[Move]:
    """The moves that differ, the normal bot's favourite first and a draw last."""
    if len(view.moves) == 1:
        return list(view.moves)
    worth: dict[Move, float] = {**weigh_plays(view)}  # type: ignore[dict-item]
    # Of two equal plays the later is kept, so that tiles go right as they do for a player.
    distinct = {effect(view, move): move for move in view.moves}.values()
    return sorted(distinct, key=lambda move: -worth.get(move, -1e9))


class Search:
    def __init__(self, view: View, rng: Random) -> None:
        self.position = Position(view)
        self.sampler = Sampler(self.position)
        self._prospects = Prospects(view, self.position.bits)
        self._rng = rng

    def best(self, moves: Sequence[Move], playouts: int) -> Move:
        """The best of the moves for the match, or the first where nothing tells them apart."""
        if solved := solve(self.position, moves):
            return max(zip(moves, solved, strict=True), key=lambda pair: pair[1].chance)[0]
        worlds = self.sampler.worlds(playouts // _PLAYOUTS_PER_WORLD, self._rng)
        if not worlds:
            return moves[0]
        likely = self._by_weight(worlds)
        chances: dict[Move, list[int]] = {move: [] for move in moves}
        while playouts > 0 and len(chances) > 1:
            batch = list(islice(likely, _BATCH))
            for move, outcomes in zip(chances, self.compare(list(chances), batch), strict=True):
                chances[move] += [outcome.chance for outcome in outcomes]
            playouts -= _BATCH * len(chances)
            leader = max(chances.values(), key=sum)
            chances = {
                move: own
                for move, own in chances.items()
                if own is leader or not _clearly_trails(own, leader)
            }
        return max(chances, key=lambda move: sum(chances[move]))

    def compare(self, moves: Sequence[Move], worlds: Sequence[World]) -> list[list[Outcome]]:
        """By move, then by world. Every move meets the same pile, so that luck cancels."""
        play_out, outcome = self.position.play_out, self._prospects.outcome
        chance = self._rng.random
        results = [(self.position.opening(move), list[Outcome]()) for move in moves]
        for dealt, pile, styles, _ in worlds:
            # Python keeps `random()` the same for a seed in every version, but not `shuffle()`.
            pile = sorted(pile, key=lambda _: chance())
            for opening, outcomes in results:
                hands = dealt.copy()
                outcomes.append(outcome(hands, play_out(opening, hands, pile.copy(), styles)))
        return [outcomes for _, outcomes in results]

    def _by_weight(self, worlds: list[World]) -> Iterator[World]:
        """Each world as often as its weight deserves, spread more evenly than chance would."""
        bounds = list(accumulate(world.weight for world in worlds))
        place = self._rng.random()
        while True:
            place = (place + _GOLDEN) % 1
            yield worlds[bisect(bounds, place * bounds[-1], hi=len(worlds) - 1)]


def _clearly_trails(own: list[int], leader: list[int]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(leader, own, strict=True)]
    total, squares = sum(gaps), sum([gap * gap for gap in gaps])
    return len(gaps) * total**2 >= _CONFIDENCE**2 * (len(gaps) * squares - total**2)
