"""Locking one match for work that must not wait long: nobody asked for it, or others queue."""

from sqlalchemy import Connection, bindparam, func, select

from rummy_service.db.tables.matches import matches

_TRY_LOCK = (
    select(matches.c.id)
    .where(matches.c.id == bindparam("match"))
    .with_for_update(key_share=True, skip_locked=True)
)
_LIMIT_WAIT = select(func.set_config("lock_timeout", bindparam("ms"), True))


def try_lock(tx: Connection, match_id: str) -> bool:
    """False if somebody else holds the match, or there is none."""
    return tx.scalar(_TRY_LOCK, {"match": match_id}) is not None


def limit_wait(tx: Connection, ms: int) -> None:
    """A longer wait for a lock in this transaction raises `Locked`. SQLite has no row locks."""
    if tx.dialect.name == "postgresql":
        tx.execute(_LIMIT_WAIT, {"ms": str(ms)})
