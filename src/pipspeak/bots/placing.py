"""Ways to put tiles into places, each of which takes so many, and only certain ones.

A set of tiles is an integer, with a bit for each tile.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple, Self


class Place(NamedTuple):
    seat: int | None
    """None for the pile."""
    size: int
    allowed: int


class Placing:
    """One way to fill every place. What all the other ways have in common follows from it."""

    def __init__(self, places: Sequence[Place], filled: list[int]) -> None:
        self._places, self._filled = places, filled

    @classmethod
    def find(cls, places: Sequence[Place], tiles: int, start: Sequence[int] = ()) -> Self | None:
        """None if there is no way. There are as many tiles as the places take.

        It is quickest if the tiles that few places allow have the highest bits.
        """
        filled = [
            each & place.allowed
            for each, place in zip(start or [0] * len(places), places, strict=True)
        ]
        loose = tiles & ~sum(filled)
        for at, place in enumerate(places):
            free = place.allowed & loose
            if free.bit_count() <= place.size - filled[at].bit_count():
                filled[at], loose = filled[at] | free, loose ^ free
            for _ in range(place.size - filled[at].bit_count()):
                if free := place.allowed & loose:
                    filled[at] |= (taken := 1 << free.bit_length() - 1)
                elif not (taken := _add_one(places, filled, at, loose)):
                    return None
                loose ^= taken
        return cls(places, filled)

    @cached_property
    def given(self) -> dict[int | None, int]:
        """By seat: the tiles that this way gives it."""
        given: dict[int | None, int] = defaultdict(int)
        for place, tiles in zip(self._places, self._filled, strict=True):
            given[place.seat] |= tiles
        return given

    def can_do_without(self, seat: int, tiles: int) -> bool:
        """Whether some way gives this seat none of these tiles. The pile must allow them."""
        count, spare = (self.given[seat] & tiles).bit_count(), self.given[None] & ~tiles
        pairs = zip(self._places, self._filled, strict=True)
        own = (place for place, filled in pairs if place.seat == seat and filled & tiles)
        if not count or all((spare & place.allowed).bit_count() >= count for place in own):
            return True
        places = [
            place._replace(allowed=place.allowed & ~tiles) if place.seat == seat else place
            for place in self._places
        ]
        return self.find(places, sum(self._filled), self._filled) is not None

    @cached_property
    def possible(self) -> dict[int | None, int]:
        """By seat: the tiles that some way gives it.

        A place can take a tile from another if that one can take a tile from a third, and so on
        in a ring that comes back to the first.
        """
        possible: dict[int | None, int] = defaultdict(int)
        left = [each for each in zip(self._places, self._filled, strict=True) if each[1]]
        while left:
            ring = _ring_of_the_last(left)
            for place, tiles in left:
                possible[place.seat] |= place.allowed & ring if tiles & ring else 0
            left = [(place, tiles) for place, tiles in left if not tiles & ring]
        return possible


def _ring_of_the_last(filled: Sequence[tuple[Place, int]]) -> int:
    """The tiles of each place that can both take from the last and give to it, through others."""
    last, tiles = filled[-1]
    wanted, gives, takes, before = last.allowed, tiles, tiles, (0, 0)
    while before != (gives, takes):
        before = gives, takes
        for place, tiles in filled:
            if tiles & wanted:
                gives, wanted = gives | tiles, wanted | place.allowed
            if place.allowed & takes:
                takes |= tiles
    return gives & takes


def _add_one(places: Sequence[Place], filled: list[int], first: int, loose: int) -> int:
    """Gives a place one more tile, perhaps from one that takes another in turn.

    Returns the loose tile that this used, or 0 if it cannot be done.
    """
    takers, queue = {first: first}, [first]
    for at in queue:
        if free := places[at].allowed & loose:
            filled[at] |= (taken := free & -free)
            giver = at
            while giver != first:
                taker = takers[giver]
                wanted = filled[giver] & places[taker].allowed
                filled[giver] ^= wanted & -wanted
                filled[taker] |= wanted & -wanted
                giver = taker
            return taken
        for other, tiles in enumerate(filled):
            if other not in takers and tiles & places[at].allowed:
                takers[other] = at
                queue.append(other)
    return 0


def bit_positions(tiles: int) -> Iterator[int]:
    """The position of each bit, from the lowest."""
    while tiles:
        yield (tiles & -tiles).bit_length() - 1
        tiles &= tiles - 1
