"""Why a sign-in ended, when a friend was asked or accepted, and who seeks a game."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "endings",
        Column("digest", Text, primary_key=True),
        Column("why", Text, nullable=False),
        Column("expires", BigInteger, nullable=False, index=True),
    )
    op.add_column("bonds", Column("made", BigInteger))
    op.create_index("ix_bonds_made", "bonds", ["made"])
    op.create_table(
        "seekers",
        Column("id", Text, primary_key=True),
        Column("account", BigInteger),
        Column("name", Text, nullable=False),
        Column("game", Text, nullable=False),
        Column("lang", Text, nullable=False),
        Column("ready", Boolean, nullable=False),
        Column("since", BigInteger, nullable=False),
        Column("seen", BigInteger, nullable=False),
        Column("number", BigInteger, nullable=False),
        Column("pairing", Text),
        Column("code", Text),
    )
