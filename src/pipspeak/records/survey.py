"""Learns what each record on the shelf holds, reading as few as it can."""

import os
import threading
import time
from math import inf
from pathlib import Path

from pipspeak.protocol.choice import Choice
from pipspeak.records.errors import RecordError
from pipspeak.records.index import Index, IndexRow
from pipspeak.records.reader import Record, read_record
from pipspeak.records.reviews import Reviews
from pipspeak.records.shelf import File, Shelf, read_game
from pipspeak.records.summarising import unsolved_mistakes
from pipspeak.results.summary import Summary

Found = Summary | RecordError

_READ_FOR_A_GUESS = 2
_NOTHING = RecordError("record-empty", Path())


class Survey:
    """Any thread may ask. They share the work, a record at a time."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self.reviews = Reviews(shelf.folder)
        self._lock = threading.RLock()
        self._loaded: Index | None = None
        self._damaged: dict[File, RecordError] = {}

    @property
    def _index(self) -> Index:
        with self._lock:
            self._loaded = self._loaded or Index(self._shelf.folder / "index.txt")
            return self._loaded

    def games(self, seconds: float = inf, *, unfinished: bool = False) -> tuple[list[Found], int]:
        """The latest changed first, and how many more are unread after so many seconds."""
        files = self._shelf.files(unfinished=unfinished)
        if not files:
            return [], 0
        rows, until = self._index.rows, time.monotonic() + seconds
        prefix, reviews = self._shelf.prefix, self.reviews.findings()
        found: list[Found] = []
        unread = 0
        for file in files:
            changed, name, size = file
            row: IndexRow | RecordError | None = rows.get(name)
            if not isinstance(row, IndexRow) or row.changed != changed or row.size != size:
                row = self._damaged.get(file) or self._learn(file, until)
            if isinstance(row, IndexRow):
                if not (unfinished and row.winners):
                    found.append(row.summary(name if os.sep in name else prefix + name, reviews))
            elif row is None:
                unread += 1
            elif row is not _NOTHING:
                found.append(row)
        with self._lock:
            self._index.save()
            if not unfinished and not unread:
                self._index.keep_only([name for _, name, _ in files])
        return found, unread

    def is_finished(self, file: File) -> bool:
        row = self._known(file) or self._learn(file, inf)
        return isinstance(row, IndexRow) and bool(row.winners)

    def save(self) -> None:
        with self._lock:
            if self._loaded:
                self._loaded.save()

    def has_unfinished(self) -> bool | None:
        """None if that cannot be told at once. A damaged record may be one."""
        unknown = []
        for file in self._shelf.files(unfinished=True):
            if (row := self._known(file)) is None:
                unknown.append(file)
            elif not row.winners:
                return True
        for file in unknown[:_READ_FOR_A_GUESS]:
            game = read_game(self._shelf.path(file[1]))
            if isinstance(game, RecordError) or (game and not game.match.winners):
                return True
        return None if len(unknown) > _READ_FOR_A_GUESS else False

    def mistakes(self, most: int) -> list[Choice]:
        """The latest match's first, but none that was since put right."""
        if not self.reviews.findings():
            return []
        summaries = [game for game in self.games()[0] if isinstance(game, Summary)]
        return unsolved_mistakes(
            summaries, lambda id: read_record(Path(id)), self.reviews.solved(), most
        )

    def _known(self, file: File) -> IndexRow | None:
        changed, name, size = file
        row = (self._loaded or self._index).rows.get(name)
        return row if row and row.changed == changed and row.size == size else None

    def _learn(self, file: File, until: float) -> IndexRow | RecordError | None:
        """None if the time is up."""
        left = min(until - time.monotonic(), threading.TIMEOUT_MAX)
        if left <= 0 or not self._lock.acquire(timeout=left):
            return None
        try:
            changed, name, size = file
            index, path = self._index, self._shelf.path(name)
            if row := self._known(file) or index.recognise(name, path, size, changed):
                return row
            if isinstance(game := read_game(path), Record):
                return index.add(name, game, size, changed)
            return self._damaged.setdefault(file, game or _NOTHING)
        finally:
            self._lock.release()
