"""Each match's recent emotes. They are no part of its log."""

from sqlalchemy import BigInteger, Column, Index, Table, Text

from rummy_service.platform.db.tables import metadata

emotes = Table(
    "emotes",
    metadata,
    Column("match_id", Text, primary_key=True),
    # The id of the last one. An id is a time, so ids go on rising after the row has been purged.
    Column("latest", BigInteger, nullable=False),
    # JSON: a list of `Emote`s.
    Column("recent", Text, nullable=False),
    Index("emotes_by_age", "latest"),
)
