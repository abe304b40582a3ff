"""Apps' feeds and webhooks, and a payload on a job."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("outbox", sa.Column("payload", sa.Text))
    op.create_index("outbox_by_topic", "outbox", ["topic", "run_at"])
    _feeds()
    _webhooks()
    op.execute("UPDATE schema_level SET level = 6")


def _feeds() -> None:
    op.create_table(
        "feeds",
        sa.Column("app_id", sa.Text, primary_key=True),
        sa.Column("head", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "feed_items",
        sa.Column("app_id", sa.Text, primary_key=True),
        sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("match_id", sa.Text, nullable=False),
        sa.Column("type", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sa.Column("added_at", sa.BigInteger, nullable=False),
    )
    op.create_index("feed_items_by_id", "feed_items", ["app_id", "id"], unique=True)


def _webhooks() -> None:
    op.create_table(
        "webhook_urls",
        sa.Column("app_id", sa.Text, primary_key=True),
        sa.Column("url", sa.Text, nullable=False),
    )
    op.create_table(
        "webhook_secrets",
        sa.Column("app_id", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("expires_at", sa.BigInteger),
    )
    op.create_table(
        "deliveries",
        sa.Column("app_id", sa.Text, primary_key=True),
        sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("run_at", sa.BigInteger),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("first_tried_at", sa.BigInteger),
        sa.Column("last_tried_at", sa.BigInteger),
        sa.Column("error", sa.Text),
    )
    op.create_index("deliveries_due", "deliveries", ["app_id", "run_at"])
