"""A table file, version 1: the seating, and where the table's record is."""

from dataclasses import asdict, dataclass

from pipspeak.engine import MalformedError
from pipspeak.net.wire.codes import read_code
from pipspeak.net.wire.fields import Json, field, optional, optional_whole, whole
from pipspeak.net.wire.orders import read_setup, setup_json
from pipspeak.plain import plain_name
from pipspeak.table.seating import MASTER, Member, Seating

_VERSION = 1
_OF_A_MEMBER = ("id", "name", "seat", "wants_seat", "digest", "bot", "left", "heard", "heard_chat")


@dataclass(slots=True)
class Bookmark:
    """Where a table had got to."""

    matches: int = 0
    start: int = 0
    """The position at which this match began."""
    record: str | None = None
    """A name in the table file's folder, or the whole path that the host chose."""
    port: int = 0


def table_json(seating: Seating, bookmark: Bookmark) -> Json:
    return {
        "pipspeak_table": _VERSION,
        "code": seating.code,
        "setup": setup_json(seating.setup),
        "members": [{name: getattr(m, name) for name in _OF_A_MEMBER} for m in seating.members],
        "barred": list(seating.barred),
        "locked": seating.locked,
        "last_id": seating.last_id,
        **asdict(bookmark),
    }


def read_table(source: Json) -> tuple[Seating, Bookmark]:
    whole(source, "pipspeak_table", (_VERSION,))
    setup = read_setup(field(source, "setup", dict))
    members = [_read_member(each, setup.seats) for each in field(source, "members", list)]
    ids, seats = [m.id for m in members], [m.seat for m in members if m.seat is not None]
    if MASTER not in ids or len(set(ids)) < len(ids) or len(set(seats)) < len(seats):
        raise MalformedError("bad-field", name="members")
    if (code := read_code(field(source, "code", str))) is None:
        raise MalformedError("bad-field", name="code")
    matches, record = whole(source, "matches", range(2**53)), optional(source, "record", str)
    if (matches and not record) or "\0" in (record or ""):
        raise MalformedError("bad-field", name="record")
    seating = Seating(code, setup)
    seating.members = members
    seating.barred = list(map(str, field(source, "barred", list)))
    seating.locked = field(source, "locked", bool)
    seating.last_id = max(whole(source, "last_id"), *ids)
    port = whole(source, "port", range(65536))
    return seating, Bookmark(matches, whole(source, "start"), record, port)


def _read_member(source: Json, seats: int) -> Member:
    id, name = whole(source, "id"), plain_name(field(source, "name", str))
    seat = optional_whole(source, "seat", range(seats))
    member = Member(id, name, seat, wants_seat=field(source, "wants_seat", bool))
    member.digest = field(source, "digest", str).strip().lower()
    member.bot, member.left = field(source, "bot", bool), field(source, "left", bool)
    member.heard, member.heard_chat = whole(source, "heard"), whole(source, "heard_chat")
    return member
