"""Replaces a file in one step, so that a crash leaves the old one or the new one."""

import os
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes, *, sync: bool, keep_mode: bool) -> None:
    """The file is private to its owner, unless it keeps the mode of an old one."""
    import tempfile

    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            if sync:
                file.flush()
                os.fsync(handle)
        if keep_mode:
            with suppress(OSError):
                os.chmod(draft, path.stat().st_mode)
        os.replace(draft, path)
    except BaseException:
        with suppress(OSError):
            os.unlink(draft)
        raise
