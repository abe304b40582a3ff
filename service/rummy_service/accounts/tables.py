"""Apps, players, and their tokens, link codes and blocks."""

from sqlalchemy import BigInteger, Boolean, Column, Index, LargeBinary, Table, Text, text

from rummy_service.platform.db.tables import metadata

_OF_AN_APP, _HASHED = text("app_id IS NOT NULL"), text("ban_hash IS NOT NULL")

apps = Table(
    "apps",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("revoked_at", BigInteger),
    Column("managed", Boolean),
    Column("ban_salt", Text),
)

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created_at", BigInteger, nullable=False),
    Column("app_id", Text),
    # The app's own id for the player. Null once the player has been erased.
    Column("external_id", Text),
    # Erased or banned: no token of theirs works, and they get no other.
    Column("revoked_at", BigInteger),
    Column("erased_at", BigInteger),
    Column("program", Boolean),
    # `app` or `operator`.
    Column("banned_by", Text),
    Column("ban_reason", Text),
    # All that is left of the `external_id` of a player who was banned, and then erased.
    Column("ban_hash", Text),
    Index("players_by_ban", "ban_hash", postgresql_where=_HASHED, sqlite_where=_HASHED),
    # Here and below, see `accounts/tags.py`.
    Column("tag", Text),
    Index(
        "players_by_external_id",
        "app_id",
        "external_id",
        unique=True,
        postgresql_where=_OF_AN_APP,
        sqlite_where=_OF_AN_APP,
    ),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", LargeBinary, primary_key=True),
    Column("holder", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("label", Text),
    # A rotated token that has not been used yet. Its first use retires the one that it replaces.
    Column("fresh", Boolean, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    # Shared by a token and those that replace it.
    Column("device", Text, nullable=False),
    Column("tag", Text),
    Index("tokens_by_holder", "holder"),
)

# A player's latest code. It counts only while the token that made it is in `tokens`.
link_codes = Table(
    "link_codes",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("hash", LargeBinary, nullable=False),
    Column("token_hash", LargeBinary, nullable=False),
    Column("expires_at", BigInteger, nullable=False),
    # Once it has been used: a hash of the request's idempotency key, and the device that it made.
    Column("used_with", Text),
    Column("device", Text),
    Column("tag", Text),
    Index("link_codes_by_hash", "hash", unique=True),
)

recovery_codes = Table(
    "recovery_codes",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("hash", LargeBinary, nullable=False),
    Column("tag", Text),
    Index("recovery_codes_by_hash", "hash", unique=True),
)

blocks = Table(
    "blocks",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("blocked_id", Text, primary_key=True),
    Column("created_at", BigInteger, nullable=False),
)
