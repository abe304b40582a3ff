"""Players and tokens."""

from sqlalchemy import BigInteger, Boolean, Column, Index, LargeBinary, Table, Text

from rummy_service.db.tables.base import metadata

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
