"""The only place where webhook secrets are read or written."""

import secrets
from base64 import b64encode

from sqlalchemy import Connection, bindparam, select

from rummy_service.db.database import Database, Reader, rows
from rummy_service.db.sql import Now
from rummy_service.db.tables.webhooks import webhook_secrets
from rummy_service.identity import new_id

_EXPIRES_AT = webhook_secrets.c.expires_at
_IN_USE = select(webhook_secrets.c.secret).where(
    webhook_secrets.c.app_id == bindparam("app"), _EXPIRES_AT.is_(None) | (Now() < _EXPIRES_AT)
)


def issue(tx: Connection, app: str, overlap_ms: int = 0) -> str:
    """A new secret, as receivers' libraries take it. Earlier ones sign for `overlap_ms` at most."""
    key, until = secrets.token_bytes(32), Now() + overlap_ms
    earlier = webhook_secrets.c.app_id == app, _EXPIRES_AT.is_(None) | (until < _EXPIRES_AT)
    tx.execute(webhook_secrets.update().where(*earlier).values(expires_at=until))
    tx.execute(webhook_secrets.insert().values(app_id=app, id=new_id(), secret=key.hex()))
    return f"whsec_{b64encode(key).decode()}"


def keys(db: Reader, app: str) -> list[bytes]:
    """All with which the app's webhooks are now signed."""
    return [bytes.fromhex(secret) for (secret,) in rows(db, _IN_USE, {"app": app})]


def delete(tx: Connection, app: str) -> None:
    tx.execute(webhook_secrets.delete().where(webhook_secrets.c.app_id == app))


def purge(db: Database) -> None:
    expired = Now() >= _EXPIRES_AT
    if db.read(select(webhook_secrets.c.id).where(expired).limit(1)):
        with db.transaction() as tx:
            tx.execute(webhook_secrets.delete().where(expired))
