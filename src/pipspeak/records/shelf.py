"""The folder of saved games."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header
from pipspeak.records.reader import LONGEST_LINE, Record, read_record
from pipspeak.records.writer import Writer, create_record, open_new

_HEADER_START = b'{"pipspeak"'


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
            place = str(path.absolute())
            writer.once_saved = lambda: self._note(self._elsewhere, place)
            writer.write("")
            return writer
        stamp = time.strftime("%Y-%m-%d-%H%M%S")
        writer = Writer(self.folder / f"{stamp}.jsonl", lambda: self._open_unused(stamp))
        writer.begin(header)
        return writer

    def _open_unused(self, stamp: str) -> BinaryIO:
        for number in count(1):
            path = self.folder / (f"{stamp}.jsonl" if number == 1 else f"{stamp}-{number}.jsonl")
            try:
                return open_new(path)
            except OSError:
                if not os.path.lexists(path):
                    raise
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
                if error.reason != "record-empty" and not _is_cut_in_header(path):
                    yield error

    def _note(self, index: Path, line: str) -> bool:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            with index.open("a+b") as file:
                # A full disk may have cut the last line short.
                file.seek(max(0, file.tell() - 1))
                start = b"" if file.read(1) in (b"", b"\n") else b"\n"
                file.write(start + os.fsencode(line) + b"\n")
        except OSError:
            return False
        return True


def _is_cut_in_header(path: Path) -> bool:
    """A full disk or a power cut left it, and it holds no game."""
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_LINE).rstrip(b"\0")
    except OSError:
        return False
    is_one_open_line = b"\n" not in data and b"\r" not in data
    return is_one_open_line and _HEADER_START.startswith(data[: len(_HEADER_START)])


def _fingerprint(path: Path, status: os.stat_result) -> str:
    return f"{path.name} {status.st_size} {status.st_mtime_ns}"


def _lines(index: Path) -> list[str]:
    try:
        return [os.fsdecode(line) for line in index.read_bytes().splitlines() if line]
    except (OSError, ValueError):
        return []
