"""Accounts, friends, listed tables and ratings."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def _owner(name: str, key: bool, index: bool) -> Column[int]:
    gone_with_it = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column(name, BigInteger, gone_with_it, primary_key=key, nullable=False, index=index)


def _key(name: str) -> Column[str]:
    return Column(name, Text, primary_key=True)


def _needed(**kinds: type) -> list[Column[object]]:
    return [Column(name, kind(), nullable=False) for name, kind in kinds.items()]


def upgrade() -> None:
    op.create_table("settings", _key("name"), *_needed(value=Text))
    op.create_table(
        "accounts",
        Column("id", BigInteger, primary_key=True, autoincrement=False),
        *_needed(name=Text, sound=Text, password=Text, recovery=Text),
        *_needed(created=BigInteger, banned=Boolean),
    )
    op.create_index("ix_accounts_sound", "accounts", ["sound"], unique=True)
    op.create_table(
        "tokens", _key("digest"), _owner("account", False, True), *_needed(expires=BigInteger)
    )
    op.create_index("ix_tokens_expires", "tokens", ["expires"])
    op.create_table(
        "bonds",
        _owner("account", True, False),
        _owner("other", True, True),
        *_needed(blocks=Boolean),
    )
    op.create_table(
        "invitations",
        _owner("account", True, False),
        _owner("sender", True, True),
        *_needed(code=Text, sent=BigInteger),
    )
    op.create_table("servers", _key("name"), *_needed(seen=BigInteger))
    op.create_table("presence", _key("server"), _key("digest"), *_needed(account=BigInteger))
    op.create_index("ix_presence_account", "presence", ["account"])
    op.create_table(
        "tables",
        _key("code"),
        *_needed(server=Text, listed=Boolean, listing=Text),
        Column("master", BigInteger),
    )
    op.create_table(
        "seats",
        Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        Column("account", BigInteger, primary_key=True, index=True),
    )
    op.create_table("matches", _key("id"), *_needed(game=Text, ended=BigInteger))
    op.create_index("ix_matches_ended", "matches", ["ended"])
    op.create_table(
        "parts",
        _owner("account", True, False),
        Column("number", BigInteger, primary_key=True),
        Column("match", Text, ForeignKey("matches.id"), nullable=False, index=True),
        *_needed(seat=Integer, won=Boolean, walked_out=Boolean),
        Column("rating", Integer),
        Column("change", Integer),
        Column("name", Text),
        Column("record", Text),
    )
    op.create_table(
        "ratings",
        _owner("account", True, False),
        _key("game"),
        *_needed(mu=Double, sigma=Double, rating=Integer, matches=Integer, wins=Integer),
    )
    op.create_index("ix_ratings_order", "ratings", ["game", "rating", "account"])
    op.create_table(
        "rungs",
        _key("game"),
        Column("rating", Integer, primary_key=True),
        *_needed(players=Integer),
    )
