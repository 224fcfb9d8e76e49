"""Finds the club's database, for the server and for its owner's commands."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from pipspeak.cli.launch import Launch
from pipspeak.engine import PipspeakError

if TYPE_CHECKING:
    from pipspeak.club.database import Database
    from pipspeak.net.club.club import Club

_EXTRA = ("sqlalchemy", "alembic", "argon2", "openskill", "zxcvbn")


def has_extra() -> bool:
    return all(map(find_spec, _EXTRA))


def named_database(launch: Launch) -> str | None:
    return launch.flags.get("database") or os.environ.get("PIPSPEAK_DATABASE", "").strip() or None


def club_for(launch: Launch, folder: Path) -> "Club | None":
    """None without the extra, unless a database was asked for."""
    if not has_extra() and named_database(launch) is None:
        return None
    database = database_of(launch)
    from pipspeak.net.club.club import Club

    return Club(database, folder)


def database_of(launch: Launch) -> "Database":
    if not has_extra():
        raise PipspeakError("needs-extra")
    from pipspeak.club.database import Database, file_url, read_url

    written = named_database(launch)
    try:
        return Database(
            read_url(written) if written else file_url(launch.folder.path / "club.sqlite")
        )
    except ImportError:
        raise PipspeakError("needs-extra") from None
