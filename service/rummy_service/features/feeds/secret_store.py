"""The only place where webhook secrets are read or written."""

import logging
import re
import secrets
from base64 import b64encode
from collections.abc import Iterator

from sqlalchemy import Connection, bindparam, select

from rummy_service.features.feeds.tables import webhook_secrets
from rummy_service.platform.db.clock import settled_time
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.identity import new_id
from rummy_service.platform.keys import protection
from rummy_service.platform.keys.cipher import NotAuthentic

logger = logging.getLogger(__name__)

_EXPIRES_AT = webhook_secrets.c.expires_at
_IN_USE = select(webhook_secrets.c.id, webhook_secrets.c.secret).where(
    webhook_secrets.c.app_id == bindparam("app"), _EXPIRES_AT.is_(None) | (Now() < _EXPIRES_AT)
)


def issue(tx: Connection, app: str, overlap_ms: int = 0) -> str:
    """A new secret, as receivers' libraries take it. Earlier ones sign for `overlap_ms` at most."""
    key, until = secrets.token_bytes(32), Now() + overlap_ms
    earlier = webhook_secrets.c.app_id == app, _EXPIRES_AT.is_(None) | (until < _EXPIRES_AT)
    tx.execute(webhook_secrets.update().where(*earlier).values(expires_at=until))
    row = {"app_id": app, "id": (id_ := new_id()), "secret": _to_store(tx, app, id_, key)}
    tx.execute(webhook_secrets.insert().values(row))
    return f"whsec_{b64encode(key).decode()}"


def keys(db: Reader, app: str) -> list[bytes]:
    """All with which the app's webhooks are now signed."""
    found = [_opened(db, app, *row) for row in rows(db, _IN_USE, {"app": app})]
    if None in found:
        logger.error("a webhook secret of app %s is not authentic, and signs nothing", app)
    return [key for key in found if key]


def convert(db: Database, prefix: str) -> Iterator[bool]:
    """For each secret that was not under the first data key, whether it was authentic."""
    data_keys = protection.of(db)
    for app, id_, stored in db.read(select(*webhook_secrets.c["app_id", "id", "secret"])):
        its_row = webhook_secrets.c.app_id == app, webhook_secrets.c.id == id_
        if data_keys.is_lost(stored):
            with db.transaction() as tx:
                protection.set_aside(tx, app, f"webhook secret {id_}", stored)
                tx.execute(webhook_secrets.delete().where(*its_row))
        elif not str(stored).startswith(prefix):
            is_plain = data_keys.accepts_plain and re.fullmatch("[0-9a-f]{64}", str(stored))
            if key := bytes.fromhex(stored) if is_plain else _opened(db, app, id_, stored):
                with db.transaction() as tx:
                    secret = _to_store(tx, app, id_, key)
                    tx.execute(webhook_secrets.update().where(*its_row).values(secret=secret))
            yield bool(key)


def delete(tx: Connection, app: str) -> None:
    tx.execute(webhook_secrets.delete().where(webhook_secrets.c.app_id == app))


def purge(db: Database) -> None:
    expired = settled_time(db) >= _EXPIRES_AT
    if db.read(select(webhook_secrets.c.id).where(expired).limit(1)):
        with db.transaction() as tx:
            tx.execute(webhook_secrets.delete().where(expired))


def _to_store(tx: Connection, app: str, id_: str, key: bytes) -> str:
    return protection.of(tx).cipher.encrypt(key, ("webhook secret", app, id_))


def _opened(db: Reader, app: str, id_: str, stored: str) -> bytes | None:
    try:
        return protection.of(db).decrypt(db, stored, ("webhook secret", app, id_))
    except NotAuthentic:
        return None
