"""The folder of saved games."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header
from pipspeak.records.reader import Record, read_record
from pipspeak.records.writer import Writer, create_record


class Shelf:
    """Two lists beside the records are only aids: losing them loses no game."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._elsewhere = folder / "elsewhere.txt"
        self._finished = folder / "finished.txt"

    def create(self, header: Header, path: Path | None = None) -> Writer:
        """A new record at `path`, or in the folder under the time as its name."""
        if path is not None:
            writer = create_record(path, header)
            if writer.failure is None:
                self._note(self._elsewhere, str(path.absolute()))
            return writer
        stamp = time.strftime("%Y-%m-%d-%H%M%S")
        for number in count(1):
            name = stamp if number == 1 else f"{stamp}-{number}"
            with suppress(RecordError):
                return create_record(self.folder / f"{name}.jsonl", header)
        raise AssertionError("count() never ends")

    def mark_finished(self, path: Path) -> None:
        """Spares `unfinished` from reading years of old games."""
        with suppress(OSError):
            self._note(self._finished, _fingerprint(path, path.stat()))

    def records(self) -> Iterator[Record | RecordError]:
        """Latest first. A damaged one comes as its error, and hides no other."""
        return self._read(skipping=set())

    def unfinished(self) -> Iterator[Record | RecordError]:
        for record in self._read(skipping=set(_lines(self._finished))):
            if isinstance(record, RecordError) or not record.match.winners:
                yield record

    def _read(self, skipping: set[str]) -> Iterator[Record | RecordError]:
        paths = set(map(Path, _lines(self._elsewhere)))
        with suppress(OSError):
            paths.update(self.folder.absolute().glob("*.jsonl"))
        dated = []
        for path in paths:
            with suppress(OSError, ValueError):
                status = path.stat()
                if path.is_file() and _fingerprint(path, status) not in skipping:
                    dated.append((status.st_mtime_ns, path))
        for _, path in sorted(dated, reverse=True):
            try:
                yield read_record(path)
            except RecordError as error:
                yield error

    def _note(self, index: Path, line: str) -> None:
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with index.open("ab") as file:
                file.write(os.fsencode(line) + b"\n")


def _fingerprint(path: Path, status: os.stat_result) -> str:
    return f"{path.name} {status.st_size} {status.st_mtime_ns}"


def _lines(index: Path) -> list[str]:
    try:
        return [os.fsdecode(line) for line in index.read_bytes().splitlines() if line]
    except (OSError, ValueError):
        return []
