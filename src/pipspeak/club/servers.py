"""What each server tells the others, and learns from them: its tables, and who is on."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, or_, select

from pipspeak.club.accounts import end_sign_ins
from pipspeak.club.schema import (
    ACCOUNTS,
    BONDS,
    ENDINGS,
    INVITATIONS,
    MATCHES,
    PARTS,
    PRESENCE,
    SEATS,
    SEEKERS,
    SERVERS,
    TABLES,
    TOKENS,
)
from pipspeak.engine import PipspeakError
from pipspeak.protocol.club import (
    INVITATION_SECONDS,
    Befriending,
    ClubNews,
    Contact,
    Invitation,
    Invited,
    Rated,
    signed_out,
)

SILENT_SECONDS = 15
"""A server that has told nothing for this long is taken to have stopped."""
MOST_SEATS = 20
_MASTER_IS_GONE = TABLES.c.master.is_not(None) & ~(
    select(ACCOUNTS.c.id).where(ACCOUNTS.c.id == TABLES.c.master, ~ACCOUNTS.c.banned).exists()
)


class TableRow(NamedTuple):
    """A table that is listed, or that an account is at."""

    listing: str
    listed: bool
    master: int | None
    seated: frozenset[int] = frozenset()


class Changes(NamedTuple):
    """By code and by a token's digest. None is one that has gone."""

    tables: Mapping[str, TableRow | None]
    present: Mapping[str, int | None]
    afresh: bool = False
    """All that this server told before is void."""


class SentInvitation(NamedTuple):
    code: str
    sender: int
    account: int
    name: str
    """That of the friend who is invited."""


class Updates(NamedTuple):
    """What a server reads back from the database, about its players and the other servers."""

    listed: list[TableRow]
    ended: dict[str, PipspeakError]
    """The reason why each of these tokens no longer works."""
    blocks: dict[int, frozenset[int]]
    news: list[tuple[int, ClubNews]]
    """With whom each is for. It is given again and again, for as long as it is fresh."""
    gone_masters: frozenset[int]
    """Deleted or banned accounts that are still masters of this server's tables."""
    invitations: list[SentInvitation]
    """To this server's tables."""


def is_running(now: int) -> ColumnElement[bool]:
    return SERVERS.c.seen > now - SILENT_SECONDS


def publish(db: Connection, server: str, changes: Changes, now: int) -> None:
    """It may be done twice, as when the answer to the first was lost."""
    db.execute(delete(SERVERS).where(SERVERS.c.name == server))
    db.execute(insert(SERVERS), {"name": server, "seen": now})
    here = PRESENCE.c.server == server
    if changes.afresh:
        db.execute(delete(PRESENCE).where(here))
        db.execute(delete(TABLES).where(TABLES.c.server == server))
    if changes.tables:
        gone = delete(TABLES).where(TABLES.c.code == bindparam("key"))
        db.execute(gone, [{"key": code} for code in changes.tables])
    if closed := [{"key": code} for code, row in changes.tables.items() if row is None]:
        db.execute(delete(INVITATIONS).where(INVITATIONS.c.code == bindparam("key")), closed)
    if changes.present:
        gone = delete(PRESENCE).where(here, PRESENCE.c.digest == bindparam("key"))
        db.execute(gone, [{"key": digest} for digest in changes.present])
    standing = {code: row for code, row in changes.tables.items() if row}
    added: dict[object, list[dict[str, object]]] = {
        TABLES: [
            {"code": code, "server": server, "listed": listed, "master": master, "listing": listing}
            for code, (listing, listed, master, _) in standing.items()
        ],
        SEATS: [{"code": code, "account": id} for code in standing for id in standing[code].seated],
        PRESENCE: [
            {"server": server, "digest": digest, "account": account}
            for digest, account in changes.present.items()
            if account is not None
        ],
    }
    for table in (TABLES, SEATS, PRESENCE):
        if added[table]:
            db.execute(insert(table), added[table])


