"""Tickets, ratings with their changes and counts, and players' records."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("matches", sa.Column("rated", sa.Boolean))
    _tickets()
    _ratings()
    counts = ("played", "won", "resigned", "hands", "hands_won", "points", "gins", "undercuts")
    op.create_table(
        "records",
        *_key("player_id", "game", "against"),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in counts),
    )
    op.execute("UPDATE schema_level SET level = 8")


def _tickets() -> None:
    op.create_table(
        "tickets",
        *_key("player_id", "id"),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("request", sa.Text, nullable=False),
        sa.Column("queue", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("held_until", sa.BigInteger, nullable=False),
        sa.Column("seen_at", sa.BigInteger, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("rivals", sa.Text, nullable=False),
        sa.Column("match_id", sa.Text),
        sa.Column("abandoned", sa.Boolean),
        sa.Column("closed_at", sa.BigInteger),
    )
    waiting, is_open = _where("status = 'waiting'"), _where("closed_at IS NULL")
    op.create_index("tickets_open", "tickets", ["player_id"], unique=True, **is_open)
    op.create_index("tickets_by_rating", "tickets", ["queue", "rating", "created_at"], **waiting)
    op.create_index("tickets_due", "tickets", ["due_at"], **is_open)
    op.create_index("tickets_by_seen", "tickets", ["seen_at"], **waiting)
    op.create_index("tickets_by_age", "tickets", ["created_at"])


def _ratings() -> None:
    op.create_table(
        "ratings",
        *_key("player_id", "pool", "game"),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("deviation", sa.Integer, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.Column("points", sa.Integer),
    )
    listed = _where("points IS NOT NULL")
    op.create_index("leaderboard", "ratings", ["pool", "game", "points", "player_id"], **listed)
    op.create_index("leaderboard_by_activity", "ratings", ["played_at"], **listed)
    op.create_table(
        "rating_changes",
        *_key("player_id", "pool", "game"),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("model", sa.Integer, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("deviation", sa.Integer, nullable=False),
        sa.Column("weight", sa.Integer, nullable=False),
        sa.Column("entrants", sa.Text, nullable=False),
    )
    op.create_index(
        "rating_changes_by_match", "rating_changes", ["player_id", "match_id"], unique=True
    )
    op.create_table(
        "rating_counts",
        *_key("pool", "game"),
        sa.Column("points", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("players", sa.Integer, nullable=False),
    )


def _key(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.Text, primary_key=True) for name in names]


def _where(condition: str) -> dict[str, Any]:
    return {"postgresql_where": sa.text(condition), "sqlite_where": sa.text(condition)}
