"""Appends to a record. A write that fails never stops the game."""

import errno
import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header, encode, entry_line, header_line
from pipspeak.records.lock import claim
from pipspeak.records.reader import Record, read_open_record


class Writer:
    def __init__(
        self, path: Path, file: BinaryIO | Callable[[], BinaryIO], encoding: str = "utf-8"
    ) -> None:
        """`file` is open, or is a way to open it, which is tried until it works."""
        self.path = path
        self.failure: OSError | None = None
        """Why the file is behind the game, while it is."""
        self.once_saved: Callable[[], bool] | None = None
        """Called each time that the file has caught up, until it gives True."""
        self._file = file
        self._encoding = encoding
        self._unwritten = bytearray()
        self._header_size = 0
        self._closed = False

    def begin(self, header: Header) -> None:
        line = encode(header_line(header))
        self._header_size = len(line.encode(self._encoding))
        self.write(line)

    def append(self, entry: Entry) -> None:
        self.write(encode(entry_line(entry)))

    def write(self, text: str) -> None:
        """What the disk refuses is kept, so the file never has a gap. "" only tries again."""
        if self._closed:
            return
        self._unwritten += text.encode(self._encoding)
        try:
            if callable(self._file):
                self._file = self._file()
                self.path = Path(self._file.name)
            while self._unwritten:
                del self._unwritten[: self._file.write(self._unwritten)]
        except OSError as error:
            self.failure = error
            return
        self.failure = None
        if self.once_saved is not None and self.once_saved():
            self.once_saved = None

    def close(self) -> None:
        """A new file that never got its whole header is no record, and is removed."""
        self.write("")
        was_closed, self._closed = self._closed, True
        if was_closed or callable(self._file):
            return
        try:
            self._file.close()
            if self._unwritten and self.path.stat().st_size < self._header_size:
                self.path.unlink()
        except OSError as error:
            self.failure = self.failure or error


def open_new(path: Path) -> BinaryIO:
    """Makes and locks a file, and never overwrites one."""
    with suppress(FileExistsError):
        path.parent.mkdir(parents=True)
    file = path.open("xb", buffering=0)
    claim(file)
    return file


def create_record(path: Path, header: Header) -> Writer:
    try:
        writer = Writer(path, open_new(path))
    except OSError:
        if os.path.lexists(path):
            raise RecordError("record-exists", path) from None
        writer = Writer(path, lambda: open_new(path))
    writer.begin(header)
    return writer


class Reopened:
    """A record that is locked and read, but unchanged until `writer` is called."""

    def __init__(self, path: Path) -> None:
        try:
            if path.exists() and not path.is_dir() and not path.is_file():
                raise RecordError("not-a-file", path)
            with ExitStack() as on_error:
                self._file = on_error.enter_context(self._open(path))
                if not claim(self._file):
                    raise RecordError("record-in-use", path)
                self.record: Record = read_open_record(path, self._file)
                line_end = "\n".encode(self.record.encoding)
                self._file.seek(self.record.length - len(line_end))
                self._is_ended = self._file.read(len(line_end)) == line_end
                self._status = os.fstat(self._file.fileno())
                on_error.pop_all()
        except OSError as error:
            raise RecordError("unreadable", path, cause=error) from error

    def _open(self, path: Path) -> BinaryIO:
        try:
            return path.open("r+b", buffering=0)
        except OSError:
            return path.open("rb", buffering=0)

    def writer(self) -> Writer:
        """Cuts off a broken last line and ends an open one, ready to append."""
        writer = Writer(self.record.path, self._open_at_end, self.record.encoding)
        writer.write("" if self._is_ended else "\n")
        return writer

    def _open_at_end(self) -> BinaryIO:
        try:
            if self._file.closed or not self._file.writable():
                self._open_again()
            if self.record.cut_line:
                self._file.truncate(self.record.length)
            self._file.seek(self.record.length)
        except OSError:
            self.close()
            raise
        return self._file

    def _open_again(self) -> None:
        """The lock was let go, so another game may have gone on from here meanwhile."""
        self.close()
        self._file = self.record.path.open("r+b", buffering=0)
        is_ours = claim(self._file)
        then, now = self._status, os.fstat(self._file.fileno())
        if not is_ours or (then.st_size, then.st_mtime_ns) != (now.st_size, now.st_mtime_ns):
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))

    def close(self) -> None:
        self._file.close()
