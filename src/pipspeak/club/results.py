"""Finished matches. Each counts once, however often it is reported."""

from sqlalchemy import Connection, delete, func, insert, select

from pipspeak.club import ratings
from pipspeak.club.schema import ACCOUNTS, MATCHES, PARTS
from pipspeak.protocol.club import ClubMatch
from pipspeak.protocol.results import Finisher, Result

MOST_MATCHES = 5000
"""For each account. Older ones still count in its rating."""
LONGEST_RECORD = 250_000
A_PAGE = 20


def count(db: Connection, result: Result, now: int) -> None:
    if db.scalar(select(MATCHES.c.id).where(MATCHES.c.id == result.id)):
        return
    db.execute(insert(MATCHES), {"id": result.id, "game": result.game, "ended": now})
    ids = [finisher.account for finisher in result.finishers]
    existing = select(ACCOUNTS.c.id, ACCOUNTS.c.banned).where(ACCOUNTS.c.id.in_(ids))
    banned = {row.id: row.banned for row in db.execute(existing)}
    # An account that was deleted in mid-match stands in as a newcomer.
    before = [ratings.skill_of(db, id, result.game) for id in ids]
    after = ratings.rated(result.finishers, before) if result.rated else before
    for finisher, old, new in zip(result.finishers, before, after, strict=True):
        if (id := finisher.account) not in banned:
            continue
        part: dict[str, object] = {"match": result.id}
        if result.rated:
            ratings.keep(db, id, result.game, old, new, banned=banned[id])
            part |= {"rating": new.rating, "change": new.rating - old.rating}
        _add_part(db, finisher, part)


def _add_part(db: Connection, finisher: Finisher, part: dict[str, object]) -> None:
    own, number = PARTS.c.account == finisher.account, 1 + _last_number(db, finisher.account)
    part |= {name: getattr(finisher, name) for name in ("account", "seat", "won", "walked_out")}
    if finisher.record and len(finisher.record.text) <= LONGEST_RECORD:
        part |= {"name": finisher.record.name, "record": finisher.record.text}
    db.execute(insert(PARTS), part | {"number": number})
    db.execute(delete(PARTS).where(own, PARTS.c.number <= number - MOST_MATCHES))


def _last_number(db: Connection, account: int) -> int:
    return db.scalar(select(func.max(PARTS.c.number)).where(PARTS.c.account == account)) or 0


def played(db: Connection, account: int, after: int) -> tuple[ClubMatch, ...]:
    page = (
        select(PARTS.c.number, PARTS.c.name, PARTS.c.record)
        .where(PARTS.c.account == account, PARTS.c.number > after, PARTS.c.record.is_not(None))
        .order_by(PARTS.c.number)
        .limit(A_PAGE)
    )
    return tuple(ClubMatch(*row) for row in db.execute(page))
