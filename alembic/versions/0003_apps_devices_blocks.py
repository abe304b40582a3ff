"""Apps with their players and matches; devices, link codes and blocks."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _apps()
    _players()
    op.execute("UPDATE schema_level SET level = 3")


def _apps() -> None:
    op.create_table(
        "apps",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("revoked_at", sa.BigInteger),
    )
    op.add_column("matches", sa.Column("app_id", sa.Text))
    op.add_column("matches", sa.Column("metadata", sa.Text))
    op.add_column("players", sa.Column("app_id", sa.Text))
    op.add_column("players", sa.Column("external_id", sa.Text))
    of_an_app = sa.text("app_id IS NOT NULL")
    op.create_index(
        "players_by_external_id",
        "players",
        ["app_id", "external_id"],
        unique=True,
        postgresql_where=of_an_app,
        sqlite_where=of_an_app,
    )


def _players() -> None:
    op.add_column("players", sa.Column("revoked_at", sa.BigInteger))
    op.add_column("tokens", sa.Column("device", sa.Text))
    op.create_table(
        "link_codes",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("hash", sa.LargeBinary, nullable=False),
        sa.Column("token_hash", sa.LargeBinary, nullable=False),
        sa.Column("expires_at", sa.BigInteger, nullable=False),
    )
    op.create_index("link_codes_by_hash", "link_codes", ["hash"], unique=True)
    op.create_table(
        "blocks",
        sa.Column("player_id", sa.Text, primary_key=True),
        sa.Column("blocked_id", sa.Text, primary_key=True),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
