"""A guest's secret tokens, one file for each table and name."""

import hashlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pipspeak.engine import PipspeakError
from pipspeak.net.private_files import read_private, write_private
from pipspeak.net.wire.codes import Link, read_link
from pipspeak.net.wire.fields import field
from pipspeak.records.errors import RecordError


class Ticket(NamedTuple):
    link: Link
    name: str
    token: str
    master: bool = False


class Tokens:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def _path(self, code: str, name: str, watch: bool) -> Path:
        # A name may hold anything that a file name may not.
        who = hashlib.sha256(name.casefold().encode("utf-8", "replace")).hexdigest()[:16]
        return self._folder / f"{code}-{who}{'-watch' * watch}.json"

    def find(self, code: str, name: str, *, watch: bool) -> Ticket | None:
        path = self._path(code, name, watch)
        return _read(path) if path.is_file() else None

    def keep(self, ticket: Ticket, *, watch: bool) -> None:
        path = self._path(ticket.link.code, ticket.name, watch)
        try:
            write_private(path, ticket._asdict() | {"link": str(ticket.link)})
        except OSError as error:
            raise RecordError("token-not-kept", path, cause=error) from error

    def hosted_at(self, origin: str) -> Iterator[Ticket]:
        """The tables opened from here on that server, latest first."""
        dated = []
        for path in self._folder.glob("*.json"):
            with suppress(OSError, RecordError):
                dated.append((path.stat().st_mtime_ns, _read(path)))
        for _, ticket in sorted(dated, reverse=True):
            if ticket.master and ticket.link.origin == origin:
                yield ticket


def _read(path: Path) -> Ticket:
    try:
        kept = read_private(path)
        link, token = read_link(field(kept, "link", str)), field(kept, "token", str).strip().lower()
        return Ticket(link, field(kept, "name", str), token, field(kept, "master", bool, False))
    except (OSError, PipspeakError) as error:
        raise RecordError("token-damaged", path, cause=error) from error
