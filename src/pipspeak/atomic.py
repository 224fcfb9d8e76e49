"""Replaces a file in one step, so that a crash leaves the old one or the new one."""

import errno
import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

_ANYONE_WRITES = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
# A closed folder, another's file, or a file that is mounted by itself.
_CANNOT_REPLACE = (errno.EACCES, errno.EPERM, errno.EROFS, errno.EBUSY)


def write_atomically(path: Path, data: bytes, *, sync: bool, keep_mode: bool) -> None:
    """The file is private to its owner.

    With `keep_mode`, an old one keeps its permissions, owner and links instead. Where only
    writing into the file can keep them, that is done, though it is not one step.
    """
    if keep_mode:
        path = Path(os.path.realpath(path))
    if not keep_mode or not path.exists():
        _replace(path, data, sync=sync, inherit=False)
        return
    old = path.stat()
    if not (
        stat.S_ISREG(old.st_mode) and old.st_mode & _ANYONE_WRITES and os.access(path, os.W_OK)
    ):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    if old.st_nlink <= 1:
        try:
            _replace(path, data, sync=sync, inherit=True)
            return
        except OSError as error:
            if error.errno not in _CANNOT_REPLACE:
                raise
    _overwrite(path, data, sync=sync)


def _replace(path: Path, data: bytes, *, sync: bool, inherit: bool) -> None:
    import tempfile

    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(handle)
        if inherit:
            _take_place_of(path, draft)
        else:
            os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise


def _take_place_of(path: Path, draft: str) -> None:
    """The draft gets the old file's owner, permissions and access list."""
    if sys.platform == "win32":
        import ctypes

        if ctypes.WinDLL("kernel32").ReplaceFileW(str(path), draft, None, 0, None, None):
            return
    else:
        import shutil

        old, new = path.stat(), os.stat(draft)
        if (old.st_uid, old.st_gid) != (new.st_uid, new.st_gid):
            os.chown(draft, old.st_uid, old.st_gid)
        with suppress(OSError):  # Some file systems have no permissions.
            shutil.copystat(path, draft)
            os.utime(draft)
    os.replace(draft, path)


def _overwrite(path: Path, data: bytes, *, sync: bool) -> None:
    """The file grows first, so that a full disk leaves the old text whole."""
    old_size = path.stat().st_size
    try:
        with path.open("ab") as file:
            file.write(b"\n" * (len(data) - old_size))
    except OSError:
        with suppress(OSError):
            os.truncate(path, old_size)
        raise
    with path.open("r+b") as file:
        file.write(data)
        file.truncate()
        if sync:
            os.fsync(file.fileno())
