"""Counting in words: what a sighted player could tell from the table, and no more."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from pipspeak.bots.knowledge import draws_seen, known_lacks, numbers_shown, unseen_tiles
from pipspeak.engine import Tile, View
from pipspeak.narration.message import Message
from pipspeak.narration.names import Names
from pipspeak.narration.words import halves

# At a larger table, what is proved of numbers that were not asked about takes too long to hear.
_SMALL_TABLE = 4


def of_ends(names: Names, view: View, tile: Tile | None = None) -> Message:
    """The open ends, after any number that `tile` would leave."""
    words, ends = names.words, view.open_ends.values()
    shown = numbers_shown(view, tile) if tile else []
    if not (numbers := list(dict.fromkeys((*shown, *ends)))):
        return words.say("count-before-lead", count=unseen_tiles(view).total())
    proved = _every_number(view) if len(view.counts) <= _SMALL_TABLE else numbers
    phrases = [_unseen(names, view, numbers), *_signs(names, view, numbers, proved, ())]
    if tile and shown:
        listed = words.listing(shown, "or" if ends else "and")
        phrases.insert(0, words.phrase("count-leaves", tile=halves(tile), numbers=listed))
    return words.message(" ".join(phrases))


def of_number(names: Names, view: View, number: int) -> Message:
    if number > view.rules.set:
        return names.words.say("count-no-such", number=number)
    return _of_numbers(names, view, [number])


def of_every_number(names: Names, view: View) -> Message:
    return _of_numbers(names, view, _every_number(view))


def _every_number(view: View) -> range:
    return range(view.rules.set + 1)


def _of_numbers(names: Names, view: View, numbers: Sequence[int]) -> Message:
    phrases = [_unseen(names, view, numbers), *_signs(names, view, numbers, numbers, numbers)]
    return names.words.message(" ".join(phrases))


def _unseen(names: Names, view: View, numbers: Iterable[int]) -> str:
    words, tiles = names.words, list(unseen_tiles(view).elements())
    each = [
        words.phrase("count-bearing", count=sum(number in tile for tile in tiles), number=number)
        for number in numbers
    ]
    return words.phrase("count-unseen", counts=words.listing(each))


def _signs(
    names: Names, view: View, drawn_on: Sequence[int], proved: Sequence[int], belied: Sequence[int]
) -> list[str]:
    """Each kind of sign, for its own numbers. Players of whom the same is true go together."""
    lacks = known_lacks(view)
    seats_by_sign: dict[str, dict[tuple[int, ...], list[int]]] = {
        sign: defaultdict(list) for sign in ("lacks", "drew", "drew-then-played")
    }
    for seat in names.seats():
        if seat == view.seat or not view.counts[seat]:
            continue
        draws = draws_seen(view, seat)
        for sign, numbers in (
            ("lacks", lacks[seat].intersection(proved)),
            ("drew", draws.standing.intersection(drawn_on) - lacks[seat]),
            ("drew-then-played", draws.belied.intersection(belied) - lacks[seat]),
        ):
            if numbers:
                seats_by_sign[sign][tuple(sorted(numbers))].append(seat)
    return [
        names.words.phrase(
            f"count-{sign}",
            names=names.of_all(seats),
            count=len(seats),
            numbers=names.words.listing(numbers, "or" if sign == "lacks" else "and"),
        )
        for sign, groups in seats_by_sign.items()
        for numbers, seats in groups.items()
    ]
