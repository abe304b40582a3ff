"""Each match's recent emotes."""

import sqlalchemy as sa
from alembic import op

revision = "0015"
down_revision = "0014"


def upgrade() -> None:
    op.create_table(
        "emotes",
        sa.Column("match_id", sa.Text, primary_key=True),
        sa.Column("latest", sa.BigInteger, nullable=False),
        sa.Column("recent", sa.Text, nullable=False),
    )
    op.create_index("emotes_by_age", "emotes", ["latest"])
