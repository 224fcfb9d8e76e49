"""When a missed position returns.

Each first try or skip is one note, and the schedule follows from the set of them, in any order.
So two tabs or two devices merge by putting their notes together.
"""

import json
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.home.reviews import known_idea
from pipspeak.home.store import Store
from pipspeak.protocol.choice import Choice
from pipspeak.records.lines import Line
from pipspeak.records.reader import parse_record
from pipspeak.records.summarising import own_choices

PRACTICE = "practice"
SOLVED = "solved"
"""Notes that an earlier release wrote: positions that were solved, with no day."""
_DAYS_AFTER_EACH_MISS = (1, 3, 7, 14, 30)
# No two time zones' dates are further apart. A later day came from a clock that was wrong.
_FURTHEST_AHEAD = timedelta(days=2)


class Try(NamedTuple):
    position: str
    """Its `Choice.key`."""
    day: date
    """The player's own, where they were."""
    solved: bool
    idea: str | None = None
    review: str | None = None
    """The key of the review that found it, unless it is from a seeded game."""
    record: list[Line] | None = None
    """With the first miss of a seeded position: the lines of a record that ends with its choice."""
    skipped: bool | None = None
    """It was put off without a try, so this is no miss."""

    @property
    def line(self) -> bytes:
        fields = self._asdict() | {"day": self.day.isoformat()}
        given = {name: value for name, value in fields.items() if value is not None}
        return json.dumps(given, separators=(",", ":"), sort_keys=True).encode()


def read_try(line: bytes) -> Try | None:
    """None if it is damaged."""
    with suppress(ValueError, RecursionError):
        match fields := json.loads(line):
            case {"position": str(position), "day": str(day), "solved": bool(solved)}:
                idea, review, record = map(fields.get, ("idea", "review", "record"))
                if isinstance(review, str | None) and isinstance(record, list | None):
                    when = date.fromisoformat(day)
                    skipped = fields.get("skipped") is True or None
                    return Try(position, when, solved, known_idea(idea), review, record, skipped)
    return None


def recorded_choice(miss: Try) -> Choice | None:
    """None if its record is damaged, or leads to another position."""
    with suppress(PipspeakError):
        text = "".join(f"{json.dumps(line)}\n" for line in miss.record or ())
        choices = own_choices(parse_record(Path(PRACTICE), text.encode()))
        if choices and choices[-1].key == miss.position:
            return choices[-1]
    return None


def checked_tries(lines: Iterable[bytes]) -> list[Try | None]:
    """As `read_try` gives them, but each record is played through too, which is slow."""
    tries = map(read_try, lines)
    return [each if each and (not each.record or recorded_choice(each)) else None for each in tries]


async def tries_in(store: Store) -> list[Try]:
    return list(filter(None, map(read_try, await store.read_notes(PRACTICE))))


def days_due(tries: Iterable[Try], today: date) -> dict[str, date | None]:
    """For each position that has been tried: the day that it returns, or None once it is solved.

    A miss outweighs a solution on the same day, since the answer may just have been heard.
    """
    solved: dict[str, date] = {}
    missed: dict[str, set[date]] = defaultdict(set)
    for position, day, is_solved, *_ in (each for each in tries if not each.skipped):
        if day > today + _FURTHEST_AHEAD:
            day = date.min
        if is_solved:
            solved[position] = max(day, solved.get(position, day))
        else:
            missed[position].add(day)
    due: dict[str, date | None] = dict.fromkeys(solved)
    for position, days in missed.items():
        if since := [day for day in days if day >= solved.get(position, date.min)]:
            due[position] = max(since) + timedelta(days=_DAYS_AFTER_EACH_MISS[: len(since)][-1])
    return due
