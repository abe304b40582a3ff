"""Requests to be paired, and apps' named queues."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text, text

from rummy_service.platform.db.tables import metadata

WAITING, OPEN = text("status = 'waiting'"), text("closed_at IS NULL")

tickets = Table(
    "tickets",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("status", Text, nullable=False),
    # What was asked for, as JSON, and a digest of the part on which partners must agree.
    Column("request", Text, nullable=False),
    Column("queue", Text, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("held_until", BigInteger, nullable=False),
    Column("seen_at", BigInteger, nullable=False),
    # When the matchmaker next has something to do for it.
    Column("due_at", BigInteger),
    # Those with whom the player was last paired, joined by commas.
    Column("rivals", Text, nullable=False),
    Column("match_id", Text),
    # Whether the player failed to sit down, or left early. Null until that is known.
    Column("abandoned", Boolean),
    # Null while it waits, and while its room does.
    Column("closed_at", BigInteger),
    # A match that the player must see to before this ticket is paired.
    Column("held_by", Text),
    # While it has a room, and if it expired in one: whether the player is known to have heard.
    Column("told", Boolean),
    Index("tickets_open", "player_id", unique=True, postgresql_where=OPEN, sqlite_where=OPEN),
    Index(
        "tickets_by_rating",
        "queue",
        "rating",
        "created_at",
        postgresql_where=WAITING,
        sqlite_where=WAITING,
    ),
    Index("tickets_due", "due_at", postgresql_where=OPEN, sqlite_where=OPEN),
    Index("tickets_by_seen", "seen_at", postgresql_where=WAITING, sqlite_where=WAITING),
    Index("tickets_by_age", "created_at"),
    Index("tickets_by_id", "id"),
)

queues = Table(
    "queues",
    metadata,
    Column("pool", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    # A `Queue`, as JSON.
    Column("definition", Text, nullable=False),
)
