"""Tournaments, their logs, and whose each is."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text, text

from rummy_service.platform.db.tables import metadata

_DUE = text("due_at IS NOT NULL")
NOT_IN_LEDGER = text("for_ledger > 0")

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("owner_kind", Text, nullable=False),
    Column("owner_id", Text, nullable=False),
    Column("pool", Text, nullable=False),
    Column("visibility", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # The owner's own words, which an erasure clears. They are not in the log.
    Column("name", Text),
    Column("metadata", Text),
    # The secret, the invite and the hash of the last event, encrypted.
    Column("protected", Text, nullable=False),
    # Caches of the log.
    Column("seq", Integer, nullable=False),
    Column("status", Text, nullable=False),
    # When the service next looks at it. Null once it has ended and its tables are closed.
    Column("due_at", BigInteger),
    # The last round whose matches have all been made.
    Column("rounds_seated", Integer, nullable=False),
    # The seq of its first or last event while that waits to enter the ledger, or else 0.
    Column("for_ledger", Integer, nullable=False),
    Index("tournaments_by_pool", "pool", "created_at", "id"),
    Index("tournaments_due", "due_at", postgresql_where=_DUE, sqlite_where=_DUE),
    Index(
        "tournaments_for_ledger", "id", postgresql_where=NOT_IN_LEDGER, sqlite_where=NOT_IN_LEDGER
    ),
)

tournament_events = Table(
    "tournament_events",
    metadata,
    Column("tournament_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    # The whole event, as JSON.
    Column("event", Text, nullable=False),
)

# Its owner, if that is a player, and its entrants.
tournament_members = Table(
    "tournament_members",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("tournament_id", Text, primary_key=True),
    Column("has_withdrawn", Boolean, nullable=False),
)
