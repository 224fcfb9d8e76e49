"""With no pile and one other hand, nothing is hidden, and the round can be solved."""

from collections.abc import Sequence

from pipspeak.bots.lines import Menu, Option
from pipspeak.bots.playout import BitPosition
from pipspeak.bots.prospects import CERTAIN, Prospect, Prospects
from pipspeak.bots.styles import count_hands
from pipspeak.engine import Move

_MOST_PLAYS = 30_000


class _TooLargeError(Exception):
    pass


def solve(position: BitPosition, moves: Sequence[Move]) -> list[Prospect] | None:
    """What each move gives if both play perfectly. None if a tile is hidden or it is too large."""
    view = position.view
    if view.pile or count_hands(view) != 2:
        return None
    solver = _Solver(position)
    low, high = -2 * CERTAIN, 2 * CERTAIN
    try:
        return [
            solver.best(position.opening(move), True, position.hand, position.unseen, low, high)
            for move in moves
        ]
    except _TooLargeError:
        return None


class _Solver:
    def __init__(self, position: BitPosition) -> None:
        self._position = position
        self._prospects = Prospects(position.view, position.bits)
        self._seats = (position.following[position.seat], position.seat)
        self._plays = 0

    def best(
        self, options: tuple[Option, ...], ours: bool, hand: int, other: int, low: int, high: int
    ) -> Prospect:
        """Alpha-beta over one turn's options. `hand` moves; it is the seat's own if `ours`."""
        self._plays += len(options)
        if self._plays > _MOST_PLAYS:
            raise _TooLargeError
        best = None
        for _, bit, _, _, fitting, menu in options:
            outcome = self._after(fitting, menu, ours, hand ^ bit, other, low, high)
            if ours and (best is None or outcome.chance > best.chance):
                best, low = outcome, max(low, outcome.chance)
            elif not ours and (best is None or outcome.chance < best.chance):
                best, high = outcome, min(high, outcome.chance)
            if low >= high:
                break
        assert best is not None
        return best

    def _after(
        self, fitting: int, menu: Menu, ours: bool, hand: int, other: int, low: int, high: int
    ) -> Prospect:
        options = self._position.lines.options
        if hand and other & fitting:
            return self.best(options(menu, other & fitting), not ours, other, hand, low, high)
        if hand & fitting:
            return self.best(options(menu, hand & fitting), ours, hand, other, low, high)
        hands = [0] * len(self._position.view.counts)
        hands[self._seats[ours]], hands[self._seats[not ours]] = hand, other
        return self._prospects.outcome(hands, None if hand else self._seats[ours])
