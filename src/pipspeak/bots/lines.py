"""Every pair of ends, linked by the plays that lead from one to another."""

from functools import lru_cache

from pipspeak.bots.bits import each_bit, tile_bits
from pipspeak.engine import Play, Side
from pipspeak.engine.moves import ends_after
from pipspeak.engine.tiles import Ends

Option = tuple[float, int, int, int, int, "Menu"]
"""One way to lay a tile. A plain tuple, since nothing unpacks faster:

the tile's weight (its pips, and a fraction for its higher half), its bit, the tiles that bear the
number it covers, those that bear the number it opens (none for a double), those that fit the new
ends, and the menu at those ends.
"""
Menu = dict[int, tuple[Option, ...]]
"""At one pair of ends: the options, heaviest first, for each group of tiles that fit."""

_MOST_REMEMBERED = 60_000


class Lines:
    """The menus of one set. Threads may share them: an entry is added whole, and never changes."""

    def __init__(self, top: int, copies: int) -> None:
        self._bits = bits = tile_bits(top, copies)
        pairs = [(low, high) for high in range(top + 1) for low in range(high + 1)]
        self._room = _MOST_REMEMBERED // len(pairs)
        self._menus: dict[Ends, Menu] = {}
        for low, high in pairs:
            self._menus[low, high] = self._menus[high, low] = {0: ()}
        for ends in pairs:
            for bit in each_bit(bits.fitting(ends)):
                tile = bits.tile_at[bit]
                sides = dict(zip(ends, Side, strict=True))
                plays = [Play(tile, side) for end, side in sides.items() if end in tile]
                self._menus[ends][bit] = tuple(self.option(ends, play, bit) for play in plays)

    def menu(self, ends: Ends) -> Menu:
        return self._menus[ends]

    def option(self, ends: Ends | None, play: Play, bit: int) -> Option:
        tile, bearing = play.tile, self._bits.bearing
        after = ends_after(ends, play)
        covered = tile.low if ends is None else ends[play.side == Side.RIGHT]
        opened = 0 if tile.is_double else bearing[tile.pips - covered]
        weight = tile.pips + tile.high / 64
        return weight, bit, bearing[covered], opened, self._bits.fitting(after), self.menu(after)

    def leads(self, hand: int) -> tuple[Option, ...]:
        tile_at = self._bits.tile_at
        options = [self.option(None, Play(tile_at[bit]), bit) for bit in each_bit(hand)]
        return tuple(sorted(options, reverse=True))

    def options(self, menu: Menu, fits: int) -> tuple[Option, ...]:
        options = menu.get(fits)
        if options is None:
            found: list[Option] = []
            rest = fits
            while rest:
                bit = rest & -rest
                found += menu[bit]
                rest ^= bit
            found.sort(reverse=True)
            options = tuple(found)
            if len(menu) < self._room:
                menu[fits] = options
        return options


lines_of = lru_cache(maxsize=4)(Lines)
