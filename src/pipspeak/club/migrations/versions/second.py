"""Why a sign-in ended, and when a friend was asked or accepted."""

from alembic import op
from sqlalchemy import BigInteger, Column, Text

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
