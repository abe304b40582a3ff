"""Each app's feed, and the webhooks that carry it. Every key starts with the app's id."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from rummy_service.platform.db.tables import metadata

# A row's lock orders all additions to its feed, so positions are in commit order and have no gap.
feeds = Table(
    "feeds",
    metadata,
    Column("app_id", Text, primary_key=True),
    # The last position given out.
    Column("head", BigInteger, nullable=False),
    # New at each restore.
    Column("restore_id", Text),
)

# An item is stored without `metadata` and `external_id`s, so erasing a player leaves none here.
feed_items = Table(
    "feed_items",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    Column("id", Text, nullable=False),
    Column("match_id", Text, nullable=False),
    Column("type", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("data", Text, nullable=False),
    Column("added_at", BigInteger, nullable=False),
    Index("feed_items_by_id", "app_id", "id", unique=True),
)

webhook_urls = Table(
    "webhook_urls",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("url", Text, nullable=False),
    # The whole URL, if it has a password or a query. `url` then has stars for them.
    Column("encrypted", Text),
    # The receiver's wishes: a `Retry-After`, and a 410.
    Column("paused_until", BigInteger),
    Column("is_gone", Boolean),
)

webhook_secrets = Table(
    "webhook_secrets",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    # Set once another has replaced it.
    Column("expires_at", BigInteger),
)

# An item that its receiver has yet to acknowledge.
deliveries = Table(
    "deliveries",
    metadata,
    Column("app_id", Text, primary_key=True),
    Column("position", BigInteger, primary_key=True, autoincrement=False),
    # Null once the retries have run out.
    Column("run_at", BigInteger),
    Column("attempts", Integer, nullable=False),
    Column("first_tried_at", BigInteger),
    Column("last_tried_at", BigInteger),
    Column("error", Text),
    Index("deliveries_due", "app_id", "run_at"),
)
