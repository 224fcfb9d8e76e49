"""Accounts and their sign-ins. Passwords and recovery codes come here already hashed."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, delete, insert, literal, select, update

from pipspeak.club import ratings
from pipspeak.club.schema import ACCOUNTS, BONDS, ENDINGS, INVITATIONS, SETTINGS, TOKENS
from pipspeak.club.secrets import digest_of, mark_of, new_id, new_token
from pipspeak.engine import PipspeakError
from pipspeak.plain import name_key
from pipspeak.protocol.club import SignedIn, WhyEnded, signed_out

TOKEN_SECONDS = 90 * 24 * 3600
MOST_TOKENS = 20
HANDOVER_SECONDS = 10
_CLOSED = "sign-ups-closed"


class Account(NamedTuple):
    id: int
    name: str
    sound: str
    password: str
    recovery: str
    created: int
    banned: bool


class Identity(NamedTuple):
    """The account that holds a sign-in token, with its blocks in both directions."""

    id: int
    name: str
    digest: str
    blocks: frozenset[int] = frozenset()
    blockers: frozenset[int] = frozenset()
    invitations: tuple[tuple[str, int], ...] = ()
    """Each one's table and sender. They are read only on the way to a table."""


_NAMED = select(ACCOUNTS).where(ACCOUNTS.c.sound == bindparam("sound"))
_HOLDER = (
    select(ACCOUNTS.c.id, ACCOUNTS.c.name, ACCOUNTS.c.banned, TOKENS.c.expires)
    .join(TOKENS)
    .where(TOKENS.c.digest == bindparam("digest"))
)
_BLOCKS = select(BONDS.c.account, BONDS.c.other).where(
    (BONDS.c.account == bindparam("me")) | (BONDS.c.other == bindparam("me")), BONDS.c.blocks
)


def find(db: Connection, name: str) -> Account | None:
    """Finds an account by its name, in any spelling that sounds the same."""
    row = db.execute(_NAMED, {"sound": name_key(name)}).first()
    return None if row is None else Account(*row)


def named(db: Connection, name: str) -> Account:
    if (account := find(db, name)) is None:
        raise PipspeakError("no-account")
    return account


def identify(db: Connection, token: str, now: int) -> Identity:
    digest = digest_of(token)
    if (row := db.execute(_HOLDER, {"digest": digest}).first()) is None or row.expires <= now:
        why = db.scalar(select(ENDINGS.c.why).where(ENDINGS.c.digest == digest))
        raise signed_out(why or ("expired" if row else None))
    if row.banned:
        raise PipspeakError("banned")
    pairs = db.execute(_BLOCKS, {"me": row.id}).all()
    blocks = frozenset(other for account, other in pairs if account == row.id)
    blockers = frozenset(account for account, other in pairs if other == row.id)
    return Identity(row.id, row.name, digest, blocks, blockers)


def takes_sign_ups(db: Connection) -> bool:
    return db.scalar(select(SETTINGS.c.value).where(SETTINGS.c.name == _CLOSED)) is None


def set_sign_ups(db: Connection, *, taken: bool) -> None:
    db.execute(delete(SETTINGS).where(SETTINGS.c.name == _CLOSED))
    if not taken:
        db.execute(insert(SETTINGS).values(name=_CLOSED, value="yes"))


def check_vacancy(db: Connection, name: str) -> None:
    if not takes_sign_ups(db):
        raise PipspeakError("sign-ups-closed")
    if find(db, name):
        raise PipspeakError("name-taken")


def create(db: Connection, name: str, password: str, recovery: str, now: int) -> SignedIn:
    check_vacancy(db, name)
    account = Account(new_id(), name, name_key(name), password, recovery, now, banned=False)
    db.execute(insert(ACCOUNTS), account._asdict())
    return _issue(db, account, now)


def sign_in(db: Connection, proved: Account, now: int, rehashed: str | None = None) -> SignedIn:
    account = _unchanged(db, proved)
    if rehashed:
        account = _update(db, account._replace(password=rehashed))
    return _issue(db, account, now)


