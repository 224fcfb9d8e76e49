"""Files that only their owner may read, and that a crash leaves whole."""

import atexit
import errno
import os
import stat
import sys
import threading
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from pipspeak.protocol.fields import Json, dump, load

Result = TypeVar("Result")
_LARGEST_VALUE = 1 << 18
_SYNC_SECONDS = 0.5
_TRIES, _SECONDS_BETWEEN_TRIES = 20, 0.05
_unsynced: set[Path] = set()
_noting, _syncing = threading.Lock(), threading.Lock()


def user_path(written: str) -> Path:
    """Neither a Windows shell nor a menu expands "~"."""
    return Path(os.path.expanduser(written))


def open_privately(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)


def private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def make_private(path: Path) -> None:
    with suppress(OSError):
        if (mode := path.stat().st_mode) & 0o077:
            path.chmod(mode & 0o700)


def patiently(work: Callable[[], Result]) -> Result:
    """On Windows, an antivirus holds a file for a moment after each change."""
    for _ in range(_TRIES if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            return work()
        time.sleep(_SECONDS_BETWEEN_TRIES)
    return work()


def write_atomically(path: Path, data: bytes, *, sync: bool) -> None:
    """A new file is private. An old one keeps its mode, and is refused if that is read-only."""
    path = Path(os.path.realpath(path))
    mode = path.stat().st_mode if path.exists() else stat.S_IFREG | 0o600
    if not (stat.S_ISREG(mode) and mode & 0o222):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with open(draft, "xb", opener=open_privately) as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        with suppress(OSError):  # Some file systems have no modes.
            draft.chmod(mode)
        patiently(partial(os.replace, draft, path))
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise


def write_private(path: Path, content: Json, *, sync: bool = False) -> None:
    private_folder(path.parent)
    make_private(path)
    # A path may hold bytes that are not UTF-8, and JSON's escapes keep them.
    write_atomically(path, dump(content).encode("utf-8", "backslashreplace") + b"\n", sync=sync)


def read_private(path: Path) -> Json:
    with patiently(lambda: path.open("rb")) as file:
        return load(file.read(_LARGEST_VALUE))


def sync_soon(path: Path) -> None:
    """Forces a file and its name to the disk within a second, on another thread."""
    with _noting:
        if not _unsynced:
            timer = threading.Timer(_SYNC_SECONDS, _sync_all)
            timer.daemon = True
            timer.start()
        _unsynced.add(path)


@atexit.register
def _sync_all() -> None:
    with _syncing:
        with _noting:
            paths = _unsynced.copy()
            _unsynced.clear()
        sync_now(paths)


def sync_now(paths: Collection[Path]) -> OSError | None:
    """Forces files and their names to the disk. Gives a file's failure, unless it has gone."""
    failure = None
    for path in (*paths, *{path.parent for path in paths}):
        try:
            # Windows syncs only what is open for writing.
            handle = os.open(path, os.O_RDWR if sys.platform == "win32" else os.O_RDONLY)
            try:
                os.fsync(handle)
            finally:
                os.close(handle)
        except OSError as error:
            # Windows cannot open a folder, and some file systems cannot sync one.
            failure = error if path.is_file() else failure
    return failure
