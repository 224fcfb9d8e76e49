"""Learns what each stored record holds, reading as few as it can."""

import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import inf
from typing import NamedTuple, TypeVar

from pipspeak.home.index import IndexRow, read_rows, rows_line, rows_of
from pipspeak.home.store import Store, StoredRecord
from pipspeak.records.errors import RecordError
from pipspeak.session.tasks import Slow

Item = TypeVar("Item")
_INDEX = "index"
_BYTES_AT_ONCE = 200_000
_ROWS_A_LINE = 500
_MOST_LINES = 100


class Surveyed(NamedTuple):
    rows: dict[str, IndexRow]
    damaged: list[RecordError]
    unread: int


def in_batches(items: Iterable[Item], size_of: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Each is small enough for one frame, and for progress to be told between them."""
    batch: list[Item] = []
    room = _BYTES_AT_ONCE
    for item in items:
        if batch and size_of(item) > room:
            yield batch
            batch, room = [], _BYTES_AT_ONCE
        batch.append(item)
        room -= size_of(item)
    if batch:
        yield batch


class Survey:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.forget()

    def forget(self) -> None:
        """Frees its memory. The store's index still has the rows."""
        self._rows: dict[str, IndexRow] = {}
        self._damaged: dict[StoredRecord, RecordError] = {}
        self._unsaved: dict[str, IndexRow] = {}
        self._rows_saved = self._lines_saved = 0

    async def take(
        self, seconds: float = inf, progress: Callable[[int], None] = lambda _: None
    ) -> Surveyed:
        """With no time at all it reads one batch, the latest changed first."""
        until, stored = time.monotonic() + seconds, await self._store.list_records()
        if stored and not self._rows and (lines := await self._store.read_notes(_INDEX)):
            self._rows, self._rows_saved = await Slow(partial(read_rows, lines))
            # An index in an earlier release's form gives no row, and is written afresh.
            self._lines_saved = len(lines) if self._rows else _MOST_LINES + 1
        unknown = sorted(self._unknown(stored), key=lambda each: -each.changed)
        left = len(unknown)
        # Another survey may be under way, so each batch leaves out what has been learnt since.
        for batch in in_batches(self._unknown(unknown), lambda each: each.size):
            progress(left)
            await self._learn(batch)
            left -= len(batch)
            if time.monotonic() > until:
                break
        unread = set(self._unknown(unknown))
        known = [each for each in stored if each not in unread] if unread else stored
        failed = {each: self._damaged[each] for each in known if each in self._damaged}
        rows = {e.id: self._rows[e.id] for e in known if e.id in self._rows and e not in failed}
        damaged = [error for error in failed.values() if error.reason != "record-empty"]
        if not unread:
            # Another program may have held a file only for a moment.
            self._damaged = {e: why for e, why in failed.items() if why.reason != "unreadable"}
        is_stale = self._rows_saved > len(rows) * 1.25 + 20 or self._lines_saved > _MOST_LINES
        await self._save(rows if is_stale and not unread else None)
        return Surveyed(rows, damaged, len(unread))

    def expect(self, id: str, row: IndexRow) -> None:
        """Spares replaying a record that was just added, if it has this row's checksum."""
        self._rows[id] = row

    def _unknown(self, stored: Iterable[StoredRecord]) -> Iterator[StoredRecord]:
        for each in stored:
            row = self._rows.get(each.id)
            if not (row and row[:2] == each[1:]) and each not in self._damaged:
                yield each

    async def _learn(self, batch: list[StoredRecord]) -> None:
        folder = self._store.games
        found = await self._store.read_records([each.id for each in batch])
        texts = {id: data for id, data in found.items() if isinstance(data, bytes)}
        earlier = {id: self._rows[id] for id in texts if id in self._rows}
        read = found | await Slow(partial(rows_of, texts, earlier, folder))
        for each in batch:
            if isinstance(row := read.get(each.id), IndexRow):
                row = row._replace(size=each.size, changed=each.changed)
                self._rows[each.id] = self._unsaved[each.id] = row
            else:
                gone = RecordError("record-empty", folder / each.id)
                self._damaged[each] = row if isinstance(row, RecordError) else gone
        if len(self._unsaved) >= _ROWS_A_LINE:
            await self._save()

    async def _save(self, every_row: dict[str, IndexRow] | None = None) -> None:
        """A row that two windows lose between them costs one more reading, and nothing else."""
        rows, self._unsaved = self._unsaved if every_row is None else every_row, {}
        if every_row is not None:
            self._rows_saved = self._lines_saved = 0
        elif not rows:
            return
        self._rows_saved, self._lines_saved = self._rows_saved + len(rows), self._lines_saved + 1
        await self._store.add_notes(_INDEX, [rows_line(rows)], afresh=every_row is not None)
