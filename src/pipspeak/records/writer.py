"""Appends to a record. A write that fails never stops the game."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header, encode, entry_line, header_line
from pipspeak.records.lock import claim
from pipspeak.records.reader import Record, read_open_record


class Writer:
    def __init__(self, path: Path, file: BinaryIO | None, encoding: str = "utf-8") -> None:
        self.path = path
        self.failure: OSError | None = None
        """Why the file is behind the game, while it is."""
        self._file = file
        self._encoding = encoding
        self._unwritten = bytearray()

    def append(self, entry: Entry) -> None:
        self.write(encode(entry_line(entry)))

    def write(self, text: str) -> None:
        """What a full disk refuses is kept and tried again, so the file never has a gap."""
        if self._file is None:
            return
        self._unwritten += text.encode(self._encoding)
        try:
            while self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
        except OSError as error:
            self.failure = error
        else:
            self.failure = None

    def close(self) -> None:
        self.write("")
        if self._file is not None:
            with suppress(OSError):
                self._file.close()
            self._file = None


def create_record(path: Path, header: Header) -> Writer:
    """Starts a new file, and never overwrites one."""
    try:
        with suppress(FileExistsError):
            path.parent.mkdir(parents=True)
        file = path.open("xb", buffering=0)
    except OSError as error:
        if os.path.lexists(path):
            raise RecordError("record-exists", path) from None
        return _unwritable(path, error)
    claim(file)
    writer = Writer(path, file)
    writer.write(encode(header_line(header)))
    return writer


class Reopened:
    """A record that is locked and read, but unchanged until `writer` is called."""

    def __init__(self, path: Path) -> None:
        self._failure: OSError | None = None
        try:
            if path.exists() and not path.is_dir() and not path.is_file():
                raise RecordError("not-a-file", path)
            with ExitStack() as on_error:
                self._file = on_error.enter_context(self._open(path))
                if not claim(self._file):
                    raise RecordError("record-in-use", path)
                self.record: Record = read_open_record(path, self._file)
                on_error.pop_all()
        except OSError as error:
            raise RecordError("unreadable", path, cause=error) from error

    def _open(self, path: Path) -> BinaryIO:
        try:
            return path.open("r+b", buffering=0)
        except OSError as error:
            self._failure = error
            return path.open("rb", buffering=0)

    def writer(self) -> Writer:
        """Cuts off a broken last line and ends an open one, ready to append."""
        path, length, encoding = self.record.path, self.record.length, self.record.encoding
        line_end = "\n".encode(encoding)
        try:
            if self._failure:
                raise self._failure
            if self.record.cut_line:
                self._file.truncate(length)
            self._file.seek(length - len(line_end))
            ended = self._file.read(len(line_end)) == line_end
        except OSError as error:
            self.close()
            return _unwritable(path, error)
        writer = Writer(path, self._file, encoding)
        writer.write("" if ended else "\n")
        return writer

    def close(self) -> None:
        self._file.close()


def _unwritable(path: Path, error: OSError) -> Writer:
    writer = Writer(path, None)
    writer.failure = error
    return writer
