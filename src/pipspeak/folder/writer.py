"""Appends to a record's file. A write that fails never stops the game."""

import errno
import os
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import BinaryIO

from pipspeak.folder.files import make_private, open_privately, write_atomically
from pipspeak.folder.lock import claim
from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Entry, Header, encode, entry_text, header_line
from pipspeak.records.reader import Record, parse_record, read_bounded


class Writer:
    def __init__(self, path: Path, file: BinaryIO | Callable[[], BinaryIO]) -> None:
        """`file` is open, or is a way to open it, which is tried until it works."""
        self.path = path
        self.failure: OSError | None = None
        """Why the file is behind the game, while it is."""
        self.overtaken = False
        """Something else has changed, replaced or deleted the file, so nothing more is written."""
        self.on_saved: Callable[[Path], object] = lambda _: None
        """Called each time that the file has caught up."""
        self._file = file
        self._unwritten = bytearray()
        self._has_a_line = self._closed = False

    def append(self, entry: Entry) -> None:
        self.write(entry_text(entry))

    def write(self, text: str) -> None:
        """What the disk refuses is kept, so the file never has a gap. "" only tries again."""
        if self._closed or self.overtaken:
            return
        self._unwritten += text.encode()
        try:
            if callable(self._file):
                self._file = self._file()
                self.path = Path(self._file.name)
            if self._unwritten and not self._is_as_left(self._file):
                self.overtaken = True
                raise _busy()
            while self._unwritten:
                count = self._file.write(self._unwritten)
                self._has_a_line |= b"\n" in self._unwritten[:count]
                del self._unwritten[:count]
        except OSError as error:
            self.failure = error
        else:
            self.failure = None
            self.on_saved(self.path)

    def is_stored(self) -> bool:
        return os.path.exists(self.path)

    def close(self) -> None:
        """A new file that never got its whole header is no record, and is removed."""
        self.write("")
        was_closed, self._closed = self._closed, True
        if was_closed or callable(self._file):
            return
        try:
            self._file.close()
            if self._file.mode == "xb" and not (self._has_a_line or self.overtaken):
                self.path.unlink()
        except OSError as error:
            self.failure = self.failure or error

    def _is_as_left(self, file: BinaryIO) -> bool:
        """A lock binds only other games, and not an editor or a program that syncs folders."""
        try:
            named = self.path.stat()
        except FileNotFoundError:
            return False
        held = os.fstat(file.fileno())
        return os.path.samestat(named, held) and held.st_size == file.tell()


def open_new(path: Path) -> BinaryIO:
    """Makes and locks a file that only its owner can read, since it holds every hand."""
    with suppress(FileExistsError):
        path.parent.mkdir(mode=0o700, parents=True)
    file = open(path, "xb", buffering=0, opener=open_privately)  # noqa: SIM115
    claim(file)
    return file


def new_writer(path: Path) -> Writer:
    """It never overwrites a file."""
    try:
        return Writer(path, open_new(path))
    except OSError:
        if os.path.lexists(path):
            raise RecordError("record-exists", path) from None
        return Writer(path, lambda: open_new(path))


def create_record(path: Path, header: Header) -> Writer:
    writer = new_writer(path)
    writer.write(encode(header_line(header)))
    return writer


class Reopened:
    """A record that is locked and read, but unchanged until `writer` is called."""

    def __init__(self, path: Path) -> None:
        try:
            if path.exists() and not path.is_dir() and not path.is_file():
                raise RecordError("not-a-file", path)
            with ExitStack() as on_error:
                try:
                    self._file = on_error.enter_context(path.open("r+b", buffering=0))
                except OSError:
                    self._file = on_error.enter_context(path.open("rb", buffering=0))
                if not claim(self._file):
                    raise RecordError("record-in-use", path)
                self._data = read_bounded(path, self._file)
                self.record: Record = parse_record(path, self._data)
                on_error.pop_all()
        except OSError as error:
            raise RecordError("unreadable", path, cause=error) from error

    def writer(self) -> Writer:
        """Cuts off a broken last line and ends an open one, ready to append."""
        make_private(self.record.path)
        writer = Writer(self.record.path, self._open_at_end)
        writer.write("" if self.record.text.endswith("\n") else "\n")
        return writer

    def _open_at_end(self) -> BinaryIO:
        whole = self.record.text.encode()
        try:
            if self._file.closed or not self._file.writable():
                self._open_again()
            if not self._data.startswith(whole):
                # An editor saved it in another encoding. Windows replaces no file that is open.
                self.close()
                write_atomically(self.record.path, whole, sync=True)
                self._data = whole
                self._open_again()
            if len(whole) < len(self._data):
                self._file.truncate(len(whole))
            self._file.seek(len(whole))
        except OSError:
            self.close()
            raise
        return self._file

    def _open_again(self) -> None:
        """The lock was let go, so another game may have gone on from here meanwhile."""
        self.close()
        self._file = self.record.path.open("r+b", buffering=0)
        if not claim(self._file) or self._file.read() != self._data:
            raise _busy()

    def close(self) -> None:
        self._file.close()


def _busy() -> OSError:
    return OSError(errno.EBUSY, os.strerror(errno.EBUSY))
