"""When a feed was last restored, a receiver's credentials, and what it has asked of its sender."""

import sqlalchemy as sa
from alembic import op

revision = "0016"
down_revision = "0015"


def upgrade() -> None:
    op.add_column("feeds", sa.Column("restore_id", sa.Text))
    op.add_column("webhook_urls", sa.Column("encrypted", sa.Text))
    op.add_column("webhook_urls", sa.Column("paused_until", sa.BigInteger))
    op.add_column("webhook_urls", sa.Column("is_gone", sa.Boolean))
