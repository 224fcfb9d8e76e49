"""SQLite or PostgreSQL, made to behave alike: one writer at a time, and readers that never wait."""

import errno
import os
import re
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, create_engine, event, inspect, make_url, text
from sqlalchemy.exc import ArgumentError, DataError, DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from pipspeak.club.schema import METADATA
from pipspeak.club.sqlite_files import log_of, new_file
from pipspeak.engine import PipspeakError
from pipspeak.plain import plain_text

Rest = ParamSpec("Rest")
Result = TypeVar("Result")

REVISION = "2"
MIGRATIONS = Path(__file__).parent / "migrations"
_PATIENCE_SECONDS = 5
_WRITERS_LOCK = 7466
# Alembic keeps its connection in a global.
_MIGRATING = threading.Lock()
_POSTGRES = {
    "connect_timeout": _PATIENCE_SECONDS,
    "tcp_user_timeout": 3000 * _PATIENCE_SECONDS,
    "keepalives_idle": _PATIENCE_SECONDS,
    "keepalives_interval": _PATIENCE_SECONDS,
}
# SQL_ASCII keeps whatever bytes it is given.
_WHOLE_ENCODINGS = ("UTF8", "SQL_ASCII")
# What follows such an at sign would be taken for a host, which errors name.
_AT_SIGN_IN_PASSWORD = re.compile(r"://[^:]*:([^@]*@.*@|.*[?&]password=.*@)", re.DOTALL)
# The second frees the lock if its holder's server freezes or loses the network.
_BEGIN_WRITING = text(
    f"SELECT set_config('lock_timeout', '{_PATIENCE_SECONDS}s', true),"
    f" set_config('idle_in_transaction_session_timeout', '{3 * _PATIENCE_SECONDS}s', true),"
    f" pg_advisory_xact_lock({_WRITERS_LOCK})"
)


class DatabaseAwayError(PipspeakError):
    """The database did not answer. All but the reason is for the server's owner alone."""

    def __init__(self, why: str = "", place: Path | str = "", sqlite_code: int = 0) -> None:
        super().__init__("club-away")
        self.why, self.place = why, place
        self.is_damage = sqlite_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        is_full = sqlite_code == sqlite3.SQLITE_FULL
        self.cause = OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)) if is_full else why


class UnfitDatabaseError(PipspeakError):
    """No wait will mend the database: its owner must."""


def file_url(path: Path) -> URL:
    return URL.create("sqlite", database=str(path))


def read_url(written: str) -> URL:
    """A refusal never quotes it, since it may hold a password."""
    try:
        url = make_url(written.strip())
    except (ArgumentError, ValueError):
        raise PipspeakError("bad-database") from None
    if url.get_backend_name() in ("postgresql", "postgres"):
        if _AT_SIGN_IN_PASSWORD.search(written):
            raise PipspeakError("database-at-sign")
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return file_url(Path(url.database or ""))
    raise PipspeakError("bad-database")


