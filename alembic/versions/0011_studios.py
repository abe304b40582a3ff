"""Bans, programs, managed apps, recovery codes, offers, and what a result says of itself."""

import secrets

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    _matches()
    _players()
    _apps()


def _matches() -> None:
    for name in ("queue", "cancelled_by", "not_counted"):
        op.add_column("matches", sa.Column(name, sa.Text))
    op.add_column("matches", sa.Column("room_seconds", sa.Integer))
    op.add_column("members", sa.Column("is_offer", sa.Boolean))
    op.execute("""
        UPDATE members SET is_offer = true
        WHERE EXISTS (
            SELECT 1 FROM seats
            WHERE seats.match_id = members.match_id AND kept_for = members.player_id
        ) AND NOT EXISTS (
            SELECT 1 FROM matches WHERE id = members.match_id AND owner_id = members.player_id
        ) AND NOT EXISTS (
            SELECT 1 FROM events WHERE events.match_id = members.match_id AND type = 'seat_taken'
            AND replace(data, members.player_id, '') <> data
        )
    """)


def _players() -> None:
    op.add_column("players", sa.Column("program", sa.Boolean))
    for name in ("banned_by", "ban_reason", "ban_hash"):
        op.add_column("players", sa.Column(name, sa.Text))
    op.execute(
        "UPDATE players SET banned_by = 'operator'"
        " WHERE revoked_at IS NOT NULL AND erased_at IS NULL"
    )
    hashed = sa.text("ban_hash IS NOT NULL")
    op.create_index(
        "players_by_ban", "players", ["ban_hash"], postgresql_where=hashed, sqlite_where=hashed
    )
    for name in ("used_with", "device"):
        op.add_column("link_codes", sa.Column(name, sa.Text))
    op.create_table(
        "recovery_codes",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("hash", sa.LargeBinary, nullable=False),
        sa.Column("tag", sa.Text),
    )
    op.create_index("recovery_codes_by_hash", "recovery_codes", ["hash"], unique=True)


def _apps() -> None:
    op.add_column("apps", sa.Column("managed", sa.Boolean))
    op.add_column("apps", sa.Column("ban_salt", sa.Text))
    connection = op.get_bind()
    for app in connection.scalars(sa.text("SELECT id FROM apps")).all():
        salted = sa.text("UPDATE apps SET ban_salt = :salt WHERE id = :app")
        connection.execute(salted, {"salt": secrets.token_hex(16), "app": app})
