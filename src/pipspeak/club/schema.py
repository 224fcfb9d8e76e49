"""The tables as the latest migration leaves them. Times are whole seconds since 1970.

No key comes from a sequence, so rows can be copied from one kind of database to the other.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

METADATA = MetaData()


def _account(name: str = "account", *, key: bool = True, index: bool = False) -> Column[int]:
    owner = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column(name, BigInteger, owner, primary_key=key, nullable=False, index=index)


SETTINGS = Table(
    "settings",
    METADATA,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
ACCOUNTS = Table(
    "accounts",
    METADATA,
    # Random, so that a table file never mistakes a new account for a deleted one.
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("sound", Text, nullable=False, unique=True, index=True),
    Column("password", Text, nullable=False),
    Column("recovery", Text, nullable=False),
    Column("created", BigInteger, nullable=False),
    Column("banned", Boolean, nullable=False),
)
TOKENS = Table(
    "tokens",
    METADATA,
    Column("digest", Text, primary_key=True),
    _account(key=False, index=True),
    Column("expires", BigInteger, nullable=False, index=True),
)
# Why a token no longer works, for the device that still holds it. It names no account.
ENDINGS = Table(
    "endings",
    METADATA,
    Column("digest", Text, primary_key=True),
    Column("why", Text, nullable=False),
    Column("expires", BigInteger, nullable=False, index=True),
)
BONDS = Table(
    "bonds",
    METADATA,
    _account(),
    _account("other", index=True),
    # Else it is a wish to be friends. Two of those, one each way, are a friendship.
    Column("blocks", Boolean, nullable=False),
    # Empty for a block, and for a request that has been answered, since neither is news.
    Column("made", BigInteger, index=True),
)
INVITATIONS = Table(
    "invitations",
    METADATA,
    _account(),
    _account("sender", index=True),
    Column("code", Text, nullable=False),
    Column("sent", BigInteger, nullable=False),
)
SERVERS = Table(
    "servers",
    METADATA,
    Column("name", Text, primary_key=True),
    Column("seen", BigInteger, nullable=False),
)
PRESENCE = Table(
    "presence",
    METADATA,
    Column("server", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("account", BigInteger, nullable=False, index=True),
)
TABLES = Table(
    "tables",
    METADATA,
    Column("code", Text, primary_key=True),
    Column("server", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("master", BigInteger),
    Column("listing", Text, nullable=False),
)
SEATS = Table(
    "seats",
    METADATA,
    Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
    Column("account", BigInteger, primary_key=True, index=True),
)
# Those who wait for a rival. A guest has no account.
SEEKERS = Table(
    "seekers",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("account", BigInteger),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("lang", Text, nullable=False),
    # Else they are playing the bots, and must be asked.
    Column("ready", Boolean, nullable=False),
    Column("since", BigInteger, nullable=False),
    Column("seen", BigInteger, nullable=False),
    # Of their latest request.
    Column("number", BigInteger, nullable=False),
    # Once they have a rival: what the two share, and then the table that the rival has opened.
    Column("pairing", Text),
    Column("code", Text),
)
# A row outlasts its players, so that the match can never count again.
MATCHES = Table(
    "matches",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended", BigInteger, nullable=False, index=True),
)
PARTS = Table(
    "parts",
    METADATA,
    _account(),
    Column("number", BigInteger, primary_key=True),
    Column("match", Text, ForeignKey("matches.id"), nullable=False, index=True),
    Column("seat", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("walked_out", Boolean, nullable=False),
    Column("rating", Integer),
    Column("change", Integer),
    Column("name", Text),
    Column("record", Text),
)
RATINGS = Table(
    "ratings",
    METADATA,
    _account(),
    Column("game", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Index("ix_ratings_order", "game", "rating", "account"),
)
# How many players have each rating. A place is a sum over these, however many accounts there are.
RUNGS = Table(
    "rungs",
    METADATA,
    Column("game", Text, primary_key=True),
    Column("rating", Integer, primary_key=True),
    Column("players", Integer, nullable=False),
)
