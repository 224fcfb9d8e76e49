"""A row for each record, which spares replaying it. The index can be deleted at any time.

Each line is a checksum and a batch of rows, so a line that is cut or altered is only passed over.
A row holds while its record has the same size and time. A copy has a new time, and is known again
by its own checksum, with no replay.
"""

import json
import zlib
from collections.abc import Iterable, Mapping
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.engine.kinds import MatchKind
from pipspeak.engine.outcome import FORFEITS
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header, header_line, read_day, read_header
from pipspeak.records.reader import Record, parse_record
from pipspeak.records.summarising import (
    YEAR_2100,
    began_on_its_day,
    lineup_of,
    match_key,
    moves_key,
    review_key,
    start_of,
)
from pipspeak.results.summary import Lineup

_FORMAT = 3
_KINDS = {kind.value: kind for kind in MatchKind}


class IndexRow(NamedTuple):
    size: int
    changed: int
    checksum: int
    lineup: Lineup
    started: float | None
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    out: bool
    """The player's own seat is out, or was forfeited."""
    account: str
    review: str
    match: str
    """The same for every copy of a match."""
    length: int
    """In deals and moves."""
    moves: str
    """A digest of every deal and move."""
    kind: MatchKind
    day: date | None
    began_on_its_day: bool


def row_of(record: Record) -> IndexRow:
    """Its size, time and checksum are left at 0."""
    header, entries, match = record.header, record.entries, record.match
    lineup, outcomes = lineup_of(header), match.view(None).outcomes or header.outcomes
    forfeited = [seat for seat, outcome in enumerate(outcomes) if outcome in FORFEITS]
    result = match.round, match.scores, match.winners, lineup.seat in (*match.out, *forfeited)
    keys = header.account or "", review_key(header, entries), match_key(header, entries)
    moves, why = (len(entries), moves_key(entries)), (header.kind, header.day)
    return IndexRow(
        0, 0, 0, lineup, start_of(header), *result, *keys, *moves, *why, began_on_its_day(header)
    )


def rows_of(
    texts: Mapping[str, bytes], earlier: Mapping[str, IndexRow], folder: Path
) -> dict[str, IndexRow | RecordError]:
    rows: dict[str, IndexRow | RecordError] = {}
    for id, data in texts.items():
        checksum, row = zlib.crc32(data), earlier.get(id)
        try:
            if row is None or row.checksum != checksum:
                row = row_of(parse_record(folder / id, data))._replace(checksum=checksum)
            rows[id] = row
        except RecordError as error:
            rows[id] = error
    return rows


def read_rows(lines: Iterable[bytes]) -> tuple[dict[str, IndexRow], int]:
    """The latest row for each record, and how many rows were read. Equal lineups become one."""
    rows: dict[str, IndexRow] = {}
    shared: dict[Lineup, Lineup] = {}
    count = 0
    for line in lines:
        checksum, _, text = line.partition(b" ")
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            if int(checksum) == zlib.crc32(text) and (read := json.loads(text))["index"] == _FORMAT:
                with suppress(PipspeakError):
                    rows |= (batch := _rows(read, shared))
                    count += len(batch)
    return rows, count


def _rows(batch: dict[str, Any], shared: dict[Lineup, Lineup]) -> dict[str, IndexRow]:
    read = (lineup_of(read_header(header)) for header in batch["lineups"])
    lineups, columns = [shared.setdefault(lineup, lineup) for lineup in read], batch["columns"]
    columns["lineup"] = map(lineups.__getitem__, columns["lineup"])
    for field in ("scores", "winners"):
        columns[field] = map(tuple, columns[field])
    columns["kind"] = map(_KINDS.__getitem__, columns["kind"])
    columns["day"] = (None if day is None else read_day(day) for day in columns["day"])
    rows = map(IndexRow._make, zip(*(columns[field] for field in IndexRow._fields), strict=True))
    return {id: row for id, row in zip(batch["names"], rows, strict=True) if _makes_sense(row)}


def _makes_sense(row: IndexRow) -> bool:
    """A browser's index comes from a client, so its checksum shows nothing of who wrote it."""
    seats = len(row.lineup.players)
    return (
        {*map(type, (row.round, row.length, *row.scores, *row.winners))} == {int}
        and 0 <= min(row.winners, default=0) <= max(row.winners, default=0) < seats
        and (row.started is None or (type(row.started) is float and 0 <= row.started < YEAR_2100))
    )


def rows_line(rows: Mapping[str, IndexRow]) -> bytes:
    """By column, which is read faster than by row."""
    columns: dict[str, list[Any]] = {
        field: [row[at] for row in rows.values()] for at, field in enumerate(IndexRow._fields)
    }
    places: dict[Lineup, int] = {}
    columns["lineup"] = [places.setdefault(each, len(places)) for each in columns["lineup"]]
    columns["day"] = [day and day.isoformat() for day in columns["day"]]
    lineups = [header_line(Header(rules, players, seat=seat)) for rules, players, seat in places]
    batch = {"index": _FORMAT, "lineups": lineups, "names": list(rows), "columns": columns}
    text = json.dumps(batch, separators=(",", ":")).encode()
    return b"%d %s" % (zlib.crc32(text), text)
