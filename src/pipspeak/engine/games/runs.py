"""The longest run that a hand can make from one number, as a player lays it out before a round."""

from itertools import pairwise
from typing import NamedTuple

from pipspeak.engine.tiles import HIGHEST_NUMBER, Ends, Hand, Tile

STEPS = 8_000
"""Few enough to answer a key at once, whatever the hand."""
_NUMBERS = HIGHEST_NUMBER + 1


class Run(NamedTuple):
    tiles: tuple[Ends, ...]
    """In order, each with the number that it joins first."""
    left_over: Hand
    is_longest: bool
    """False if the steps ran out, so that a longer one may exist."""


def longest_run(hand: Hand, number: int, steps: int = STEPS) -> Run:
    """The longest run from `number`, and of equally long ones, the one with the most pips."""
    bearing: dict[int, list[tuple[int, int]]] = {number: []}
    for place, (low, high) in enumerate(hand):
        if low == high:
            bearing.setdefault(low, []).insert(0, (1 << place, low))
        else:
            bearing.setdefault(low, []).append((1 << place, high))
            bearing.setdefault(high, []).append((1 << place, low))
    masks = {end: sum(bit for bit, _ in ways) for end, ways in bearing.items()}
    seen: set[int] = set()
    path = [number]
    best, best_path = (0, 0), [number]

    def extend(end: int, held: int, pips: int) -> None:
        nonlocal best, best_path
        if (len(path) - 1, pips) > best:
            best, best_path = (len(path) - 1, pips), [*path]
        # A double never spoils a run. Else the number with the most tiles goes first, so that a
        # search which is cut short has already found a long one.
        ways = [way for way in bearing[end] if way[0] & held]
        if len(ways) > 1 and ways[0][1] == end:
            del ways[1:]
        elif len(ways) > 1:
            ways.sort(key=lambda way: -(masks[way[1]] & held).bit_count())
        for bit, other in ways:
            if len(seen) < steps and (state := (held ^ bit) * _NUMBERS + other) not in seen:
                seen.add(state)
                path.append(other)
                extend(other, held ^ bit, pips + end + other)
                path.pop()

    extend(number, (1 << len(hand)) - 1, 0)
    tiles = tuple(pairwise(best_path))
    left_over = [*hand]
    for laid in tiles:
        left_over.remove(Tile(*laid))
    return Run(tiles, tuple(left_over), len(seen) < steps or not left_over)
