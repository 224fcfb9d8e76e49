"""Keeps two games from one file. The system drops the lock when the file or its process closes."""

import sys
from typing import BinaryIO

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
