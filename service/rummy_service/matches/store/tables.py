"""Matches, their seats and their logs."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, LargeBinary, Table, Text, text

from rummy_service.platform.db.tables import metadata

_PUBLIC, _DUE = text("visibility = 'public'"), text("due_at IS NOT NULL")
_TO_PACK = text("pack_from IS NOT NULL")
QUARANTINED = text("quarantine IS NOT NULL")
NOT_IN_LEDGER = text("in_ledger IS NULL")
ENDING_NOT_IN_LEDGER = text("status = 'finished' AND in_ledger = 1")

matches = Table(
    "matches",
    metadata,
    # The room: facts that the log does not hold.
    Column("id", Text, primary_key=True),
    Column("owner_kind", Text, nullable=False, server_default=text("''")),
    Column("owner_id", Text),
    Column("pool", Text, nullable=False, server_default=text("''")),
    Column("visibility", Text, nullable=False),
    Column("invite", Text, nullable=False),
    Column("watch", Text, nullable=False),
    Column("autostart", Boolean, nullable=False),
    Column("seed", LargeBinary, nullable=False),
    Column("rematch", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("deal_when", Text),
    Column("offered_by", Text),
    Column("creator_left", Boolean),
    # The creator's own strings, as a JSON object.
    Column("metadata", Text),
    # No turn's clock starts before this.
    Column("clock_from", BigInteger),
    # The end of the last outage whose time its clock has been given back.
    Column("credited_until", BigInteger),
    Column("queue", Text),
    Column("room_seconds", Integer),
    Column("cancelled_by", Text),
    Column("not_counted", Text),
    # Why it has been set aside as damaged.
    Column("quarantine", Text),
    # How many of its two entries the ledger's job has made. Null for none.
    Column("in_ledger", Integer),
    # While it waits to be packed, RUMMY_PACK_SECONDS run from this. At first, the time of its end.
    Column("pack_from", BigInteger),
    # See `encryption.py`.
    Column("protected_head", Text),
    # Caches of the log.
    Column("game", Text, nullable=False),
    Column("rated", Boolean),
    Column("status", Text, nullable=False),
    Column("seq", Integer, nullable=False),
    Column("snapshot", Text),
    # The sweep looks at the match no later than this. Tables of bots alone queue apart.
    Column("due_at", BigInteger),
    Column("bots_only", Boolean, nullable=False),
    # `clock`, `bot` or null. It only orders the sweep.
    Column("due_for", Text),
    # Each player's latest nudge, so that one lost on the way can be found again.
    Column("nudges", Text, nullable=False),
    Index("matches_by_age", "created_at", "id"),
    Index("matches_by_pool", "pool", "created_at", "id"),
    Index("lobby", "pool", "created_at", "id", postgresql_where=_PUBLIC, sqlite_where=_PUBLIC),
    Index(
        "lobby_by_status",
        "pool",
        "status",
        "created_at",
        "id",
        postgresql_where=_PUBLIC,
        sqlite_where=_PUBLIC,
    ),
    Index("matches_due", "bots_only", "due_at", postgresql_where=_DUE, sqlite_where=_DUE),
    Index("matches_to_pack", "pack_from", postgresql_where=_TO_PACK, sqlite_where=_TO_PACK),
    Index("matches_quarantined", "id", postgresql_where=QUARANTINED, sqlite_where=QUARANTINED),
    Index(
        "matches_not_in_ledger",
        "created_at",
        postgresql_where=NOT_IN_LEDGER,
        sqlite_where=NOT_IN_LEDGER,
    ),
    Index(
        "matches_ending_not_in_ledger",
        "created_at",
        postgresql_where=ENDING_NOT_IN_LEDGER,
        sqlite_where=ENDING_NOT_IN_LEDGER,
    ),
)

# See `pack_format.py`. Triggers refuse to update or delete a row of this table.
packs = Table(
    "packs",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("first_seq", Integer, primary_key=True, autoincrement=False),
    Column("last_seq", Integer, nullable=False),
    Column("format", Integer, nullable=False),
    Column("hash", LargeBinary, nullable=False),
    Column("data", LargeBinary, nullable=False),
)

# What is known of a seat beyond who sits in it. A missing row reads as all nulls.
seats = Table(
    "seats",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("kept_for", Text),
    Column("declined_by", Text),
    Column("removed", Text),
    Column("seen_at", BigInteger),
    Column("resigned_by", Text),
)

# Whose match is whose: its creator, its players, and those for whom a seat is kept.
members = Table(
    "members",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    # A seat is kept for them, and they do not sit in it.
    Column("is_offer", Boolean),
    Index("members_by_age", "player_id", "created_at", "match_id"),
    Index("members_by_end", "player_id", "ended_at"),
)
NOT_ENDED = 2**62
"""`ended_at` until the match ends, so that "open, or ended lately" is one range of an index."""
