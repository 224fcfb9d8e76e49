"""Backs a club up to a SQLite file, and restores it. Either is done whole, or not at all."""

import os
import sqlite3
from collections import Counter
from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Table, delete, func, insert, select
from sqlalchemy.exc import StatementError

from pipspeak.club import sqlite_files
from pipspeak.club.copies import lasting_tables
from pipspeak.club.database import (
    Database,
    DatabaseAwayError,
    UnfitDatabaseError,
    file_url,
    migrate,
)
from pipspeak.club.schema import ACCOUNTS
from pipspeak.engine import PipspeakError

_ROWS_AT_ONCE = 2000


def back_up(club: Database, path: Path) -> int:
    """Gives the number of accounts. The file has its name only once it has been read back."""
    for taken in (path, sqlite_files.log_of(path)):
        if os.path.lexists(taken):
            raise PipspeakError("backup-exists", path=taken)
    club.check_pages()
    try:
        with sqlite_files.new_file(path) as draft:
            copied = _write_draft(club, draft, path)
            sqlite_files.add_checksum(draft)
            if not sqlite_files.is_intact(draft) or _rows_in_file(draft) != copied:
                raise PipspeakError("backup-unsound", path=path)
    except (OSError, sqlite3.Error) as error:
        raise PipspeakError("unwritable", path=path, cause=error) from error
    return copied[ACCOUNTS]


def restore(path: Path, club: Database) -> int:
    """Gives the number of accounts. The file stays as it is, and a failure makes no club."""
    damaged = PipspeakError("backup-damaged", path=path)
    with sqlite_files.scratch_copy(path) as copy, closing(_unshared(copy)) as backup:
        if not sqlite_files.is_intact(copy):
            raise damaged
        try:
            backup.upgrade(make=False)
        except UnfitDatabaseError as error:
            reason = "backup-newer" if error.reason == "database-newer" else "not-a-backup"
            raise PipspeakError(reason, path=path) from None
        try:
            return club.fill(lambda db: _copy(backup, db))[ACCOUNTS]
        except StatementError:
            raise damaged from None
        except DatabaseAwayError as error:
            raise (damaged if error.place == copy else error) from None


def _write_draft(club: Database, draft: Path, path: Path) -> Counter[Table]:
    with closing(_unshared(draft)) as backup:
        try:
            with backup.transaction(writes=True) as db:
                migrate(db)
                return _copy(club, db)
        except StatementError:
            raise club.damaged() from None
        except DatabaseAwayError as error:
            if error.place != draft:
                raise
            raise PipspeakError("unwritable", path=path, cause=error.cause) from None


def _copy(source: Database, target: Connection) -> Counter[Table]:
    if target.scalar(select(ACCOUNTS.c.id).limit(1)) is not None:
        raise PipspeakError("club-not-empty")
    for table in reversed(lasting_tables()):
        target.execute(delete(table))
    copied = Counter[Table]()
    with closing(_rows_of(source)) as batches:
        for table, rows in batches:
            target.execute(insert(table), rows)
            copied[table] += len(rows)
    return copied


def _rows_of(source: Database) -> Generator[tuple[Table, list[dict[str, Any]]], None, None]:
    """All are of one moment, whatever is written meanwhile."""
    with source.transaction(writes=False) as db:
        for table in lasting_tables():
            with db.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)) as rows:
                for some in rows.mappings().partitions():
                    yield table, [dict(row) for row in some]


def _rows_in_file(path: Path) -> Counter[Table]:
    with closing(_unshared(path)) as backup, backup.transaction(writes=False) as db:
        counts = {table: select(func.count()).select_from(table) for table in lasting_tables()}
        return Counter({table: db.execute(count).scalar_one() for table, count in counts.items()})


def _unshared(path: Path) -> Database:
    return Database(file_url(path), shared=False)
