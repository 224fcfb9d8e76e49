"""Spares the shelf from replaying old records. It can be deleted at any time.

Each line is a checksum and a batch of rows, so a line that is cut or altered is only passed over.
A row holds while its file has the same size and time. A copy has a new time, and is known again
by its own checksum, with no replay.
"""

import json
import zlib
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from pipspeak.atomic import write_atomically
from pipspeak.engine import PipspeakError
from pipspeak.records.lines import Header, header_line, read_header
from pipspeak.records.notes import append_line, read_lines
from pipspeak.records.reader import Record
from pipspeak.records.summarising import lineup_of, match_key, start_of
from pipspeak.results.summary import Findings, Lineup, Summary

_FORMAT = 1
_BATCH = 500
_MOST_LINES = 100


class IndexRow(NamedTuple):
    size: int
    changed: int
    checksum: int
    lineup: Lineup
    started: float | None
    round: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    key: str

    def summary(self, id: str, reviews: Mapping[str, Findings]) -> Summary:
        _, changed, _, lineup, started, round, scores, winners, key = self
        when = changed / 1e9 if started is None else started
        return Summary(id, lineup, when, round, scores, winners, reviews.get(key))


class Index:
    """A row that two games lose between them costs one more reading, and nothing else."""

    def __init__(self, path: Path) -> None:
        self.rows: dict[str, IndexRow] = {}
        self._path = path
        self._unsaved: dict[str, IndexRow] = {}
        self._lineups: dict[Lineup, Lineup] = {}
        lines = read_lines(path)
        self._rows_in_file = 0
        self._lines_in_file = len(lines)
        for line in lines:
            self.rows |= (batch := read_rows(line, self._lineups))
            self._rows_in_file += len(batch)

    def recognise(self, name: str, path: Path, size: int, changed: int) -> IndexRow | None:
        """The row of a file that has only been copied or touched."""
        row = self.rows.get(name)
        if row is None or row.size != size or row.checksum != _checksum(path):
            return None
        return self._keep(name, row._replace(changed=changed))

    def add(self, name: str, record: Record, size: int, changed: int) -> IndexRow:
        row = row_of(record)._replace(size=size, changed=changed, checksum=_checksum(record.path))
        lineup = self._lineups.setdefault(row.lineup, row.lineup)
        return self._keep(name, row._replace(lineup=lineup))

    def save(self) -> None:
        unsaved, self._unsaved = self._unsaved, {}
        if unsaved and append_line(self._path, rows_line(unsaved)):
            self._rows_in_file += len(unsaved)
            self._lines_in_file += 1

    def keep_only(self, names: Collection[str]) -> None:
        """Writes the file afresh once much of it is out of date."""
        if self._rows_in_file > len(names) * 1.25 + 20 or self._lines_in_file > _MOST_LINES:
            self.rows = {name: self.rows[name] for name in names if name in self.rows}
            self._rows_in_file, self._lines_in_file = len(self.rows), 1
            with suppress(OSError):
                write_atomically(
                    self._path, rows_line(self.rows) + b"\n", sync=False, keep_mode=False
                )

    def _keep(self, name: str, row: IndexRow) -> IndexRow:
        self.rows[name] = self._unsaved[name] = row
        if len(self._unsaved) >= _BATCH:
            self.save()
        return row


def row_of(record: Record) -> IndexRow:
    """With nothing about its file."""
    header, match = record.header, record.match
    outcome = match.round, match.scores, match.winners, match_key(header, record.entries)
    return IndexRow(0, 0, 0, lineup_of(header), start_of(header), *outcome)


def read_rows(line: bytes, shared: dict[Lineup, Lineup]) -> dict[str, IndexRow]:
    """Empty for a damaged line. Equal lineups become one object, which `shared` keeps."""
    checksum, _, text = line.partition(b" ")
    with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
        if int(checksum) == zlib.crc32(text) and (batch := json.loads(text))["index"] == _FORMAT:
            with suppress(PipspeakError):
                return _rows(batch, shared)
    return {}


def _rows(batch: dict[str, Any], shared: dict[Lineup, Lineup]) -> dict[str, IndexRow]:
    read = (lineup_of(read_header(header)) for header in batch["lineups"])
    lineups, columns = [shared.setdefault(lineup, lineup) for lineup in read], batch["columns"]
    columns["lineup"] = map(lineups.__getitem__, columns["lineup"])
    for field in ("scores", "winners"):
        columns[field] = map(tuple, columns[field])
    rows = map(IndexRow._make, zip(*(columns[field] for field in IndexRow._fields), strict=True))
    return dict(zip(batch["names"], rows, strict=True))


def rows_line(rows: dict[str, IndexRow]) -> bytes:
    """By column, which is read faster than by row."""
    columns: dict[str, list[Any]] = {
        field: [row[at] for row in rows.values()] for at, field in enumerate(IndexRow._fields)
    }
    places: dict[Lineup, int] = {}
    columns["lineup"] = [places.setdefault(each, len(places)) for each in columns["lineup"]]
    lineups = [header_line(Header(rules, players, seat=seat)) for rules, players, seat in places]
    batch = {"index": _FORMAT, "lineups": lineups, "names": list(rows), "columns": columns}
    text = json.dumps(batch, separators=(",", ":")).encode()
    return b"%d %s" % (zlib.crc32(text), text)


def _checksum(path: Path) -> int:
    try:
        return zlib.crc32(path.read_bytes())
    except OSError:
        return -1
