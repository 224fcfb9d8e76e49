"""A table file, version 1: the seating, and where the table's record is."""

from collections import Counter
from dataclasses import asdict, dataclass
from dataclasses import field as default
from typing import NamedTuple

from pipspeak.engine import MalformedError
from pipspeak.engine.outcome import Outcomes
from pipspeak.net.wire.news import read_tally
from pipspeak.net.wire.orders import language_of, read_setup, setup_json
from pipspeak.plain import plain_name
from pipspeak.protocol.codes import read_code
from pipspeak.protocol.fields import Json, field, optional, optional_whole, texts, whole, wholes
from pipspeak.records.lines import read_outcomes
from pipspeak.table.entrants import Entrant, Entrants
from pipspeak.table.seating import MASTER, Member, Seating

_VERSION = 1
_OF_A_MEMBER = (
    "id", "name", "seat", "wants_seat", "digest", "bot", "left", "heard", "heard_chat",
    "chat_from", "last_seat", "nameless", "account",
)  # fmt: skip
_OF_THE_BOOKMARK = ("matches", "start", "record", "port", "lobby", "before", "idle", "muted")


class Owed(NamedTuple):
    """A finished match that one of its players has yet to receive."""

    digest: str
    """Of their token."""
    record: str
    at: int
    seat: int
    outcomes: Outcomes
    ended: int


@dataclass(slots=True)
class Bookmark:
    matches: int = 0
    start: int = 0
    """The position at which this match began."""
    record: str | None = None
    """A name in the table file's folder, or the whole path that the host chose."""
    port: int = 0
    lobby: bool = False
    """The table has gone back to its lobby since that match."""
    before: str | None = None
    """The record of the match before that one."""
    idle: int = 0
    """Seconds that the table had stood empty on a running server, when that stopped."""
    owed: list[Owed] = default(default_factory=list)
    muted: bool = False
    """The host has muted the chat. A guest keeps that choice with their token."""


def table_json(seating: Seating, bookmark: Bookmark) -> Json:
    return {
        "pipspeak_table": _VERSION,
        "code": seating.code,
        "setup": setup_json(seating.setup),
        "members": [{name: getattr(m, name) for name in _OF_A_MEMBER} for m in seating.members],
        "barred": list(seating.barred),
        "locked": seating.locked,
        "last_id": seating.last_id,
        "master": seating.master,
        "host": seating.host,
        "barred_names": list(seating.barred_names),
        "barred_accounts": list(seating.barred_accounts),
        "listed": seating.listed,
        "lang": seating.lang,
        "entrants": seating.entrants and asdict(seating.entrants),
        "tally": [{"name": name, "wins": wins} for name, wins in seating.tally.items()],
        "counted": seating.matches,
        "counted_at": seating.counted_at,
        "outcomes": seating.outcomes,
        "absent_master": seating.absent_master,
        "moves": seating.moves,
        **{name: getattr(bookmark, name) for name in _OF_THE_BOOKMARK},
        "owed": [each._asdict() for each in bookmark.owed],
    }


def read_table(source: Json) -> tuple[Seating, Bookmark]:
    whole(source, "pipspeak_table", (_VERSION,))
    setup = read_setup(field(source, "setup", dict))
    members = [_read_member(each, setup.seats) for each in field(source, "members", list)]
    ids, seats = [m.id for m in members], [m.seat for m in members if m.seat is not None]
    master = field(source, "master", int, MASTER)
    if master not in ids or len(set(ids)) < len(ids) or len(set(seats)) < len(seats):
        raise MalformedError("bad-field", name="members")
    if (code := read_code(field(source, "code", str))) is None:
        raise MalformedError("bad-field", name="code")
    matches, record = whole(source, "matches", range(2**53)), optional(source, "record", str)
    before = optional(source, "before", str)
    if (matches and not record) or "\0" in f"{record}{before}":
        raise MalformedError("bad-field", name="record")
    port, lobby = whole(source, "port", range(65536)), field(source, "lobby", bool, False)
    seating = Seating(code, setup)
    seating.members = members
    seating.barred = list(map(str, field(source, "barred", list)))
    seating.locked = field(source, "locked", bool)
    seating.last_id = max(whole(source, "last_id"), *ids)
    seating.master, seating.host = master, field(source, "host", int, 0)
    seating.barred_names = list(texts(source, "barred_names"))
    seating.barred_accounts = list(wholes({"barred_accounts": []} | source, "barred_accounts"))
    seating.listed = field(source, "listed", bool, False)
    seating.lang = language_of(source)
    if entrants := optional(source, "entrants", dict):
        # In a lobby they are the last match's, which may have had more seats.
        seating.entrants = _read_entrants(entrants, 2**53 if lobby else setup.seats)
    outcomes = field(source, "outcomes", list, [])
    seating.outcomes = read_outcomes(outcomes, len(outcomes))
    seating.absent_master = field(source, "absent_master", int, 0)
    seating.tally = Counter(dict(read_tally(source)))
    seating.matches, seating.counted_at, seating.moves = (
        field(source, name, int, 0) for name in ("counted", "counted_at", "moves")
    )
    idle = whole({"idle": 0} | source, "idle")
    start, owed = whole(source, "start"), list(map(_read_owed, field(source, "owed", list, [])))
    muted = field(source, "muted", bool, False)
    return seating, Bookmark(matches, start, record, port, lobby, before, idle, owed, muted)


def _read_owed(source: Json) -> Owed:
    record, written = field(source, "record", str), field(source, "outcomes", list)
    outcomes = read_outcomes(written, len(written))
    if "\0" in record:
        raise MalformedError("bad-field", name="record")
    return Owed(
        field(source, "digest", str),
        record,
        whole(source, "at"),
        whole(source, "seat", range(len(outcomes))),
        outcomes,
        whole(source, "ended"),
    )


def _read_entrants(source: Json, seats: int) -> Entrants:
    each = [
        Entrant(
            optional_whole(one, "account"),
            whole(one, "seat", range(seats)),
            whole(one, "stand_in_moves"),
            field(one, "replaced", bool),
            whole(one, "gone"),
            field(one, "absent", bool, False),
        )
        for one in field(source, "each", list)
    ]
    if not each or len({entrant.seat for entrant in each}) < len(each):
        raise MalformedError("bad-field", name="entrants")
    return Entrants(field(source, "match", str), field(source, "rated", bool), each)


def _read_member(source: Json, seats: int) -> Member:
    id, name = whole(source, "id"), plain_name(field(source, "name", str))
    seat = optional_whole(source, "seat", range(seats))
    member = Member(id, name, seat, wants_seat=field(source, "wants_seat", bool))
    member.digest = field(source, "digest", str).strip().lower()
    member.bot, member.left = field(source, "bot", bool), field(source, "left", bool)
    member.heard, member.heard_chat = whole(source, "heard"), whole(source, "heard_chat")
    member.chat_from = field(source, "chat_from", int, 0)
    member.last_seat = optional_whole(source, "last_seat")
    member.nameless = field(source, "nameless", bool, False)
    member.account = optional_whole(source, "account")
    return member