class Database:
    def __init__(self, url: URL, *, shared: bool = True) -> None:
        """Nothing is opened until it is used. A file that is not shared needs no log beside it."""
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self.place: Path | str = self.file or f"{url.host or ''}/{url.database or ''}"
        """Where it is, with no password."""
        self._shared = shared
        asked = {name: value for name, value in _POSTGRES.items() if name not in url.query}
        asked_of_postgres = {**asked, "client_encoding": "utf8"}
        self._engine = create_engine(
            url,
            connect_args={"timeout": _PATIENCE_SECONDS} if self.file else asked_of_postgres,
            hide_parameters=True,
            pool_pre_ping=not self.file,
            pool_size=8,
            pool_timeout=_PATIENCE_SECONDS,
        )
        if self.file:
            event.listen(self._engine, "do_connect", self._require_file)
            event.listen(self._engine, "connect", self._set_up_sqlite)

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
            cause = getattr(error, "orig", None) or error
            why = plain_text(str(cause).partition("\n")[0], 200)
            code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
            raise DatabaseAwayError(why, self.place, code) from None

    def upgrade(self, *, make: bool = True) -> bool:
        """Readies the club for use, and says whether it had to make one.

        Several servers may start at once: one of them makes it, or upgrades it.
        """
        revision = self._revision()
        if make:
            self._require_whole_encoding()
        if revision is None and not make:
            raise UnfitDatabaseError("no-database", path=self.place)
        if revision is None:
            try:
                self.fill(lambda _: None)
            except _MadeMeanwhileError:
                return self.upgrade(make=False)
        elif revision != REVISION:
            self.write(migrate)
        return revision is None

    def fill(self, work: Callable[[Connection], Result]) -> Result:
        """Makes the club if there is none, and writes to it. If that fails, none was made."""

        def make_and_fill(db: Connection) -> Result:
            migrate(db)
            return work(db)

        self._require_whole_encoding()
        if self._revision() is not None or not self.file:
            return self.write(make_and_fill)
        path = Path(os.path.realpath(self.file))
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with new_file(path) as draft, closing(Database(file_url(draft), shared=False)) as new:
                return new.write(make_and_fill)
        except OSError as error:
            kind = _MadeMeanwhileError if os.path.isfile(path) else DatabaseAwayError
            raise kind(error.strerror or "", self.place) from None
        except DatabaseAwayError as error:
            # The draft's name would mean nothing to the owner.
            error.place = self.place if error.place == draft else error.place
            raise

    def check_pages(self) -> None:
        """A damaged SQLite file may give some of its rows with no error."""
        if self.file and self.read(Connection.scalar, text("PRAGMA quick_check(1)")) != "ok":
            raise self.damaged()

    def damaged(self) -> UnfitDatabaseError:
        reason = "database-file-damaged" if self.file else "database-damaged"
        return UnfitDatabaseError(reason, path=self.place)

    def close(self) -> None:
        self._engine.dispose()

    def _revision(self) -> str | None:
        """None if there is no club. The remains of one are refused."""
        if self.file:
            # Looked for first, since another server may be making both.
            has_log = os.path.exists(log_of(self.file))
            if (size := self._file_size()) is None and has_log:
                raise UnfitDatabaseError("database-file-lost", path=self.file)
            if size is None:
                return None
            if size == 0:
                raise self.damaged()
        try:
            revision, tables = self.read(_revision_and_tables)
        except DatabaseAwayError as error:
            raise (self.damaged() if error.is_damage else error) from None
        lacks_tables = revision == REVISION and not tables.issuperset(METADATA.tables)
        if lacks_tables or (revision is None and (self.file or tables & set(METADATA.tables))):
            raise self.damaged()
        return revision

    def _require_whole_encoding(self) -> None:
        if not self.file:
            encoding = self.read(Connection.scalar, text("SHOW server_encoding"))
            if encoding not in _WHOLE_ENCODINGS:
                raise UnfitDatabaseError("database-encoding", path=self.place, encoding=encoding)

    def _file_size(self) -> int | None:
        # Never by opening it: closing any handle on a file drops this process's locks on it.
        try:
            return os.path.getsize(str(self.file))
        except FileNotFoundError:
            return None
        except OSError as error:
            raise DatabaseAwayError(error.strerror or "", self.place) from None

    def _require_file(self, *_: object) -> None:
        """SQLite would make a missing file, and delete the log of an emptied one."""
        if self._shared and not self._file_size():
            raise DatabaseAwayError("its file is gone or emptied", self.place)

    def _set_up_sqlite(self, connection: sqlite3.Connection, _record: Any) -> None:
        # Transactions are begun by hand, so that a writer has its lock before it reads.
        connection.isolation_level = None
        if self._shared:
            connection.execute("PRAGMA journal_mode = WAL")
            # A backup that is served as a club will outgrow its checksum.
            if connection.execute("PRAGMA user_version").fetchone() != (0,):
                connection.execute("PRAGMA user_version = 0")
        for pragma in ("foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")


class _MadeMeanwhileError(DatabaseAwayError):
    """Another program made the club's file first."""


def migrate(db: Connection) -> None:
    """Makes or upgrades the tables, inside a writer's transaction."""
    from alembic import command
    from alembic.config import Config
    from alembic.util import CommandError

    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with _MIGRATING:
            command.upgrade(config, "head")
    except CommandError:
        raise UnfitDatabaseError("database-newer") from None


def _revision_and_tables(db: Connection) -> tuple[str | None, set[str]]:
    tables = set(inspect(db).get_table_names())
    if "alembic_version" not in tables:
        return None, tables
    return db.scalar(text("SELECT version_num FROM alembic_version")), tables
