"""Copies: a player's own data, the owner's list of accounts, and what a backup holds."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Table, select

from pipspeak.club import friends
from pipspeak.club.schema import ACCOUNTS, MATCHES, METADATA, PARTS, RATINGS, TOKENS
from pipspeak.engine import PipspeakError

Json = dict[str, Any]

# Running servers tell these afresh.
_PASSING = frozenset({"servers", "seekers", "presence", "tables", "seats"})


def own_data(db: Connection, me: int, now: int) -> Json:
    """All but the records, which come a page at a time. No hash or digest is in it."""
    account = db.execute(select(ACCOUNTS).where(ACCOUNTS.c.id == me)).first()
    if account is None:
        raise PipspeakError("signed-out")
    rated = select(RATINGS).where(RATINGS.c.account == me)
    told = (PARTS.c[name] for name in ("number", "seat", "won", "walked_out", "rating", "change"))
    parts = select(*told, MATCHES.c.game, MATCHES.c.ended).join(MATCHES)
    expiries = db.scalars(select(TOKENS.c.expires).where(TOKENS.c.account == me)).all()
    return {
        "name": account.name,
        "created": _date(account.created),
        "sign_ins": [{"expires": _date(expires)} for expires in sorted(expiries)],
        "people": [contact._asdict() for contact in friends.contacts(db, me, now)],
        "ratings": [
            {name: value for name, value in row.items() if name != "account"}
            for row in db.execute(rated).mappings()
        ],
        "results": [
            row._asdict() | {"ended": _date(row.ended)}
            for row in db.execute(parts.where(PARTS.c.account == me).order_by(PARTS.c.number))
        ],
    }


def every_account(db: Connection) -> Iterator[Json]:
    told = select(ACCOUNTS.c.name, ACCOUNTS.c.created, ACCOUNTS.c.banned)
    for name, created, banned in db.execute(told.order_by(ACCOUNTS.c.created, ACCOUNTS.c.name)):
        yield {"name": name, "created": _date(created), "banned": banned}


def lasting_tables() -> list[Table]:
    """Each comes after those that it refers to."""
    return [table for table in METADATA.sorted_tables if table.name not in _PASSING]


def _date(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()
