"""Waiting for one match's lock without holding up the others."""

from weakref import WeakValueDictionary

from sqlalchemy import Connection, bindparam, select

from rummy_service.matches.store.tables import matches
from rummy_service.platform.concurrency.fairness import FairSemaphore
from rummy_service.service import Service

_TRY_LOCK = (
    select(matches.c.id)
    .where(matches.c.id == bindparam("match"))
    .with_for_update(key_share=True, skip_locked=True)
)

_QUEUES: WeakValueDictionary[tuple[Service, str], FairSemaphore] = WeakValueDictionary()


def queue_for(service: Service, match_id: str) -> FairSemaphore:
    """Requests wait here for a match, so that a held lock costs the pool one connection at most."""
    return _QUEUES.setdefault((service, match_id), FairSemaphore(1, service.settings.lock_seconds))


def try_lock(tx: Connection, match_id: str) -> bool:
    """False if somebody else holds the match, or there is none."""
    return tx.scalar(_TRY_LOCK, {"match": match_id}) is not None


def limit_wait(tx: Connection, ms: int) -> None:
    """A longer wait for a lock in this transaction raises `Locked`. SQLite has no row locks."""
    if tx.dialect.name == "postgresql":
        tx.exec_driver_sql(f"SET LOCAL lock_timeout = {ms:d}")
