"""Where a player's files live."""

import os
from contextlib import suppress
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("PIPSPEAK_HOME"):
        return user_path(chosen)
    from platformdirs import user_data_path

    return user_data_path("pipspeak", appauthor=False)


def user_path(written: str) -> Path:
    """Neither a Windows shell nor a menu expands "~"."""
    return Path(os.path.expanduser(written))


def write_atomically(path: Path, data: bytes) -> None:
    """A crash leaves the old file or the new one. A new file is private to its owner."""
    import tempfile

    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    handle, draft = tempfile.mkstemp(dir=target.parent, prefix=f".{target.name}.")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(handle)
        with suppress(OSError):
            os.chmod(draft, target.stat().st_mode)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            os.unlink(draft)
