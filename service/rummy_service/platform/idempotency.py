"""Acting once for a request that may be sent again, whether or not it is about a match."""

import hmac
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from sqlalchemy import Connection, bindparam, select, tuple_

from rummy_core.refusals import Refusal
from rummy_service.platform.db.clock import settled_time
from rummy_service.platform.db.database import Database, Params
from rummy_service.platform.db.errors import Duplicate, Unavailable
from rummy_service.platform.db.sql import Now, insert_into
from rummy_service.platform.db.tables import idempotency_keys as keys
from rummy_service.platform.errors import KEY_REUSED
from rummy_service.platform.identity import IdempotencyKey

T = TypeVar("T")

KEPT_MS = 25 * 3600 * 1000
_PURGE_BATCH = 1000

INSERT_KEY = insert_into(keys, "key_")
_STORE = insert_into(keys, "key_", created_at=Now())
_THE_KEY = keys.c.player_id == bindparam("owner"), keys.c.key == bindparam("given")
_FIND = select(keys.c.fingerprint, keys.c.match_id, keys.c.seq).where(*_THE_KEY)
_FIND_IN_MATCH = _FIND.where(keys.c.match_id == bindparam("id"))
_TOUCH = keys.update().where(*_THE_KEY, keys.c.match_id == bindparam("id")).values(seq=keys.c.seq)
_OLD = (
    select(keys.c.player_id, keys.c.key)
    .where(keys.c.created_at < bindparam("before"))
    .order_by(keys.c.created_at)
    .limit(_PURGE_BATCH)
)

_OTHER_REQUEST = KEY_REUSED.template(
    "other_request", "This Idempotency-Key was used for another request; send a new key."
)


class Done(NamedTuple):
    """What the first attempt did."""

    id: str
    """Of the match, or whatever else it made or changed."""
    seq: int = 0
    """In a match, the first event that it wrote."""


def idempotent(
    db: Database,
    key: IdempotencyKey | None,
    act: Callable[[], T],
    recall: Callable[[Done], T],
    match_id: str | None = None,
) -> T:
    """Acts, or recalls the answer if this key already has. `act` stores the key as it commits.

    A first attempt pays for no look-up. A retry is either refused, since things have moved on,
    or collides with its own stored key; both roll back, and only then is the key looked up.
    A sharded database looks only in the shard of `match_id`, if the request names a match.
    """
    try:
        return act()
    except (Refusal, Duplicate):
        refused_by = db.last_server
        find = _FIND_IN_MATCH if match_id and db.shards.exist else _FIND
        found = key and db.read(find, {"owner": key.owner, "given": key.key, "id": match_id})
        if not (key and found):
            # The first attempt may have caused the refusal, and then been lost with its key.
            db.check_server(refused_by)
            raise
    # Only a sharded database can hold a key twice.
    fingerprint, *done = max(found, key=lambda row: row.fingerprint == key.fingerprint)
    if fingerprint != key.fingerprint:
        raise _OTHER_REQUEST()
    recalled = recall(Done(*done))
    # A commit that timed out waiting for a standby is visible, yet not safe to acknowledge. A
    # write of our own waits for the standby, and so for everything before it.
    with db.transaction() as tx:
        if not tx.execute(_TOUCH, {"owner": key.owner, "given": key.key, "id": done[0]}).rowcount:
            raise Unavailable("the first attempt has just been lost in a failover")
    return recalled


def id_for(key: IdempotencyKey) -> str:
    """For what a request makes, so that a retry meets its first attempt on the same shard."""
    return hmac.digest(key.key.encode(), key.owner.encode(), "sha256")[:8].hex()


def store_key(tx: Connection, key: IdempotencyKey | None, done: Done) -> None:
    if key:
        tx.execute(_STORE, key_params(key, done))


def key_params(key: IdempotencyKey, done: Done) -> Params:
    """For `INSERT_KEY`, but for `key_created_at`."""
    return {
        "key_player_id": key.owner,
        "key_key": key.key,
        "key_fingerprint": key.fingerprint,
        "key_match_id": done.id,
        "key_seq": done.seq,
    }


def purge(db: Database) -> bool:
    """Drops some expired keys. True if there may be more."""
    before = settled_time(db) - KEPT_MS
    if old := [tuple(row) for row in db.read(_OLD, {"before": before})]:
        expired = tuple_(keys.c.player_id, keys.c.key).in_(old), keys.c.created_at < before
        with db.transaction() as tx:
            tx.execute(keys.delete().where(*expired))
    return len(old) == _PURGE_BATCH