def change_secrets(
    db: Connection, proved: Account, now: int, password: str, recovery: str | None = None
) -> SignedIn:
    """Replaces the password, and the recovery code if one is given. Earlier sign-ins end."""
    account = _unchanged(db, proved)
    account = _update(
        db, account._replace(password=password, recovery=recovery or account.recovery)
    )
    end_sign_ins(db, TOKENS.c.account == account.id, "password")
    return _issue(db, account, now)


def change_password(
    db: Connection, proved: Account, password: str, digest: str, now: int
) -> SignedIn:
    """The asker's own token lasts a moment longer, until the device has stored its new one."""
    account = _update(db, _unchanged(db, proved)._replace(password=password))
    own = TOKENS.c.digest == digest
    end_sign_ins(db, (TOKENS.c.account == account.id) & ~own, "password")
    _note_ending(db, own, "password")
    db.execute(update(TOKENS).where(own).values(expires=now + HANDOVER_SECONDS))
    return _issue(db, account, now)


def renew_recovery(db: Connection, proved: Account, recovery: str) -> None:
    _update(db, _unchanged(db, proved)._replace(recovery=recovery))


def reset(db: Connection, name: str, recovery: str) -> Account:
    """No password opens it until the new recovery code has been used."""
    account = _update(db, named(db, name)._replace(password="", recovery=recovery))
    end_sign_ins(db, TOKENS.c.account == account.id, "reset")
    return account


def sign_out(db: Connection, digest: str) -> None:
    db.execute(delete(TOKENS).where(TOKENS.c.digest == digest))


def sign_out_everywhere(db: Connection, account: int) -> None:
    end_sign_ins(db, TOKENS.c.account == account, "everywhere")


def end_sign_ins(db: Connection, which: ColumnElement[bool], why: WhyEnded) -> None:
    _note_ending(db, which, why)
    db.execute(delete(TOKENS).where(which))


def _note_ending(db: Connection, which: ColumnElement[bool], why: WhyEnded) -> None:
    """The first reason holds."""
    is_noted = select(ENDINGS.c.digest).where(ENDINGS.c.digest == TOKENS.c.digest).exists()
    ended = select(TOKENS.c.digest, literal(why), TOKENS.c.expires + TOKEN_SECONDS)
    columns = ["digest", "why", "expires"]
    db.execute(insert(ENDINGS).from_select(columns, ended.where(which, ~is_noted)))


def set_banned(db: Connection, name: str, *, banned: bool) -> Account:
    """Its tokens are kept, so that their holder can be told why they no longer work."""
    account = named(db, name)
    if account.banned != banned:
        ratings.count_on_rungs(db, account.id, -1 if banned else 1)
        db.execute(delete(INVITATIONS).where(INVITATIONS.c.sender == account.id))
    return _update(db, account._replace(banned=banned))


def remove(db: Connection, proved: Account) -> None:
    account = _unchanged(db, proved)
    ratings.count_on_rungs(db, account.id, -1)
    end_sign_ins(db, TOKENS.c.account == account.id, "deleted")
    db.execute(delete(ACCOUNTS).where(ACCOUNTS.c.id == account.id))


def _unchanged(db: Connection, proved: Account) -> Account:
    """A secret is checked outside any transaction, so it may have been replaced meanwhile."""
    account = find(db, proved.name)
    if account is None or account._replace(banned=proved.banned) != proved:
        raise PipspeakError("wrong-password")
    if account.banned:
        raise PipspeakError("banned")
    return account


def _update(db: Connection, account: Account) -> Account:
    changed = {name: getattr(account, name) for name in ("password", "recovery", "banned")}
    db.execute(update(ACCOUNTS).where(ACCOUNTS.c.id == account.id).values(changed))
    return account


def _issue(db: Connection, account: Account, now: int) -> SignedIn:
    token, own = new_token(), TOKENS.c.account == account.id
    latest = select(TOKENS.c.digest).where(own).order_by(TOKENS.c.expires.desc())
    db.execute(delete(TOKENS).where(own, TOKENS.c.digest.not_in(latest.limit(MOST_TOKENS - 1))))
    kept = {"digest": digest_of(token), "account": account.id, "expires": now + TOKEN_SECONDS}
    db.execute(insert(TOKENS), kept)
    return SignedIn(account.name, token, mark_of(account.password), id=str(account.id))
