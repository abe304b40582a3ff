"""Quarantine for damaged matches, what a match is due for, and the outages that stop its clock."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("matches", sa.Column("quarantine", sa.Text))
    op.add_column("matches", sa.Column("due_for", sa.Text))
    op.add_column("matches", sa.Column("credited_until", sa.BigInteger))
    quarantined = sa.text("quarantine IS NOT NULL")
    op.create_index(
        "matches_quarantined",
        "matches",
        ["id"],
        postgresql_where=quarantined,
        sqlite_where=quarantined,
    )
    op.create_table(
        "outages",
        sa.Column("ended_at", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("began_at", sa.BigInteger, nullable=False),
    )
    op.execute("UPDATE schema_level SET level = 4")
