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

    @property
    def tile(self) -> Tile | None:
        return self.hand[self.place] if self.hand else None

    def follow(self, hand: Hand, wanted: Tile | None = None) -> None:
        """Moves to `wanted`, or stays on the same tile, or else on the one that took its place."""
        if wanted is None and hand == self.hand:
            return
        tile = wanted or self.tile
        self.hand = hand
        self.place = hand.index(tile) if tile in hand else max(0, min(self.place, len(hand) - 1))

    def move_to(self, place: int) -> None:
        self.place, self.named = place % len(self.hand), True

    def seek(self, wanted: Callable[[Tile], bool], after: int | None = None) -> bool:
        """Moves to the next wanted tile, wrapping round. False if there is none."""
        first = 1 + (self.place if after is None else after)
        for place in range(first, first + len(self.hand)):
            if wanted(self.hand[place % len(self.hand)]):
                self.move_to(place)
                return True
        return False
