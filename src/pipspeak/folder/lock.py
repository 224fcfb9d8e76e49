"""Keeps two games from one file. The system drops the lock when the file or its process closes."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from pipspeak.folder.files import private_folder

_LONGEST_WAIT = 5

if sys.platform == "win32":
    import msvcrt

    # A Windows lock also stops readers, so it is set far past the end of any record.
    _FAR = 1 << 30

    def claim(file: BinaryIO) -> bool:
        """False if another game holds the file."""
        place = file.tell()
        file.seek(_FAR)
        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:
            return not isinstance(error, PermissionError)
        finally:
            file.seek(place)
        return True

else:
    import fcntl

    def claim(file: BinaryIO) -> bool:
        """False if another game holds the file."""
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            # A file system with no locks must not stop play.
            return not isinstance(error, BlockingIOError)
        return True


def try_lock(path: Path) -> Callable[[], object] | None:
    """Gives the way to let go, or None if another has it. A read-only folder has no locks."""
    try:
        private_folder(path.parent)
        file = path.open("ab", buffering=0)
    except OSError:
        return lambda: None
    if claim(file):
        return file.close
    file.close()
    return None


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits its turn, but not for a program that has hung."""
    give_up = time.monotonic() + _LONGEST_WAIT
    while (release := try_lock(path)) is None:
        if time.monotonic() > give_up:
            raise OSError(errno.EBUSY, os.strerror(errno.EBUSY))
        time.sleep(0.002)
    try:
        yield
    finally:
        release()
