"""A guest's secret tokens, one file for each table and name."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.net.private_files import private_folder, read_private, write_private
from pipspeak.plain import name_key, plain_name
from pipspeak.protocol.codes import Link, read_link
from pipspeak.protocol.fields import field
from pipspeak.records.errors import RecordError
from pipspeak.records.lock import claim


class Ticket(NamedTuple):
    link: Link
    name: str
    token: str
    master: bool = False
    others: tuple[str, ...] = ()
    unfinished: bool = True


class Kept(NamedTuple):
    modified: float
    path: Path
    ticket: Ticket


class Tokens:
    """It holds one ticket at a time, so that two guests on one computer get two seats."""

    def __init__(self, folder: Path, locks: Path) -> None:
        self._folder = folder
        self._locks = locks
        self._held: Path | None = None
        self._lock: BinaryIO | None = None

    def find(self, code: str, name: str, *, watch: bool, takes_over: bool) -> Ticket | None:
        """A person is the same person whether they come to watch or to play."""
        usual = self._path(code, name, watch)
        alike = [kept.path for kept in self.latest_first(code, name) if kept.path != usual]
        for path in [usual] * usual.is_file() + alike:
            if self._hold(path) or (takes_over and path == usual):
                return self.take(path)
        return None

    def take(self, path: Path) -> Ticket:
        if self._held != path:
            self._hold(path)
        self._held = path
        return _read(path)

    def keep(self, ticket: Ticket, *, watch: bool) -> None:
        """In place of the ticket that is held, if one is."""
        if (path := self._held) is None:
            paths = (self._path(ticket.link.code, ticket.name, watch, n) for n in count(1))
            path = next(each for each in paths if not each.is_file() and self._hold(each))
        try:
            write_private(path, ticket._asdict() | {"link": str(ticket.link)})
        except OSError as error:
            raise RecordError("token-not-kept", path, cause=error) from error

    def release(self) -> None:
        lock, self._lock, self._held = self._lock, None, None
        if lock:
            lock.close()
            with suppress(OSError):
                Path(lock.name).unlink()

    def latest_first(self, code: str = "", name: str | None = None) -> Iterator[Kept]:
        for kept in self.with_damaged(code, name):
            if isinstance(kept, Kept):
                yield kept

    def with_damaged(
        self, code: str = "", name: str | None = None, *, since: float = 0
    ) -> Iterator[Kept | RecordError]:
        """Latest first. A damaged ticket may be anyone's, so it comes whatever the name."""
        dated = []
        for path in self._folder.glob(f"{code}*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime, path))
        for modified, path in sorted((each for each in dated if each[0] >= since), reverse=True):
            try:
                ticket = _read(path)
            except RecordError as error:
                yield error
            else:
                if name is None or name_key(ticket.name) == name_key(name):
                    yield Kept(modified, path, ticket)

    def is_in_use(self, path: Path) -> bool:
        """By another program. Ask it while no ticket is held."""
        is_free = self._hold(path)
        self.release()
        return not is_free

    def _path(self, code: str, name: str, watch: bool, number: int = 1) -> Path:
        # A name may hold anything that a file name may not.
        who = hashlib.sha256(name.casefold().encode("utf-8", "replace")).hexdigest()[:16]
        return self._folder / f"{code}-{who}{'-watch' * watch}{f'-{number}' * (number > 1)}.json"

    def _hold(self, path: Path) -> bool:
        """False if another program does. The ticket itself cannot be locked, as it is replaced."""
        with suppress(OSError):
            private_folder(self._locks)
            lock = (self._locks / path.stem).open("ab", buffering=0)
            if not claim(lock):
                lock.close()
                return False
            self._lock = lock
        self._held = path
        return True


def _read(path: Path) -> Ticket:
    try:
        kept = read_private(path)
        return Ticket(
            read_link(field(kept, "link", str)),
            field(kept, "name", str),
            field(kept, "token", str).strip().lower(),
            field(kept, "master", bool, False),
            tuple(plain_name(str(name)) for name in field(kept, "others", list, [])),
            field(kept, "unfinished", bool, True),
        )
    except (OSError, PipspeakError) as error:
        raise RecordError("token-damaged", path, cause=error) from error
