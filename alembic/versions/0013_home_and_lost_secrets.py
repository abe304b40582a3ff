"""Noticing a restore or a failover, and keeping ciphertext whose key was lost."""

import sqlalchemy as sa
from alembic import op

revision = "0013"
down_revision = "0012"


def upgrade() -> None:
    op.create_table(
        "lost_secrets",
        sa.Column("owner", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.create_table(
        "home",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("marks", sa.Text),
        sa.Column("timeline", sa.Text),
        sa.Column("synchronous", sa.Boolean),
        sa.Column("probed_at", sa.BigInteger),
    )
    op.execute("INSERT INTO home (id) VALUES (1)")
