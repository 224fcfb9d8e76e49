"""Who holds which seat. It is kept in a private file beside the table's record."""

import hashlib
import secrets
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from pipspeak.engine import MalformedError, PipspeakError
from pipspeak.engine.player import Player
from pipspeak.net import fields
from pipspeak.net.codes import read_code
from pipspeak.net.fields import Json, optional, optional_whole, whole
from pipspeak.net.private_files import read_private
from pipspeak.net.wire_orders import read_setup, setup_json
from pipspeak.plain import LONGEST_NAME, plain_name
from pipspeak.protocol.setup import Setup
from pipspeak.records.errors import RecordError
from pipspeak.table.headers import with_bots

MASTER = 1
_VERSION = 1
_MOST_BARRED = 64


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode("utf-8", "replace")).hexdigest()


@dataclass(eq=False, slots=True)
class Member:
    id: int
    name: str
    seat: int | None
    wants_seat: bool = True
    digest: str = ""
    """Of the token, which the server never keeps."""
    bot: bool = False
    left: bool = False
    """Went on purpose, and so is not dealt into the next match."""
    heard: int = 0
    heard_chat: int = 0

    def new_token(self) -> str:
        token = secrets.token_hex(16)
        self.digest = _digest(token)
        return token


@dataclass(slots=True)
class Seating:
    code: str
    setup: Setup
    members: list[Member] = field(default_factory=list)
    barred: list[str] = field(default_factory=list)
    locked: bool = False
    last_id: int = 0
    matches: int = 0
    start: int = 0
    """The position at which this match began."""
    record: str | None = None
    """A name in the seating file's folder, or the whole path that the host chose."""
    port: int = 0

    def member(self, id: int) -> Member | None:
        return next((member for member in self.members if member.id == id), None)

    def at(self, seat: int) -> Member | None:
        return next((member for member in self.members if member.seat == seat), None)

    def holder(self, token: str | None) -> Member | None:
        digest = None if token is None else _digest(token)
        return next((member for member in self.members if member.digest == digest), None)

    def bars(self, token: str | None) -> bool:
        return token is not None and _digest(token) in self.barred

    def free_seat(self) -> int | None:
        return next((seat for seat in range(self.setup.seats) if not self.at(seat)), None)

    def add(self, name: str, seat: int | None, *, wants_seat: bool = True) -> Member:
        """A name in use gets a number, so that no two sound the same."""
        taken = {member.name.casefold() for member in self.members}
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        if name.casefold() in taken:
            name = next(other for other in numbered if other.casefold() not in taken)
        self.last_id += 1
        self.members.append(Member(self.last_id, name, seat, wants_seat))
        return self.members[-1]

    def bar(self, member: Member) -> None:
        self.members.remove(member)
        self.barred = [*self.barred, member.digest][-_MOST_BARRED:]

    def players(self) -> tuple[Player, ...]:
        """For a new match: people keep their seats, and bots take the rest."""
        seats = [self.at(seat) for seat in range(self.setup.seats)]
        people = [Player(member.name) for member in seats if member]
        bots = iter(with_bots(people, len(seats), self.setup.levels)[len(people) :])
        return tuple(Player(member.name) if member else next(bots) for member in seats)


def seating_json(seating: Seating) -> Json:
    members = [{name: getattr(m, name) for name in Member.__slots__} for m in seating.members]
    kept = {name: getattr(seating, name) for name in Seating.__slots__}
    kept |= {"setup": setup_json(seating.setup), "members": members, "barred": [*seating.barred]}
    return {"pipspeak_table": _VERSION} | kept


def load_seating(path: Path) -> Seating:
    try:
        return _read(read_private(path))
    except OSError as error:
        raise RecordError("unreadable", path, cause=error) from error
    except PipspeakError as error:
        raise RecordError("table-damaged", path, cause=error) from error


def _read(source: Json) -> Seating:
    whole(source, "pipspeak_table", (_VERSION,))
    setup = read_setup(fields.field(source, "setup", dict))
    members = [_read_member(each, setup.seats) for each in fields.field(source, "members", list)]
    ids, seats = [m.id for m in members], [m.seat for m in members if m.seat is not None]
    if MASTER not in ids or len(set(ids)) < len(ids) or len(set(seats)) < len(seats):
        raise MalformedError("bad-field", name="members")
    if (code := read_code(fields.field(source, "code", str))) is None:
        raise MalformedError("bad-field", name="code")
    matches, record = whole(source, "matches", range(2**53)), optional(source, "record", str)
    if (matches and not record) or "\0" in (record or ""):
        raise MalformedError("bad-field", name="record")
    return Seating(
        code=code,
        setup=setup,
        members=members,
        barred=list(map(str, fields.field(source, "barred", list))),
        locked=fields.field(source, "locked", bool),
        last_id=max(whole(source, "last_id"), *ids),
        matches=matches,
        start=whole(source, "start"),
        record=record,
        port=whole(source, "port", range(65536)),
    )


def _read_member(source: Json, seats: int) -> Member:
    return Member(
        id=whole(source, "id"),
        name=plain_name(fields.field(source, "name", str)),
        seat=optional_whole(source, "seat", range(seats)),
        wants_seat=fields.field(source, "wants_seat", bool),
        digest=fields.field(source, "digest", str).strip().lower(),
        bot=fields.field(source, "bot", bool),
        left=fields.field(source, "left", bool),
        heard=whole(source, "heard"),
        heard_chat=whole(source, "heard_chat"),
    )
