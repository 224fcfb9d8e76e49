"""Counting in words: what a sighted player could tell from the table, with what is proved first."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import TYPE_CHECKING

from pipspeak.bots.knowledge import draws_seen, is_dead, numbers_shown
from pipspeak.engine import Tile, View
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import halves

if TYPE_CHECKING:
    from pipspeak.bots.deduction import Deduction

# At a larger table, what is proved of numbers that were not asked about takes too long to hear.
_SMALL_TABLE = 4
_PROVED = ("has", "lacks")
_SEEN = ("drew", "drew-then-played")


def of_ends(names: Names, view: View, tile: Tile | None = None) -> Message:
    """The open ends, after any number that `tile` would leave."""
    words, ends = names.words, view.open_ends.values()
    shown = numbers_shown(view, tile) if tile else []
    numbers = list(dict.fromkeys((*shown, *ends)))
    kept = [*view.hand]
    phrases = []
    if tile and shown:
        kept.remove(tile)
        listed = words.listing(shown, "or" if ends else "and")
        phrases.append(words.phrase("count-leaves", tile=halves(tile), numbers=listed))
    count = _Count(names, view, numbers, _every_number(view) if _is_small(view) else numbers)
    if is_dead(view):
        return words.message(" ".join([dead_line(names, view), *count.tiles_held()]))
    own = count.proved.yours_alone(ends, view.hand) | count.proved.yours_alone(shown, tuple(kept))
    phrases += count.what_is_proved(own)
    if not numbers:
        phrases.append(words.phrase("count-before-lead", count=len(count.proved.unseen)))
    elif not count.knows_every_tile:
        phrases += count.unseen(number for number in numbers if number not in own)
    return words.message(" ".join([*phrases, *count.signs(["drew"])]))


def of_number(names: Names, view: View, number: int) -> Message:
    if number > view.rules.set:
        return names.words.say("count-no-such", number=number)
    return _of_numbers(names, view, [number])


def of_every_number(names: Names, view: View) -> Message:
    return _of_numbers(names, view, _every_number(view))


def dead_line(names: Names, view: View) -> str:
    numbers = names.words.listing(dict.fromkeys(view.tips.values()), "or")
    return names.words.phrase("dead-line", numbers=numbers, game=view.rules.game)


def _every_number(view: View) -> range:
    return range(view.rules.set + 1)


def _is_small(view: View) -> bool:
    return sum(map(bool, view.counts)) <= _SMALL_TABLE


def _of_numbers(names: Names, view: View, numbers: Sequence[int]) -> Message:
    count = _Count(names, view, numbers, numbers)
    phrases = [*count.what_is_proved(()), *count.unseen(numbers), *count.signs(_SEEN)]
    return names.words.message(" ".join(phrases))


def _deduce(view: View) -> "Deduction":
    # Loaded at the first count, to keep the launch quick.
    from pipspeak.bots.deduction import deduce

    return deduce(view)


class _Count:
    """The sentences of one answer. None repeats what another has told."""

    def __init__(
        self, names: Names, view: View, asked: Sequence[int], of_interest: Sequence[int]
    ) -> None:
        """What is proved is told for each number `of_interest`, and the rest for those `asked`."""
        self._names, self._view = names, view
        self.proved = proved = _deduce(view)
        self._held = {seat: proved.holds(seat) for seat in names.seats() if seat in proved.others}
        self._asked, self._of_interest = set(asked), set(of_interest)
        self._hidden = set(chain.from_iterable(proved.unseen))
        self._own: set[int] = set()

    @property
    def knows_every_tile(self) -> bool:
        return sum(map(len, self._held.values())) == len(self.proved.unseen)

    def what_is_proved(self, own: Iterable[int]) -> Iterator[str]:
        """`own` are the ends that only the player can follow."""
        self._own = set(own)
        if self._own:
            numbers = self._names.words.listing(sorted(self._own), "or")
            yield self._names.words.phrase("count-yours-alone", numbers=numbers)
        yield from self.tiles_held()
        yield from self.signs(_PROVED)

    def tiles_held(self) -> Iterator[str]:
        words = self._names.words
        for seat, held in self._held.items():
            if told := [*filter(self._is_of_interest, held)]:
                kind = "holds" if len(told) == self._view.counts[seat] else "must-hold"
                tiles = words.listing(map(halves, told), "and")
                yield words.phrase(f"count-{kind}", name=self._names.of(seat), tiles=tiles)

    def _is_of_interest(self, tile: Tile) -> bool:
        return not self._of_interest.isdisjoint(tile)

    def unseen(self, numbers: Iterable[int]) -> Iterator[str]:
        words, tiles = self._names.words, self.proved.unseen
        each = [
            words.phrase("count-bearing", count=sum(n in tile for tile in tiles), number=n)
            for n in numbers
        ]
        if each:
            yield words.phrase("count-unseen", counts=words.listing(each))

    def signs(self, kinds: Sequence[str]) -> Iterator[str]:
        """Players of whom the same is true go together."""
        words = self._names.words
        for kind in kinds:
            groups: dict[tuple[int, ...], list[int]] = defaultdict(list)
            for seat in self._held:
                if numbers := self._numbers_for(kind, seat):
                    groups[tuple(sorted(numbers))].append(seat)
            for listed, seats in groups.items():
                yield words.phrase(
                    f"count-{kind}",
                    names=self._names.of_all(seats),
                    count=len(seats),
                    numbers=words.listing(listed, "or" if kind == "lacks" else "and"),
                )

    def _numbers_for(self, kind: str, seat: int) -> set[int]:
        proved, held = self.proved, self._held[seat]
        if len(held) == self._view.counts[seat] and all(map(self._is_of_interest, held)):
            return set()
        # That nobody has a number which is all seen goes without saying.
        hidden = self._hidden - self._own
        if kind == "lacks":
            return hidden & self._of_interest & proved.lacks(seat)
        unsettled = hidden & self._asked - proved.lacks(seat) - {n for tile in held for n in tile}
        if kind == "has":
            return {number for number in unsettled if proved.holds_a(seat, number)}
        if not unsettled:
            return set()
        draws = draws_seen(self._view, seat)
        seen = unsettled & (draws.standing if kind == "drew" else draws.belied)
        return {number for number in seen if not proved.holds_a(seat, number)}
