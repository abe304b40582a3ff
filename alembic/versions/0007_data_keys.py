"""What data keys need: their record, each match's protected head, and tags on what signs in."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"

_NEVER_PLAIN = "protected_head IS NULL OR substr(snapshot, 1, 1) <> '{'"


def upgrade() -> None:
    op.create_table(
        "data_protection",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("key_ids", sa.Text, nullable=False),
        sa.Column("began_at", sa.BigInteger, nullable=False),
        sa.Column("complete", sa.Boolean, nullable=False),
        sa.Column("tag", sa.Text, nullable=False),
    )
    for table in ("tokens", "players", "link_codes"):
        op.add_column(table, sa.Column("tag", sa.Text))
    check = sa.CheckConstraint(_NEVER_PLAIN, name="protected_never_plain")
    op.add_column("matches", sa.Column("protected_head", sa.Text, check))
    op.execute("UPDATE schema_level SET level = 7")
