"""The outbox."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text

from rummy_service.platform.db.tables import metadata

outbox = Table(
    "outbox",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("topic", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("run_at", BigInteger, nullable=False),
    Column("attempts", Integer, nullable=False),
    # What the job needs and the log does not hold, as JSON.
    Column("payload", Text),
    Index("outbox_due", "run_at"),
    Index("outbox_by_topic", "topic", "run_at"),
)
