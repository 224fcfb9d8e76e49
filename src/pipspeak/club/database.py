"""SQLite or PostgreSQL, made to behave alike: one writer at a time, and readers that never wait."""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from pipspeak.engine import PipspeakError
from pipspeak.plain import plain_text

Rest = ParamSpec("Rest")
Result = TypeVar("Result")

REVISION = "1"
MIGRATIONS = Path(__file__).parent / "migrations"
_PATIENCE_SECONDS = 5
_WRITERS_LOCK = 7466
_POSTGRES = {
    "connect_timeout": _PATIENCE_SECONDS,
    "tcp_user_timeout": 3000 * _PATIENCE_SECONDS,
    "keepalives_idle": _PATIENCE_SECONDS,
    "keepalives_interval": _PATIENCE_SECONDS,
    "client_encoding": "utf8",
}
# The second frees the lock if its holder's server freezes or loses the network.
_BEGIN_WRITING = text(
    f"SELECT set_config('lock_timeout', '{_PATIENCE_SECONDS}s', true),"
    f" set_config('idle_in_transaction_session_timeout', '{3 * _PATIENCE_SECONDS}s', true),"
    f" pg_advisory_xact_lock({_WRITERS_LOCK})"
)


class DatabaseAwayError(PipspeakError):
    """The database did not answer. `why` is for the server's owner alone."""

    def __init__(self, why: str = "") -> None:
        super().__init__("club-away")
        self.why = why


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def read_url(written: str) -> URL:
    """A refusal never quotes it, since it may hold a password."""
    try:
        url = make_url(written.strip())
    except (ArgumentError, ValueError):
        raise PipspeakError("bad-database") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return file_url(Path(url.database or ""))
    raise PipspeakError("bad-database")


class Database:
    def __init__(self, url: URL) -> None:
        """Nothing is opened until it is used."""
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        asked = {name: value for name, value in _POSTGRES.items() if name not in url.query}
        self._engine = create_engine(
            url,
            connect_args={"timeout": _PATIENCE_SECONDS} if self.file else asked,
            hide_parameters=True,
            pool_pre_ping=not self.file,
            pool_size=8,
            pool_timeout=_PATIENCE_SECONDS,
        )
        if self.file:
            event.listen(self._engine, "do_connect", self._make_private_file)
            event.listen(self._engine, "connect", _set_up_sqlite)

    def read(
        self,
        work: Callable[Concatenate[Connection, Rest], Result],
        *args: Rest.args,
        **named: Rest.kwargs,
    ) -> Result:
        with self.transaction(writes=False) as db:
            return work(db, *args, **named)

    def write(
        self,
        work: Callable[Concatenate[Connection, Rest], Result],
        *args: Rest.args,
        **named: Rest.kwargs,
    ) -> Result:
        with self.transaction(writes=True) as db:
            return work(db, *args, **named)

    @contextmanager
    def transaction(self, *, writes: bool) -> Iterator[Connection]:
        """A reader sees one moment throughout. An exception undoes all that a writer did."""
        try:
            with self._engine.connect() as db:
                if self.file:
                    db.exec_driver_sql("BEGIN IMMEDIATE" if writes else "BEGIN")
                elif writes:
                    db.execute(_BEGIN_WRITING)
                else:
                    db.execution_options(isolation_level="REPEATABLE READ")
                yield db
                db.commit()
        except (IntegrityError, DataError):
            raise
        except (DBAPIError, PoolTimeoutError) as error:
            cause = str(getattr(error, "orig", None) or error)
            raise DatabaseAwayError(plain_text(cause.partition("\n")[0], 200)) from None

    def upgrade(self) -> None:
        """Several servers may start at once: the writers' lock lets one of them do it."""
        if self.read(revision_of) == REVISION:
            return
        from alembic import command
        from alembic.config import Config
        from alembic.util import CommandError

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        try:
            with self.transaction(writes=True) as config.attributes["connection"]:
                command.upgrade(config, "head")
        except CommandError:
            raise PipspeakError("database-newer") from None

    def close(self) -> None:
        self._engine.dispose()

    def _make_private_file(self, *_: object) -> None:
        """SQLite would let anyone read it, and gives its other files the same mode."""
        assert self.file is not None
        try:
            # Closing any handle on a file drops this process's locks on it.
            if not self.file.exists():
                self.file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                os.close(os.open(self.file, os.O_CREAT | os.O_WRONLY, 0o600))
        except OSError as error:
            raise DatabaseAwayError(error.strerror or "") from None


def revision_of(db: Connection) -> str | None:
    if not inspect(db).has_table("alembic_version"):
        return None
    return str(db.scalar(text("SELECT version_num FROM alembic_version")))


def _set_up_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    # Transactions are begun by hand, so that a writer has its lock before it reads.
    connection.isolation_level = None
    for pragma in ("journal_mode = WAL", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
