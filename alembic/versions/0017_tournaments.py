"""Tournaments."""

import sqlalchemy as sa
from alembic import op

revision = "0017"
down_revision = "0016"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("owner_kind", sa.Text, nullable=False),
        sa.Column("owner_id", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, nullable=False),
        sa.Column("visibility", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text),
        sa.Column("metadata", sa.Text),
        sa.Column("protected", sa.Text, nullable=False),
        sa.Column("seq", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("rounds_seated", sa.Integer, nullable=False),
        sa.Column("for_ledger", sa.Integer, nullable=False),
    )
    op.create_index("tournaments_by_pool", "tournaments", ["pool", "created_at", "id"])
    for name, column, where in (
        ("tournaments_due", "due_at", sa.text("due_at IS NOT NULL")),
        ("tournaments_for_ledger", "id", sa.text("for_ledger > 0")),
    ):
        op.create_index(name, "tournaments", [column], postgresql_where=where, sqlite_where=where)
    op.create_table(
        "tournament_events",
        sa.Column("tournament_id", sa.Text, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("event", sa.Text, nullable=False),
    )
    op.create_table(
        "tournament_members",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("tournament_id", sa.Text, primary_key=True),
        sa.Column("has_withdrawn", sa.Boolean, nullable=False),
    )
