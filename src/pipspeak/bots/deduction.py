"""What one seat can prove about the hidden tiles, from its view alone.

Each tile was dealt to a seat, was taken in one of the draws, or lies in the pile. Passes, draws
and the lead rule some of that out, and a thing is proved if it holds in every way that is left.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import accumulate
from operator import or_

from pipspeak.bots.knowledge import can_draw, unseen_tiles
from pipspeak.bots.placing import Place, Placing, bit_positions
from pipspeak.engine import Drew, Played, Tile, View
from pipspeak.engine.tiles import Hand, weight

# Each tile that may have won the lead is a case to work through. In a larger set that is slow,
# and seldom proves anything.
_LARGEST_SET_FOR_THE_LEAD = 56


@dataclass
class _Batch:
    """The tiles that came to a hand together, in the deal or in a draw."""

    seat: int
    size: int
    may_hold: int
    """The tiles that nothing so far rules out."""
    may_have_laid: int = 0
    is_dealt: bool = False


class Deduction:
    """Ask it only about other seats than the view's own."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.others = [s for s, count in enumerate(view.counts) if count and s != view.seat]
        self.unseen: Hand = tuple(unseen_tiles(view).elements())
        laid = (action.tile for action in reversed(view.history) if isinstance(action, Played))
        self._tiles = (*self.unseen, *view.hand, *laid)
        self._hidden = (1 << len(self.unseen)) - 1
        self._bearing: dict[int, int] = defaultdict(int)
        self._copies: dict[Tile, int] = defaultdict(int)
        for at, tile in enumerate(self._tiles):
            self._copies[tile] |= 1 << at
        for (low, high), copies in self._copies.items():
            self._bearing[low] |= copies
            self._bearing[high] |= copies

    def may_hold(self, seat: int) -> Hand:
        return self._named(self._possible[seat])

    def lacks(self, seat: int) -> frozenset[int]:
        """The numbers that it surely holds none of."""
        numbers = range(self.view.rules.set + 1)
        return frozenset(n for n in numbers if not self._possible[seat] & self._bearing[n])

    def knows_hand(self, seat: int) -> bool:
        return len(self.holds(seat)) == self.view.counts[seat]

    def holds(self, seat: int) -> Hand:
        """The tiles that it surely holds."""
        if self._possible[seat].bit_count() == self.view.counts[seat]:
            return self.may_hold(seat)
        given, sure = Counter(self._named(self._ways[0].given[seat])), list[Tile]()
        # Early in a round nothing is sure, and one question shows that.
        if not self._needs(seat, sum(self._copies[tile] for tile in given) & self._hidden):
            return ()
        for tile, count in given.items():
            copies = (1 << at for at in bit_positions(self._copies[tile] & self._hidden))
            # One that cannot do without any two of three copies holds two of them.
            barred = list(accumulate(copies))[-count:]
            sure += [tile for tiles in barred if self._needs(seat, tiles)]
        return tuple(sure)

    def holds_a(self, seat: int, number: int) -> bool:
        """Whether it surely holds a tile with this number, which may not be known."""
        return self._needs(seat, self._bearing[number] & self._hidden)

    def others_may_follow(self, number: int) -> bool:
        """Whether another seat may hold this number, or may yet draw it."""
        if not (tiles := self._bearing[number] & self._hidden):
            return False
        return can_draw(self.view) or any(self._possible[seat] & tiles for seat in self.others)

    def yours_alone(self, numbers: Iterable[int], hand: Hand) -> set[int]:
        """Those of the numbers that only this hand can follow."""
        held = {number for tile in hand for number in tile}
        return {n for n in held.intersection(numbers) if not self.others_may_follow(n)}

    def _needs(self, seat: int, tiles: int) -> bool:
        return not any(way.can_do_without(seat, tiles) for way in self._ways)

    def _named(self, tiles: int) -> Hand:
        return tuple(self._tiles[at] for at in bit_positions(tiles & self._hidden))

    def _with(self, numbers: Iterable[int]) -> int:
        return reduce(or_, map(self._bearing.__getitem__, numbers), 0)

    @cached_property
    def _possible(self) -> dict[int, int]:
        return {
            seat: reduce(or_, (way.possible[seat] for way in self._ways)) & self._hidden
            for seat in range(len(self.view.counts))
        }

    @cached_property
    def _ways(self) -> list[Placing]:
        """One for each tile that may have won the lead."""
        view, every = self.view, (1 << len(self._tiles)) - 1
        own = (1 << len(view.hand)) - 1 << len(self.unseen)
        dealt, rest = list[Place](), list[Place]()
        for batch in self._batches():
            held = batch.may_hold & (own if batch.seat == view.seat else self._hidden)
            place = Place(batch.seat, batch.size, held | batch.may_have_laid)
            (dealt if batch.is_dealt else rest).append(place)
        in_hands = sum(view.counts[seat] for seat in self.others)
        rest.append(Place(None, len(self.unseen) - in_hands, self._hidden))
        cases = ([*case, *rest] for case in self._by_the_lead(dealt, rest))
        return [way for places in cases if (way := Placing.find(places, every))]

    def _batches(self) -> Iterator[_Batch]:
        view, every = self.view, (1 << len(self._tiles)) - 1
        moved = {action.seat for action in view.history}
        by_seat = {
            seat: [_Batch(seat, view.rules.hand, every, is_dealt=True)]
            for seat, count in enumerate(view.counts)
            if count or seat in moved
        }
        laid = 1 << len(self._tiles) - 1
        just_drawn: _Batch | None = None
        for action in view.history:
            batches = by_seat[action.seat]
            if isinstance(action, Played):
                if just_drawn:
                    yield _Batch(action.seat, 1, 0, laid)
                for batch in () if just_drawn else batches:
                    batch.may_have_laid |= batch.may_hold & laid
                laid, just_drawn = laid >> 1, None
                continue
            fitting = self._with(action.ends)
            if not (isinstance(action, Drew) and view.draws_freely):
                for batch in batches:
                    batch.may_hold &= ~fitting
            if isinstance(action, Drew):
                if kept := action.count - action.fits:
                    batches.append(_Batch(action.seat, kept, every & ~fitting))
                just_drawn = _Batch(action.seat, 1, fitting) if action.fits else None
        if just_drawn:
            if view.drawn:
                just_drawn.may_hold = self._copies[view.drawn]
            yield just_drawn
        for batches in by_seat.values():
            yield from batches

    def _by_the_lead(self, dealt: list[Place], rest: list[Place]) -> Iterator[list[Place]]:
        """The dealt hands, for each tile that may have been the highest among them."""
        view, leader = self.view, self.view.leader
        if not view.lead_by_rank or leader is None or len(self._tiles) > _LARGEST_SET_FOR_THE_LEAD:
            yield dealt
            return
        first = view.history[0] if view.history and view.rules.lead != "double" else None
        higher, room = 0, sum(place.size for place in rest)
        elsewhere = reduce(or_, (place.allowed for place in rest))
        for tile in sorted(set(self._tiles), key=lambda t: (t.is_double, weight(t)), reverse=True):
            if higher & ~elsewhere or higher.bit_count() > room:
                return
            copies = self._copies[tile]
            if not isinstance(first, Played) or first.tile == tile:
                yield [part for place in dealt for part in _under(place, leader, copies, higher)]
            higher |= copies


def _under(dealt: Place, leader: int, highest: int, higher: int) -> Iterator[Place]:
    """A dealt hand, given the tile that won the lead. Of two seats with it, the lower leads."""
    seat, size, allowed = dealt
    assert seat is not None
    if seat == leader:
        yield Place(seat, 1, allowed & highest)
    yield Place(seat, size - (seat == leader), allowed & ~higher & ~(highest * (seat < leader)))


@lru_cache(maxsize=8)
def deduce(view: View) -> Deduction:
    return Deduction(view)
