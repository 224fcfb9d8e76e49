"""What a player's daily deals come to: the tries that count, and the streak."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import NamedTuple

from pipspeak.results.summary import Summary


class Streak(NamedTuple):
    days: int
    """It lasts through today, though today's deal is still to be played."""
    best: int


def tries_by_day(matches: Iterable[Summary]) -> dict[date, list[Summary]]:
    """The oldest try first, which is the only one that counts."""
    tries: dict[date, list[Summary]] = {}
    own = (each for each in matches if each.day and each.counts and each.lineup.seat is not None)
    for match in sorted(own, key=Summary.order):
        assert match.day is not None
        tries.setdefault(match.day, []).append(match)
    return tries


def lead_in(scores: tuple[int, ...], seat: int) -> int:
    """By how many points a seat is ahead of its best rival, where the lowest score wins."""
    return min(scores[:seat] + scores[seat + 1 :]) - scores[seat]


def days_kept(matches: Iterable[Summary]) -> frozenset[date]:
    """Those whose deal was begun on the day, and played to its end."""
    firsts = ((day, tries[0]) for day, tries in tries_by_day(matches).items())
    return frozenset(day for day, e in firsts if e.began_on_its_day and e.winners and not e.out)


def streak(days: Collection[date], today: date) -> Streak:
    runs: dict[int, int] = {}
    for day in sorted(map(date.toordinal, days)):
        runs[day] = runs.get(day - 1, 0) + 1
    # After a journey west, the latest day that was played may be tomorrow.
    latest = max(runs.get(today.toordinal() + step, 0) for step in (-1, 0, 1))
    return Streak(latest, max(runs.values(), default=0))
