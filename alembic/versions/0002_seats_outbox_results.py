"""Seats and results as rows, the outbox, and what a room needs to deal by itself."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _rooms()
    _outbox()
    _results()
    op.execute("UPDATE schema_level SET level = 2")


def _rooms() -> None:
    op.add_column("matches", sa.Column("deal_when", sa.Text))
    op.add_column("matches", sa.Column("offered_by", sa.Text))
    op.add_column("matches", sa.Column("creator_left", sa.Boolean))
    op.add_column("matches", sa.Column("clock_from", sa.BigInteger))
    op.create_table(
        "seats",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("kept_for", sa.Text),
        sa.Column("declined_by", sa.Text),
        sa.Column("removed", sa.Text),
        sa.Column("seen_at", sa.BigInteger),
        sa.Column("resigned_by", sa.Text),
    )


def _outbox() -> None:
    op.create_table(
        "outbox",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("topic", sa.Text, primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("run_at", sa.BigInteger, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    op.create_index("outbox_due", "outbox", ["run_at"])
    op.add_column("matches", sa.Column("ending_queued", sa.Boolean))
    not_queued = sa.text("status = 'finished' AND ending_queued IS NULL")
    op.create_index(
        "matches_ending_not_queued",
        "matches",
        ["id"],
        postgresql_where=not_queued,
        sqlite_where=not_queued,
    )


def _results() -> None:
    op.create_table(
        "results",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("score", sa.Integer, nullable=False),
        sa.Column("won", sa.Boolean, nullable=False),
        sa.Column("resigned_by", sa.Text),
        sa.Column("reason", sa.Text, nullable=False),
        sa.Column("ended_at", sa.BigInteger, nullable=False),
    )
    op.create_index("results_by_player", "results", ["player_id", "game", "ended_at"])
    op.create_table(
        "hand_results",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("hand", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("outcome", sa.Text, nullable=False),
        sa.Column("winner", sa.Integer),
        sa.Column("points", sa.Integer, nullable=False),
    )
