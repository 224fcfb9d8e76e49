"""Tiles and sets."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from typing import Any, NamedTuple, Self

from pipspeak.engine.errors import MalformedError

HIGHEST_NUMBER = 18
_WRITTEN = re.compile(r"\s*(\d{1,2})\s*/\s*(\d{1,2})\s*")


class _Halves(NamedTuple):
    low: int
    high: int


class Tile(_Halves):
    """A domino, equal either way round. Tiles sort by their low number, then the high."""

    __slots__ = ()

    def __new__(cls, first: int, second: int) -> Self:
        if type(first) is not int or type(second) is not int or first < 0 or second < 0:
            first, second = _whole_numbers(first, second)
        return tuple.__new__(cls, (first, second) if first <= second else (second, first))

    @classmethod
    def _make(cls, halves: Iterable[int]) -> Self:  # type: ignore[override]
        """`_replace` comes this way, and would skip the check and the order."""
        return cls(*halves)

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*read_halves(text))

    @property
    def pips(self) -> int:
        return self.low + self.high

    @property
    def is_double(self) -> bool:
        return self.low == self.high

    def __str__(self) -> str:
        return f"{self.low}/{self.high}"


Hand = tuple[Tile, ...]
Ends = tuple[int, int]


def _whole_numbers(first: Any, second: Any) -> tuple[int, int]:
    """Another library's numbers, such as numpy's, become plain ones."""
    with suppress(TypeError, ValueError, OverflowError):
        numbers = int(first), int(second)
        if numbers == (first, second) and min(numbers) >= 0:
            return numbers
    raise MalformedError("not-a-tile", value=(first, second))


def as_tile(value: object) -> Tile:
    """A plain pair that equals a tile stands for it."""
    if isinstance(value, tuple) and len(value) == 2 and Tile(*value) == value:
        return Tile(*value)
    raise MalformedError("not-a-tile", value=value)


def read_halves(text: object) -> tuple[int, int]:
    """The two numbers of "5/3", in the order written."""
    written = _WRITTEN.fullmatch(text) if isinstance(text, str) else None
    if written is None or max(int(written[1]), int(written[2])) > HIGHEST_NUMBER:
        raise MalformedError("not-a-tile", value=text)
    return int(written[1]), int(written[2])


def count_pips(tiles: Iterable[Tile]) -> int:
    return sum(map(sum, tiles))


def weight(tile: Tile) -> tuple[int, int]:
    """Orders tiles from light to heavy: by pips, then by the higher half."""
    return tile.low + tile.high, tile.high


def set_size(top: int, copies: int) -> int:
    return (top + 1) * (top + 2) // 2 * copies


@cache
def full_set(top: int, copies: int) -> Hand:
    numbers = range(top + 1)
    return tuple(Tile(a, b) for a in numbers for b in numbers[a:] for _ in range(copies))
