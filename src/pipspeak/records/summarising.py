"""What a whole record comes to: its summary, its replay and its player's mistakes."""

import json
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, pairwise

from pipspeak.engine import Event, View, seen_by
from pipspeak.protocol.choice import Choice
from pipspeak.records.choices import choices_of
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header, entry_line
from pipspeak.records.reader import Record, steps
from pipspeak.results.summary import Lineup, Summary, own_seat

Moment = tuple[View, tuple[Event, ...]]

_YEAR_2100 = 4_102_444_800


def lineup_of(header: Header) -> Lineup:
    return Lineup(header.rules, header.players, own_seat(header))


def start_of(header: Header) -> float | None:
    try:
        seconds = datetime.fromisoformat(header.started or "").timestamp()
    except (ValueError, OverflowError, OSError):
        return None
    return seconds if 0 <= seconds < _YEAR_2100 else None


def match_key(header: Header, entries: Sequence[Entry]) -> str:
    """It stays the same as the match goes on, and when its file is copied or renamed."""
    from hashlib import blake2b

    opening = [header.started, header.seed, own_seat(header), *map(entry_line, entries[:1])]
    return blake2b(json.dumps(opening).encode(), digest_size=8).hexdigest()


def own_choices(record: Record) -> list[Choice]:
    seat = own_seat(record.header)
    return [] if seat is None else choices_of(record.header, record.entries, seat)


def unsolved_mistakes(
    summaries: Iterable[Summary], read: Callable[[str], Record], solved: Container[str], most: int
) -> list[Choice]:
    """The latest match's first, and the costliest of each first."""
    found: dict[str, Choice] = {}
    for summary in sorted(summaries, key=lambda game: -game.started):
        if len(found) < most and summary.findings and summary.findings.mistakes:
            with suppress(RecordError):
                choices = own_choices(read(summary.id))
                for at, _ in sorted(summary.findings.mistakes, key=lambda mistake: -mistake[1]):
                    if at < len(choices) and choices[at].key not in solved:
                        found.setdefault(choices[at].key, choices[at])
    return list(found.values())[:most]


def moments_of(record: Record) -> list[Moment]:
    return list(each_moment(record))


def each_moment(record: Record) -> Iterator[Moment]:
    """After each line, as the player saw it, or else a spectator: a replay is no way to peek."""
    seat, ending = own_seat(record.header), (record.match, None, ())
    walked = chain(steps(record.header, record.entries), [ending])
    for (_, _, events), (after, _, _) in pairwise(walked):
        yield after.view(seat), tuple(seen_by(event, seat) for event in events)
