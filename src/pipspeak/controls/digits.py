"""Two digits typed in a row make one number, in a set that goes above 9."""

from typing import NamedTuple

# A second 1 is 11 only if it comes quickly: a slow one looks for the next 1.
_QUICK_SECONDS = 1.5


class Typed(NamedTuple):
    number: int
    start: int
    """The selection's place before the first digit, which the search starts from."""
    at: float


def read_digit(digit: int, before: Typed | None, top: int, place: int, now: float) -> Typed:
    joins = before is not None and before.number == 1 and 10 + digit <= top
    if before and joins and (digit != 1 or now - before.at < _QUICK_SECONDS):
        return Typed(10 + digit, before.start, now)
    return Typed(digit, place, now)
