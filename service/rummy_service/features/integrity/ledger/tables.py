"""The public ledger."""

from sqlalchemy import Column, Integer, LargeBinary, Table, Text

from rummy_service.platform.db.tables import metadata

# The row with the highest number is the current ledger. The last three columns are each signed.
ledgers = Table(
    "ledgers",
    metadata,
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("origin", Text, nullable=False),
    Column("start", Text, nullable=False),
    Column("head", Text, nullable=False),
    Column("checkpoint", Text, nullable=False),
)

# Level -1 holds the entry bundles. The last tile of each level grows until it is full.
ledger_tiles = Table(
    "ledger_tiles",
    metadata,
    Column("ledger", Integer, primary_key=True, autoincrement=False),
    Column("level", Integer, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("data", LargeBinary, nullable=False),
)

ledger_index = Table(
    "ledger_index",
    metadata,
    Column("node", Integer, primary_key=True, autoincrement=False),
    Column("data", LargeBinary, nullable=False),
)