def gather(db: Connection, server: str, now: int) -> Updates:
    here = PRESENCE.c.server == server
    present = select(PRESENCE.c.account).where(here)
    listed = (
        select(TABLES.c.listing, TABLES.c.listed, TABLES.c.master)
        .join(SERVERS, SERVERS.c.name == TABLES.c.server)
        .where(TABLES.c.listed, TABLES.c.server != server, is_running(now), ~_MASTER_IS_GONE)
    )
    gone_masters = select(TABLES.c.master).where(TABLES.c.server == server, _MASTER_IS_GONE)
    ended = (
        select(PRESENCE.c.digest, ACCOUNTS.c.banned, ENDINGS.c.why)
        .outerjoin(ENDINGS, ENDINGS.c.digest == PRESENCE.c.digest)
        .outerjoin(TOKENS, TOKENS.c.digest == PRESENCE.c.digest)
        .outerjoin(ACCOUNTS, ACCOUNTS.c.id == TOKENS.c.account)
        .where(here, or_(TOKENS.c.digest.is_(None), TOKENS.c.expires <= now, ACCOUNTS.c.banned))
    )
    blocked = select(BONDS.c.account, BONDS.c.other).where(
        BONDS.c.blocks, BONDS.c.account.in_(present)
    )
    blocks = defaultdict(set)
    for account, other in db.execute(blocked):
        blocks[account].add(other)
    invited = (
        select(INVITATIONS.c.account, INVITATIONS.c.sent, ACCOUNTS.c.name, INVITATIONS.c.code)
        .join(ACCOUNTS, ACCOUNTS.c.id == INVITATIONS.c.sender)
        .where(INVITATIONS.c.account.in_(present), INVITATIONS.c.sent > now - INVITATION_SECONDS)
        .order_by(INVITATIONS.c.sent)
    )
    just_ended = select(MATCHES.c.id).where(MATCHES.c.ended > now - SILENT_SECONDS)
    rated = (
        select(PARTS.c.account, PARTS.c.number, PARTS.c.rating, PARTS.c.change)
        .where(PARTS.c.match.in_(just_ended), PARTS.c.rating.is_not(None))
        .order_by(PARTS.c.number)
    )
    news: list[tuple[int, ClubNews]] = [(to, Rated(*told)) for to, *told in db.execute(rated)]
    news += [(to, Invited(Invitation(*told), sent)) for to, sent, *told in db.execute(invited)]
    return Updates(
        [TableRow(*row) for row in db.execute(listed)],
        {digest: _ending(banned, why) for digest, banned, why in db.execute(ended)},
        {account: frozenset(others) for account, others in blocks.items()},
        [*news, *_recent_requests(db, now)],
        frozenset(db.scalars(gone_masters)),
        _invitations_to_tables_of(db, server, now),
    )


def _invitations_to_tables_of(db: Connection, server: str, now: int) -> list[SentInvitation]:
    sent = (
        select(INVITATIONS.c.code, INVITATIONS.c.sender, INVITATIONS.c.account, ACCOUNTS.c.name)
        .join(ACCOUNTS, ACCOUNTS.c.id == INVITATIONS.c.account)
        .join(TABLES, TABLES.c.code == INVITATIONS.c.code)
        .where(TABLES.c.server == server, INVITATIONS.c.sent > now - INVITATION_SECONDS)
    )
    return [SentInvitation(*row) for row in db.execute(sent)]


def withdraw(db: Connection, invitations: list[SentInvitation]) -> None:
    for code, sender, account, _ in invitations:
        same = INVITATIONS.c.account == account, INVITATIONS.c.sender == sender
        db.execute(delete(INVITATIONS).where(*same, INVITATIONS.c.code == code))


def _ending(banned: bool | None, why: str | None) -> PipspeakError:
    """`banned` is None once the token has been deleted."""
    if banned:
        return PipspeakError("banned")
    return signed_out(why if banned is None else why or "expired")


def _recent_requests(db: Connection, now: int) -> list[tuple[int, Befriending]]:
    """Requests and acceptances, each with the account that it is for."""
    back = BONDS.alias("back")
    recent = (
        select(BONDS.c.other, ACCOUNTS.c.name, back.c.blocks, BONDS.c.made)
        .select_from(BONDS.join(ACCOUNTS, ACCOUNTS.c.id == BONDS.c.account))
        .outerjoin(back, (back.c.account == BONDS.c.other) & (back.c.other == BONDS.c.account))
        .where(BONDS.c.made > now - SILENT_SECONDS)
        .order_by(BONDS.c.made)
    )
    return [
        (to, Befriending(Contact(name, "asking" if blocks is None else "on"), made))
        for to, name, blocks, made in db.execute(recent)
        if not blocks
    ]


def seats_of(db: Connection, account: int) -> list[str]:
    """Also on a server that is down, since the seat waits for it."""
    held = select(TABLES.c.listing).join(SEATS).where(SEATS.c.account == account)
    return list(db.scalars(held.order_by(TABLES.c.code).limit(MOST_SEATS)))


def sweep(db: Connection, now: int) -> None:
    end_sign_ins(db, TOKENS.c.expires <= now, "expired")
    db.execute(delete(ENDINGS).where(ENDINGS.c.expires <= now))
    db.execute(delete(INVITATIONS).where(INVITATIONS.c.sent <= now - INVITATION_SECONDS))
    db.execute(delete(SEEKERS).where(SEEKERS.c.seen <= now - SILENT_SECONDS))


def retire(db: Connection, server: str) -> None:
    db.execute(delete(SERVERS).where(SERVERS.c.name == server))
