"""SQLite's files on the disk: making one, copying one, and checking one."""

import errno
import os
import shutil
import sqlite3
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pipspeak.engine import PipspeakError

_FILE_START, _LOG_START = b"SQLite format 3\0", b"\x37\x7f\x06"
_MODE_AT, _WAL_MODE = 18, b"\2"


def log_of(path: Path) -> Path:
    """The write-ahead log, which has the latest changes until a server stops in good order."""
    return Path(os.path.realpath(path) + "-wal")


@contextmanager
def new_file(path: Path) -> Iterator[Path]:
    """Gives a private draft, which takes the name if the block succeeds. It replaces no file."""
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".club-draft-") as folder:
        (draft := Path(folder, "draft")).touch(0o600)
        yield draft
        _sync(draft, os.O_RDWR)
        try:
            os.link(draft, path)
        except OSError:
            if os.path.lexists(path):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST)) from None
            # Some file systems have no links.
            os.rename(draft, path)
    # Windows cannot open a folder, and some file systems cannot sync one.
    with suppress(OSError):
        _sync(path.parent, os.O_RDONLY)


@contextmanager
def scratch_copy(path: Path) -> Iterator[Path]:
    """Copies a database with its log, since SQLite changes both when it opens them."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            copy, log = Path(folder, "copy"), log_of(path)
            before = _last_changes(path, log)
            _copy(path, copy, _FILE_START, PipspeakError("not-a-backup", path=path))
            if _has_log(copy) and os.path.exists(log) and os.path.getsize(log):
                _copy(log, log_of(copy), _LOG_START, PipspeakError("backup-damaged", path=log))
            if _last_changes(path, log) != before:
                raise PipspeakError("backup-in-use", path=path)
            yield copy
    except OSError as error:
        raise PipspeakError("no-scratch-space", cause=error) from error


def add_checksum(path: Path) -> None:
    """SQLite's own check sees a broken page, but not a changed letter."""
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {_checksum(db)}")


def is_intact(path: Path) -> bool:
    """For a file that nothing else has open. A checksum counts until a server has used the file."""
    was_served = _has_log(path)
    try:
        with closing(sqlite3.connect(path)) as db:
            (stated,) = db.execute("PRAGMA user_version").fetchone()
            return (
                db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
                and db.execute("PRAGMA foreign_key_check").fetchone() is None
                # Taken in any case, since that also finds text that is not UTF-8.
                and (_checksum(db) == stated or was_served or not stated)
            )
    except (sqlite3.DatabaseError, UnicodeDecodeError):
        return False


def _checksum(db: sqlite3.Connection) -> int:
    """Of every row in any order. It is never 0, which is what a file without one states."""
    total = 0
    for (table,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
        quoted = str(table).replace('"', '""')
        rows = db.execute(f'SELECT * FROM "{quoted}"')
        total += sum(zlib.crc32(ascii(row).encode()) for row in rows)
    return 1 + total % (2**31 - 1)


def _has_log(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(_MODE_AT + 1)[_MODE_AT:] == _WAL_MODE


def _copy(source: Path, target: Path, start: bytes, refusal: PipspeakError) -> None:
    try:
        reading = source.open("rb")
    except OSError as error:
        raise PipspeakError("unreadable", path=source, cause=error) from error
    with reading, target.open("wb") as writing:
        if reading.read(len(start)) != start:
            raise refusal
        writing.write(start)
        shutil.copyfileobj(reading, writing)


def _last_changes(*paths: Path) -> list[tuple[int, int]]:
    found = (path.stat() for path in paths if os.path.isfile(path))
    return [(each.st_size, each.st_mtime_ns) for each in found]


def _sync(path: Path, flags: int) -> None:
    handle = os.open(path, flags)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
