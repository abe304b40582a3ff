"""Apps' named queues, and what holds a ticket back."""

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"


def upgrade() -> None:
    op.create_table(
        "queues",
        sa.Column("pool", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("definition", sa.Text, nullable=False),
    )
    op.add_column("tickets", sa.Column("held_by", sa.Text))
    op.add_column("tickets", sa.Column("told", sa.Boolean))
    op.create_index("tickets_by_id", "tickets", ["id"])
