"""Where a player's files live."""

import os
from pathlib import Path


def home_folder() -> Path:
    if chosen := os.environ.get("PIPSPEAK_HOME"):
        return user_path(chosen)
    from platformdirs import user_data_path

    return user_data_path("pipspeak", appauthor=False)


def user_path(written: str) -> Path:
    """Neither a Windows shell nor a menu expands "~"."""
    return Path(os.path.expanduser(written))
