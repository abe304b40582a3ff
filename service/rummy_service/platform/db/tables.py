"""The platform's own tables. In any table, times are ms since 1970, by the database's clock."""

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
)

metadata = MetaData()

signing_keys = Table(
    "signing_keys",
    metadata,
    Column("id", Text, primary_key=True),
    Column("public_key", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("revoked_at", BigInteger),
)

# One row: when a process was last seen up.
liveness = Table(
    "liveness",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen_at", BigInteger),
    # Of a sharded database. The spell becomes an outage once all its nodes are back.
    Column("nodes_down_since", BigInteger),
)

# Each spell in which no process could write. Clocks are given that time back.
outages = Table(
    "outages",
    metadata,
    Column("ended_at", BigInteger, primary_key=True, autoincrement=False),
    Column("began_at", BigInteger, nullable=False),
)

# Which listeners watch a match, a player or a feed. Unlogged: a crash or a failover empties it, and
# ends every listener's connection too. SQLite leaves it empty. See `pubsub/routing.py`.
subscriptions = Table(
    "subscriptions",
    metadata,
    Column("key", Text, primary_key=True),
    Column("listener", Integer, primary_key=True, autoincrement=False),
)

# One row, from the first write on. See `keys/protection.py`.
data_protection = Table(
    "data_protection",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("salt", Text, nullable=False),
    Column("key_ids", Text, nullable=False),
    Column("began_at", BigInteger, nullable=False),
    Column("complete", Boolean, nullable=False),
    Column("tag", Text, nullable=False),
)

# Ciphertext whose key was lost, and whose place `rummy recover --lost-key` has given to another.
lost_secrets = Table(
    "lost_secrets",
    metadata,
    Column("owner", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("value", Text, nullable=False),
)

# One row: where the database was last served, which a copy does not share. See `db/home.py`.
home = Table(
    "home",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("marks", Text),
    Column("timeline", Text),
    Column("synchronous", Boolean),
    Column("probed_at", BigInteger),
)

# One row: how many migrations have run, and the lowest level of release that can still serve.
schema_level = Table(
    "schema_level",
    metadata,
    Column("level", Integer, primary_key=True, autoincrement=False),
    Column("oldest_served", Integer, nullable=False),
)

# `match_id` is the id of whatever the request made or changed. The primary key finds a key reused
# on another match; a sharded database adds `match_id` to it, and gives that up.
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

operator_log = Table(
    "operator_log",
    metadata,
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("record", Text, nullable=False),
    Column("hash", Text, nullable=False),
)
