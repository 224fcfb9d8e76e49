"""The folder of saved games."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pipspeak.records.errors import RecordError
from pipspeak.records.lines import Header
from pipspeak.records.lock import claim
from pipspeak.records.notes import append_line, read_lines
from pipspeak.records.reader import LONGEST_LINE, Record, read_record
from pipspeak.records.writer import Writer, create_record, open_new

_HEADER_START = b'{"pipspeak"'
_SUFFIXES = (".jsonl", ".JSONL")

File = tuple[int, str, int]
"""A record's time of change, its name, and its size. One kept elsewhere is named by its path."""


class Shelf:
    """Two lists beside the records are only aids: losing them loses no game."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.prefix = os.path.join(folder.absolute(), "")
        self._elsewhere = folder / "elsewhere.txt"
        self._finished = folder / "finished.txt"

    def create(self, header: Header, path: Path | None = None) -> Writer:
        """A new record at `path`, or in the folder under the time as its name."""
        if path is not None:
            writer = create_record(path, header)
            place = str(path.absolute())
            writer.once_saved = lambda: _note(self._elsewhere, place)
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
        """Spares the search for an unfinished game from opening this one."""
        with suppress(OSError):
            status = path.stat()
            _note(self._finished, f"{path.name} {status.st_size} {status.st_mtime_ns}")

    def path(self, name: str) -> Path:
        return Path(self.prefix, name)

    def files(self, *, unfinished: bool = False) -> list[File]:
        """The latest changed first. `unfinished` leaves out those marked as finished."""
        files, prefix = [], self.prefix
        with suppress(OSError), os.scandir(prefix) as entries:
            for entry in entries:
                try:
                    if entry.name.endswith(_SUFFIXES) and entry.is_file():
                        status = entry.stat()
                        files.append((status.st_mtime_ns, entry.name, status.st_size))
                except OSError:
                    continue
        listed = {name for _, name, _ in files}
        for place in set(map(self.path, _lines(self._elsewhere))):
            with suppress(OSError, ValueError):
                if place.is_file() and str(place).removeprefix(prefix) not in listed:
                    status = place.stat()
                    files.append((status.st_mtime_ns, str(place), status.st_size))
        # A record only grows, so its size tells. Its time is lost when a folder is copied.
        marked = {line.rpartition(" ")[0] for line in _lines(self._finished)} if unfinished else ()
        if marked:
            files = [f for f in files if f"{f[1].rpartition(os.sep)[2]} {f[2]}" not in marked]
        return sorted(files, reverse=True)

    def records(self) -> Iterator[Record | RecordError]:
        """Latest first. A damaged one comes as its error, and hides no other."""
        return filter(None, (read_game(self.path(name)) for _, name, _ in self.files()))

    def unfinished(
        self, is_finished: Callable[[File], bool] = lambda _: False
    ) -> Iterator[Record | RecordError]:
        """`is_finished` may spare it a reading."""
        for file in self.files(unfinished=True):
            game = None if is_finished(file) else read_game(self.path(file[1]))
            if isinstance(game, RecordError) or (game and not game.match.winners):
                yield game


def read_game(path: Path) -> Record | RecordError | None:
    """None for a file that holds no game."""
    try:
        return read_record(path)
    except RecordError as error:
        return None if error.reason == "record-empty" or _is_cut_in_header(path) else error


def delete_game(path: Path) -> None:
    """Refuses a record that a game has open. One that has already gone is no fault."""
    try:
        with suppress(PermissionError), path.open("rb") as file:
            if not claim(file):
                raise RecordError("record-in-use", path)
        path.unlink()
    except FileNotFoundError:
        return
    except OSError as error:
        raise RecordError("undeletable", path, cause=error) from error


def _is_cut_in_header(path: Path) -> bool:
    """A full disk or a power cut left it, and it holds no game."""
    try:
        with path.open("rb") as file:
            data = file.read(LONGEST_LINE).rstrip(b"\0")
    except OSError:
        return False
    is_one_open_line = b"\n" not in data and b"\r" not in data
    return is_one_open_line and _HEADER_START.startswith(data[: len(_HEADER_START)])


def _note(path: Path, line: str) -> bool:
    return append_line(path, os.fsencode(line))


def _lines(path: Path) -> list[str]:
    try:
        return list(map(os.fsdecode, read_lines(path)))
    except ValueError:
        return []
