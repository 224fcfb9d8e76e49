"""Any group of tiles as one integer, with a bit for each tile of the set."""

from collections.abc import Iterable, Iterator
from functools import cache

from pipspeak.engine import Played, Tile, View
from pipspeak.engine.tiles import full_set, weight


class TileBits:
    """The bits of one set. A higher bit has the better right to lead, and copies are adjacent."""

    def __init__(self, top: int, copies: int) -> None:
        tiles = sorted(full_set(top, copies), key=lambda tile: (tile.is_double, weight(tile)))
        self.tile_at = {1 << place: tile for place, tile in enumerate(tiles)}
        self.whole = (1 << len(tiles)) - 1
        self.copies_of = dict.fromkeys(tiles, 0)
        self.bearing = [0] * (top + 1)
        """By number: the tiles that show it."""
        for bit, tile in self.tile_at.items():
            self.copies_of[tile] |= bit
            for number in tile:
                self.bearing[number] |= bit

    def fitting(self, ends: tuple[int, ...]) -> int:
        return self.bearing[ends[0]] | self.bearing[ends[1]]

    def first(self, tile: Tile, group: int) -> int:
        """The bit of one copy of the tile in the group."""
        copies = group & self.copies_of[tile]
        return copies & -copies

    def without(self, group: int, tiles: Iterable[Tile]) -> int:
        copies_of = self.copies_of
        for tile in tiles:
            copies = group & copies_of[tile]
            group ^= copies & -copies
        return group

    def pips(self, group: int) -> int:
        return sum([self.tile_at[bit].pips for bit in each_bit(group)])


tile_bits = cache(TileBits)


def each_bit(group: int) -> Iterator[int]:
    while group:
        bit = group & -group
        yield bit
        group ^= bit


def split_set(view: View) -> tuple[TileBits, int, int]:
    """The set's bits, the seat's own hand, and the tiles that it has not seen."""
    bits = tile_bits(view.rules.set, view.rules.copies)
    unplayed = bits.without(bits.whole, [a.tile for a in view.history if type(a) is Played])
    unseen = bits.without(unplayed, view.hand)
    return bits, unplayed ^ unseen, unseen
