"""The queue of those who seek a rival. Writers take turns, so two who come at once still meet."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from pipspeak.club.schema import SEEKERS
from pipspeak.protocol.club import Sought

FRESH_SECONDS = 10
"""A seeker who has not asked again for this long has gone."""
_MOST_READ = 500
_STOPPED = 2**62
"""Above the number of any request, so that one which arrives after the stop changes nothing."""


class Seeker(NamedTuple):
    id: str
    account: int | None
    name: str
    game: str
    lang: str
    ready: bool
    since: int
    seen: int
    number: int
    pairing: str | None = None
    """The id of whichever of the two opens the table."""
    code: str | None = None


def waiting(db: Connection, now: int) -> list[Seeker]:
    """The longest waiting first."""
    fresh = select(SEEKERS).where(SEEKERS.c.seen > now - FRESH_SECONDS, SEEKERS.c.number < _STOPPED)
    return [Seeker(*row) for row in db.execute(fresh.order_by(SEEKERS.c.since).limit(_MOST_READ))]


def rival_for(me: Seeker, queue: Sequence[Seeker], apart: Container[int | None]) -> Seeker | None:
    """One who is ready comes first, and then one of the same language."""
    suitable = (
        each
        for each in queue
        if each.id != me.id and each.game == me.game and not each.pairing
        if each.account is None or not (each.account == me.account or each.account in apart)
    )
    return min(suitable, key=lambda each: (not each.ready, each.lang != me.lang), default=None)


def seek(
    db: Connection, me: Seeker, apart: Container[int | None], *, has_table: bool
) -> Sought | None:
    """Joins the queue, or stays in it. None if they leave it instead, for the table they have."""
    if db.scalar(select(SEEKERS.c.id).where(SEEKERS.c.id == me.id, SEEKERS.c.number > me.number)):
        return Sought()
    queue = waiting(db, me.seen)
    before = next((each for each in queue if each.id == me.id), me)
    db.execute(delete(SEEKERS).where(SEEKERS.c.id == me.id))
    me = me._replace(since=before.since)
    pairing = before.pairing if me.ready else None
    if pairing and before.code:
        return Sought(code=before.code, pairing=pairing)
    rival = next((e for e in queue if pairing and e.pairing == pairing and e.id != me.id), None)
    if rival is None:
        if has_table and me.ready:
            return None
        rival = rival_for(me, queue, apart)
        if pairing := me.id if rival and rival.ready and me.ready else None:
            assert rival is not None
            db.execute(update(SEEKERS).where(SEEKERS.c.id == rival.id).values(pairing=pairing))
    db.execute(insert(SEEKERS), me._replace(pairing=pairing)._asdict())
    if rival is None:
        return Sought()
    return Sought(rival.name, rival.account is None, pairing=me.id if pairing == me.id else "")


def stop(db: Connection, id: str, code: str | None, now: int) -> None:
    """The rival, if there is one, gets the table with this `code`, or else waits for another."""
    db.execute(delete(SEEKERS).where(SEEKERS.c.id == id))
    stopped = Seeker(id, None, "", "", "", ready=False, since=now, seen=now, number=_STOPPED)
    db.execute(insert(SEEKERS), stopped._asdict())
    rival = update(SEEKERS).where(SEEKERS.c.pairing == id)
    db.execute(rival.values(code=code) if code else rival.values(pairing=None))
