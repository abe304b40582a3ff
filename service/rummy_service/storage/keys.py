"""Public signing keys, kept for ever so that old receipts can still be checked."""

from contextlib import suppress

from sqlalchemy import select

from rummy_service.storage.database import Database, Duplicate, Reader
from rummy_service.storage.statements import Now, Statement, insert_into
from rummy_service.storage.tables import signing_keys

_RECORD = Statement(insert_into(signing_keys, created_at=Now()))
_ALL = Statement(
    select(signing_keys.c.id, signing_keys.c.public_key).order_by(
        signing_keys.c.created_at, signing_keys.c.id
    )
)


def record(db: Database, key_id: str, public_key: str) -> None:
    if key_id not in public_keys(db):
        with suppress(Duplicate), db.transaction() as tx:
            tx.run(_RECORD, {"id": key_id, "public_key": public_key})


def public_keys(db: Reader) -> dict[str, str]:
    """By id, oldest first."""
    return dict(db.rows(_ALL, {}))
