"""Solves a round of any game through the engine, once the one other hand is known."""

from math import inf

from pipspeak.bots.gaps import Outcome
from pipspeak.bots.knowledge import unseen_tiles
from pipspeak.engine import Move, View
from pipspeak.engine.game import Round
from pipspeak.engine.round import advance
from pipspeak.engine.scoring import round_points, standings

_MOST_MOVES = 6000
# More than any round's points.
_MATCH_WON = 10_000


class _TooLargeError(Exception):
    pass


def solve_by_engine(view: View, move: Move) -> Outcome | None:
    """What the move gives if both play perfectly, or None if that is too long to work out."""
    solver = _Solver(view)
    hidden = tuple(unseen_tiles(view).elements())
    hands = [hidden if count else () for count in view.counts]
    hands[solver.seat] = view.hand
    state = Round(tuple(hands), (), view.layout, (), view.seat, view.moves)
    try:
        worth = solver.best(state, view.scores, -inf, inf, (move,))
    except _TooLargeError:
        return None
    return worth, worth - _MATCH_WON * round(worth / _MATCH_WON)


class _Solver:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        self._view, self.seat = view, view.seat
        (self._rival,) = [s for s, count in enumerate(view.counts) if count and s != view.seat]
        self._moves = 0

    def best(
        self,
        state: Round,
        scores: tuple[int, ...],
        low: float,
        high: float,
        moves: tuple[Move, ...],
    ) -> float:
        """Alpha-beta over these moves of the seat whose turn it is."""
        self._moves += len(moves)
        if self._moves > _MOST_MOVES:
            raise _TooLargeError
        game, rules, seat = self._view.game, self._view.rules, state.turn
        assert seat is not None
        states = [advance(game, state, seat, move, rules)[0] for move in moves]
        for after in sorted(states, key=lambda after: -after.scored):
            totals = (*scores[:seat], scores[seat] + after.scored, *scores[seat + 1 :])
            if after.scored and totals[seat] >= rules.limit:
                worth = self._worth(totals)
            elif after.turn is None:
                points = round_points(rules, after.hands, after.finisher)
                worth = self._worth(tuple(map(sum, zip(totals, points, strict=True))))
            else:
                worth = self.best(after, totals, low, high, after.moves)
            low, high = (max(low, worth), high) if seat == self.seat else (low, min(high, worth))
            if low >= high:
                break
        return low if seat == self.seat else high

    def _worth(self, scores: tuple[int, ...]) -> float:
        view, seats = self._view, (self.seat, self._rival)
        ours, theirs = (scores[seat] - view.scores[seat] for seat in seats)
        won, lost = (seat in standings(view.rules, scores, view.out)[1] for seat in seats)
        return _MATCH_WON * (won - lost) + (ours - theirs) * (1 if view.rules.is_race else -1)
