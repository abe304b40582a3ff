"""The tables. Times are milliseconds since 1970, by the database's clock."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", BigInteger, nullable=False),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("label", Text),
    # A rotated token that has not been used yet. Its first use retires the holder's others.
    Column("fresh", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("tokens_by_holder", "holder"),
)

_PUBLIC, _DUE = text("visibility = 'public'"), text("due_at IS NOT NULL")

matches = Table(
    "matches",
    metadata,
    # The room: facts that the log does not hold.
    Column("id", Text, primary_key=True),
    Column("creator", Text, nullable=False),
    Column("visibility", Text, nullable=False),
    Column("invite", Text, nullable=False),
    Column("watch", Text, nullable=False),
    Column("autostart", Boolean, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("kept_seats", Text),
    Column("rematch", Text),
    Column("created_at", BigInteger, nullable=False),
    # Caches of the log.
    Column("game", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("snapshot", Text),
    # The sweep looks at the match no later than this. Tables of bots alone queue apart.
    Column("due_at", BigInteger),
    Column("bots_only", Boolean, nullable=False),
    # Each player's latest nudge, so that one lost on the way can be found again.
    Column("nudges", Text, nullable=False),
    Index("matches_by_age", "created_at", "id"),
    Index("lobby", "created_at", "id", postgresql_where=_PUBLIC, sqlite_where=_PUBLIC),
    Index(
        "lobby_by_status",
        "status",
        "created_at",
        "id",
        postgresql_where=_PUBLIC,
        sqlite_where=_PUBLIC,
    ),
    Index("matches_due", "bots_only", "due_at", postgresql_where=_DUE, sqlite_where=_DUE),
)

# Whose match is whose: its creator, its players, and those for whom a seat is kept.
members = Table(
    "members",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Index("members_by_age", "player_id", "created_at", "match_id"),
    Index("members_by_end", "player_id", "ended_at"),
)
NOT_ENDED = 2**62
"""`ended_at` until the match ends, so that "open, or ended lately" is one range of an index."""

# Triggers refuse to update or delete a row of this table.
events = Table(
    "events",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("type", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("fingerprint", LargeBinary, nullable=False),
    Column("match_id", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Index("idempotency_keys_by_age", "created_at"),
)

signing_keys = Table(
    "signing_keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("public_key", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
)

# One row: when a process was last seen up, and until when idleness is excused after an outage.
pulse = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger),
    Column("excused_until", BigInteger, nullable=False),
)

# One row: how many migrations have run, and the lowest level of release that can still serve.
schema_level = Table(
    "schema_level",
    metadata,
    Column("level", Integer, primary_key=True, autoincrement=False),
    Column("oldest_served", Integer, nullable=False),
)
