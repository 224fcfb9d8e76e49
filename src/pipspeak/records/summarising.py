"""What a whole record comes to: the keys that name it, its choices and its replay."""

import json
from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import chain, pairwise

from pipspeak.engine import Event, View, seen_by
from pipspeak.protocol.choice import Choice
from pipspeak.records.choices import choices_of
from pipspeak.records.lines import Entry, Header, entry_line
from pipspeak.records.reader import Record, steps
from pipspeak.results.summary import Lineup, own_seat

Moment = tuple[View, tuple[Event, ...]]

YEAR_2100 = 4_102_444_800


def lineup_of(header: Header) -> Lineup:
    return Lineup(header.rules, header.players, own_seat(header))


def start_of(header: Header) -> float | None:
    try:
        seconds = datetime.fromisoformat(header.started or "").timestamp()
    except (ValueError, OverflowError, OSError):
        return None
    return seconds if 0 <= seconds < YEAR_2100 else None


def began_on_its_day(header: Header) -> bool:
    """By the clock where it was played, so that no journey or import changes a streak."""
    return header.day is not None and (header.started or "").startswith(header.day.isoformat())


def match_key(header: Header, entries: Sequence[Entry]) -> str:
    """It stays the same as the match goes on, in every copy, and for every seat."""
    return _digest([header.started, header.players, *map(entry_line, entries[:1])])


def moves_key(entries: Sequence[Entry]) -> str:
    return _digest(list(map(entry_line, entries)))


def review_key(header: Header, entries: Sequence[Entry]) -> str:
    """Stored reviews are found by it, so it must never change."""
    return _digest([header.started, header.seed, own_seat(header), *map(entry_line, entries[:1])])


def _digest(facts: list[object]) -> str:
    from hashlib import blake2b

    return blake2b(json.dumps(facts).encode(), digest_size=8).hexdigest()


def own_choices(record: Record) -> list[Choice]:
    seat = own_seat(record.header)
    return [] if seat is None else choices_of(record.header, record.entries, seat)


def moments_of(record: Record) -> list[Moment]:
    return list(each_moment(record))


def each_moment(record: Record) -> Iterator[Moment]:
    """After each line, as the player saw it, or else a spectator: a replay is no way to peek."""
    seat, ending = own_seat(record.header), (record.match, None, ())
    walked = chain(steps(record.header, record.entries), [ending])
    for (_, _, events), (after, _, _) in pairwise(walked):
        if after is record.match:
            _, events = after.overruled(record.header.outcomes, events)
        yield after.view(seat), tuple(seen_by(event, seat) for event in events)
