"""Each row that lets somebody sign in has a tag that SQL alone cannot make."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Table

from rummy_service.accounts.tables import link_codes, players, recovery_codes, tokens
from rummy_service.platform.db.database import Reader
from rummy_service.platform.keys import protection
from rummy_service.platform.keys.cipher import Context

Values = Mapping[Any, Any]


class Tagged(NamedTuple):
    table: Table
    columns: tuple[str, ...]
    """Those that the tag covers. Stored tags depend on them, so they may never change."""

    def tag(self, db: Reader, row: Values) -> str:
        return protection.of(db).cipher.tag(self._context(row))

    def is_authentic(self, db: Reader, row: Values) -> bool:
        return protection.of(db).vouches(db, row["tag"], self._context(row))

    def _context(self, row: Values) -> Context:
        return self.table.name, *[row[name] for name in self.columns]


TOKENS = Tagged(tokens, ("hash", "holder", "role"))
LINK_CODES = Tagged(link_codes, ("player_id", "hash", "token_hash", "expires_at"))
RECOVERY_CODES = Tagged(recovery_codes, ("player_id", "hash"))
PLAYERS = Tagged(players, ("id", "app_id", "external_id"))
"""Only an app's players have a tag. A guest's row signs nobody in."""

ALL = (TOKENS, LINK_CODES, RECOVERY_CODES, PLAYERS)
"""What a change of key must tag again."""
