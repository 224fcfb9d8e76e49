"""The tile under the player's finger."""

from collections.abc import Callable

from pipspeak.engine import Tile
from pipspeak.engine.tiles import Hand


class Selection:
    def __init__(self) -> None:
        self.hand: Hand = ()
        self.place = 0
        self.named = False
        """Whether a tile has been named since the deal or the player's last play."""
        self._gap: int | None = 0
        """Until a tile is chosen: the place that comes next, after a deal or a play."""

    @property
    def tile(self) -> Tile | None:
        return self.hand[self.place] if self.hand else None

    def follow(self, hand: Hand, wanted: Tile | None = None) -> None:
        """Moves to `wanted`, or stays on the same tile, or else on the one that took its place."""
        if wanted is None and hand == self.hand:
            return
        tile = wanted or self.tile
        self.hand = hand
        if tile in hand:
            self.place, self._gap = hand.index(tile), None if wanted else self._gap
        else:
            self.place, self._gap = max(0, min(self.place, len(hand) - 1)), self.place

    def start_over(self, hand: Hand) -> None:
        self.hand, self.place, self.named, self._gap = hand, 0, False, 0

    def move_to(self, place: int) -> None:
        self.place, self.named, self._gap = place % len(self.hand), True, None

    def step(self, *, forward: bool) -> None:
        """The first step passes over no tile that has yet to be heard."""
        after, before = (self.place + 1, self.place) if self._gap is None else (self._gap,) * 2
        self.move_to(after if forward else before - 1)

    @property
    def search_start(self) -> int:
        """The place that a search goes on from. A first search begins before the first tile."""
        return self.place if self._gap is None else -1

    def seek(self, wanted: Callable[[Tile], bool], after: int) -> bool:
        """Moves to the next wanted tile, wrapping round. False if there is none."""
        for place in range(after + 1, after + 1 + len(self.hand)):
            if wanted(self.hand[place % len(self.hand)]):
                self.move_to(place)
                return True
        return False
