"""Idempotency keys. One is written with the change that it guards, in `matches.save`."""

from typing import NamedTuple

from sqlalchemy import bindparam, literal_column, select, tuple_

from rummy_service.storage.database import Database, Reader
from rummy_service.storage.statements import Now, Statement
from rummy_service.storage.tables import idempotency_keys as keys
from rummy_service.storage.tables import tokens

KEPT_MS = 25 * 3600 * 1000
_PURGED_AT_ONCE = 1000


class Retry(NamedTuple):
    key: str
    fingerprint: bytes
    """Of the path and the body, to tell a retry from another request under the same key."""


class Done(NamedTuple):
    fingerprint: bytes
    match_id: str
    seq: int
    """The first event that the request wrote."""


_FIND = Statement(
    select(keys.c.fingerprint, keys.c.match_id, keys.c.seq)
    .join_from(tokens, keys, keys.c.player_id == tokens.c.holder)
    .where(tokens.c.hash == bindparam("token_hash"), keys.c.key == bindparam("key"))
)
_OLD = keys.alias("old")
_PURGE = Statement(
    keys.delete().where(
        tuple_(keys.c.player_id, keys.c.key).in_(
            select(_OLD.c.player_id, _OLD.c.key)
            .where(_OLD.c.created_at < Now() - KEPT_MS)
            .order_by(_OLD.c.created_at)
            .limit(literal_column(str(_PURGED_AT_ONCE)))
            .with_for_update(skip_locked=True)
        )
    )
)


def find(db: Reader, token_hash: bytes, key: str) -> Done | None:
    rows = db.rows(_FIND, {"token_hash": token_hash, "key": key})
    return Done(*rows[0]) if rows else None


def purge(db: Database) -> bool:
    """Drops some keys that have had their day. True if there may be more."""
    with db.transaction() as tx:
        return tx.run(_PURGE, {}) == _PURGED_AT_ONCE
