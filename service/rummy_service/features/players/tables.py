"""How finished matches came out. A job copies these rows from the log."""

from sqlalchemy import BigInteger, Boolean, Column, Index, Integer, Table, Text

from rummy_service.platform.db.tables import metadata

results = Table(
    "results",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("player_id", Text),
    Column("bot", Text),
    Column("score", Integer, nullable=False),
    Column("won", Boolean, nullable=False),
    Column("resigned_by", Text),
    Column("reason", Text, nullable=False),
    Column("ended_at", BigInteger, nullable=False),
    Column("voided", Boolean),
    Index("results_by_player", "player_id", "game", "ended_at"),
)


COUNTS = ("played", "won", "resigned", "hands", "hands_won", "points", "gins", "undercuts")

# Each player's totals. `against` is `people`, or `bots` if one was dealt in.
records = Table(
    "records",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("against", Text, primary_key=True),
    *(Column(name, BigInteger, nullable=False) for name in COUNTS),
)
