"""Friends, blocks and invitations. Nothing here tells a player that they have been blocked."""

from sqlalchemy import ColumnElement, Connection, and_, delete, func, insert, or_, select, update

from pipspeak.club import accounts
from pipspeak.club.schema import ACCOUNTS, BONDS, INVITATIONS, PRESENCE, SERVERS
from pipspeak.club.servers import is_running
from pipspeak.engine import PipspeakError
from pipspeak.protocol.club import INVITATION_SECONDS, Bond, Contact, Invitation, Relate

MOST_BONDS = 200
"""Friends and requests to others, and as many blocks."""
MOST_ASKING = 50
MOST_INVITATIONS = 20
_ORDER: tuple[Bond, ...] = ("asking", "on", "off", "asked", "blocked")
_BACK = BONDS.alias("back")


def contacts(db: Connection, me: int, now: int) -> tuple[Contact, ...]:
    return tuple(_contacts(db, me, now).values())


def _contacts(db: Connection, me: int, now: int) -> dict[int, Contact]:
    returned = and_(_BACK.c.account == BONDS.c.other, _BACK.c.other == BONDS.c.account)
    present = select(PRESENCE.c.account).join(SERVERS, SERVERS.c.name == PRESENCE.c.server)
    is_on = present.where(PRESENCE.c.account == BONDS.c.other, is_running(now)).exists()
    mine = (
        select(ACCOUNTS.c.id, ACCOUNTS.c.name, BONDS.c.blocks, _BACK.c.blocks, is_on)
        .select_from(BONDS.join(ACCOUNTS, ACCOUNTS.c.id == BONDS.c.other))
        .outerjoin(_BACK, returned)
        .where(BONDS.c.account == me)
    )
    asking = (
        select(ACCOUNTS.c.id, ACCOUNTS.c.name)
        .select_from(BONDS.join(ACCOUNTS, ACCOUNTS.c.id == BONDS.c.account))
        .outerjoin(_BACK, returned)
        .where(BONDS.c.other == me, ~BONDS.c.blocks, _BACK.c.blocks.is_(None), ~ACCOUNTS.c.banned)
        .order_by(ACCOUNTS.c.id)
        .limit(MOST_ASKING)
    )
    found = {id: Contact(name, "asking") for id, name in db.execute(asking)}
    for id, name, blocks, blocks_back, on in db.execute(mine):
        friend: Bond = "on" if on else "off"
        bond: Bond = "blocked" if blocks else friend if blocks_back is False else "asked"
        found[id] = Contact(name, bond)
    in_order = sorted(found, key=lambda id: (_ORDER.index(found[id].bond), found[id].name.lower()))
    return {id: found[id] for id in in_order}


def relate(db: Connection, me: int, change: Relate, now: int) -> Contact:
    other = accounts.named(db, change.name)
    if other.id == me:
        raise PipspeakError("that-is-you")
    mine, theirs = _bond(me, other.id), _bond(other.id, me)
    if change.how == "unblock":
        db.execute(delete(BONDS).where(mine, BONDS.c.blocks))
    elif change.how == "add":
        blocks = db.scalar(select(BONDS.c.blocks).where(mine))
        if blocks and not change.lifts_block:
            raise PipspeakError("you-blocked-them")
        if blocks is not False:
            _put(db, me, other.id, blocks=False, made=now)
            db.execute(update(BONDS).where(theirs).values(made=None))
    else:
        db.execute(delete(BONDS).where(or_(mine, theirs), ~BONDS.c.blocks))
        dismiss(db, me, other.name)
        db.execute(delete(INVITATIONS).where(_invitation(other.id, me)))
        if change.how == "block":
            _put(db, me, other.id, blocks=True)
    return _contacts(db, me, now).get(other.id, Contact(other.name, "none"))


def invite(db: Connection, me: int, name: str, code: str, now: int) -> Contact:
    """Invites a friend to a table, in place of the sender's last invitation to them."""
    other = accounts.named(db, name)
    contact = _contacts(db, me, now).get(other.id)
    if contact is None or contact.bond not in ("on", "off"):
        raise PipspeakError("not-a-friend")
    db.execute(delete(INVITATIONS).where(_invitation(other.id, me)))
    db.execute(insert(INVITATIONS).values(account=other.id, sender=me, code=code, sent=now))
    return contact


def dismiss(db: Connection, me: int, name: str) -> None:
    if sender := accounts.find(db, name):
        db.execute(delete(INVITATIONS).where(_invitation(me, sender.id)))


def invitations(db: Connection, me: int, now: int) -> tuple[Invitation, ...]:
    latest = (
        select(ACCOUNTS.c.name, INVITATIONS.c.code)
        .join(ACCOUNTS, ACCOUNTS.c.id == INVITATIONS.c.sender)
        .where(INVITATIONS.c.account == me, INVITATIONS.c.sent > now - INVITATION_SECONDS)
        .order_by(INVITATIONS.c.sent.desc())
        .limit(MOST_INVITATIONS)
    )
    return tuple(Invitation(*row) for row in db.execute(latest))


def identify_with_invitations(db: Connection, token: str, now: int) -> accounts.Identity:
    me = accounts.identify(db, token, now)
    standing = select(INVITATIONS.c.code, INVITATIONS.c.sender).where(
        INVITATIONS.c.account == me.id, INVITATIONS.c.sent > now - INVITATION_SECONDS
    )
    return me._replace(invitations=tuple((code, sender) for code, sender in db.execute(standing)))


def _bond(account: int, other: int) -> ColumnElement[bool]:
    return and_(BONDS.c.account == account, BONDS.c.other == other)


def _invitation(account: int, sender: int) -> ColumnElement[bool]:
    return and_(INVITATIONS.c.account == account, INVITATIONS.c.sender == sender)


def _put(db: Connection, me: int, other: int, *, blocks: bool, made: int | None = None) -> None:
    db.execute(delete(BONDS).where(_bond(me, other)))
    alike = select(func.count()).where(BONDS.c.account == me, BONDS.c.blocks == blocks)
    if db.execute(alike).scalar_one() >= MOST_BONDS:
        raise PipspeakError("too-many-contacts", most=MOST_BONDS)
    db.execute(insert(BONDS).values(account=me, other=other, blocks=blocks, made=made))
