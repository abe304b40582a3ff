"""Ratings and their changes. A rating or a deviation is in thousandths of a point."""

from sqlalchemy import BigInteger, Column, Index, Integer, Table, Text, text

from rummy_service.platform.db.tables import metadata

LISTED = text("points IS NOT NULL")


def _counters() -> list[Column[int]]:
    """The rest of a `Rating`."""
    names = "unproven", "from_newcomers", "voids"
    return [Column(name, Integer, nullable=False, server_default="0") for name in names]


# `pool` is an app's id, or empty for guests.
ratings = Table(
    "ratings",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("rating", Integer, nullable=False),
    Column("deviation", Integer, nullable=False),
    Column("matches", Integer, nullable=False),
    Column("played_at", BigInteger, nullable=False),
    # The rating in whole points while the player is on the leaderboard, and otherwise null.
    Column("points", Integer),
    *_counters(),
    Index(
        "leaderboard",
        "pool",
        "game",
        "points",
        "player_id",
        postgresql_where=LISTED,
        sqlite_where=LISTED,
    ),
    Index("leaderboard_by_activity", "played_at", postgresql_where=LISTED, sqlite_where=LISTED),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("match_id", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("model", Integer, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("deviation", Integer, nullable=False),
    # In thousandths.
    Column("weight", Integer, nullable=False),
    # What went in: every seat's player, place, rating and play, as JSON.
    Column("entrants", Text, nullable=False),
    *_counters(),
    # `match`, or `void` for the change that takes one back.
    Column("kind", Text, nullable=False, server_default="match"),
    # Joined by commas.
    Column("reduced_by", Text, nullable=False, server_default=text("''")),
    Index("rating_changes_by_match", "player_id", "match_id", "kind", unique=True),
)

# How many listed players have each rating, so that a rank is a sum of a few hundred rows.
rating_counts = Table(
    "rating_counts",
    metadata,
    Column("pool", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("points", Integer, primary_key=True, autoincrement=False),
    Column("players", Integer, nullable=False),
)
