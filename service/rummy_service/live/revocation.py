"""No wait outlives its token, whichever process rotates, revokes or erases it."""

import threading
import time
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from sqlalchemy import bindparam, select

from rummy_service.db.database import Database
from rummy_service.db.tables.accounts import tokens
from rummy_service.pubsub.hub import Waiter
from rummy_service.service import Service

_BATCH = 250
_KNOWN = select(tokens.c.hash).where(tokens.c.hash.in_(bindparam("hashes")))


class _Lookups:
    """One look-up at a time, for all who asked while the one before was under way."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._asked: dict[bytes, bool | None] = {}

    def is_known(self, db: Database, token_hash: bytes) -> bool:
        batch = self._asked
        batch.setdefault(token_hash, None)
        with self._lock:
            if batch[token_hash] is None:
                if batch is self._asked:
                    self._asked = {}
                hashes = list(batch)
                known = _known(db, hashes)
                batch.update({each: each in known for each in hashes})
        return bool(batch[token_hash])


_LOOKUPS: WeakKeyDictionary[Database, _Lookups] = WeakKeyDictionary()


def is_revoked(service: Service, waiter: Waiter) -> bool:
    """Ask this between reading news and sending it."""
    if waiter.token_hash is None:
        return False
    lookups = _LOOKUPS.get(service.db) or _LOOKUPS.setdefault(service.db, _Lookups())
    return not lookups.is_known(service.db, waiter.token_hash)


def _known(db: Database, hashes: Sequence[bytes | None]) -> set[bytes]:
    parts = (hashes[start : start + _BATCH] for start in range(0, len(hashes), _BATCH))
    return {found for part in parts for (found,) in db.read(_KNOWN, {"hashes": part})}


def dismiss_revoked(service: Service) -> None:
    """Ends the waits that have no news, in a few queries however many there are."""
    waiters = [waiter for waiter in service.hub.waiters() if waiter.token_hash]
    for start in range(0, len(waiters), _BATCH):
        batch = waiters[start : start + _BATCH]
        known = _known(service.db, [waiter.token_hash for waiter in batch])
        for waiter in batch:
            if waiter.token_hash not in known:
                waiter.dismiss()
        time.sleep(0.001)
