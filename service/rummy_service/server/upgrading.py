"""Bringing a database up to this release: its tables, its key, and its plain rows."""

from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection, inspect, text

from rummy_service.features import installed
from rummy_service.platform.db import home, migrate
from rummy_service.platform.keys import key_files, keyring, protection
from rummy_service.service import Service
from rummy_service.settings import SettingError

_UNLISTED = (
    "The upgrade encrypts what is stored under the service's signing key, and this machine has "
    f"none that the database lists. Set RUMMY_SIGNING_KEY to it, or copy its {key_files.KEY_FILE} "
    "into RUMMY_DATA_DIR. If it was not kept, run `rummy recover --lost-key`, which loses nothing "
    "that is not encrypted yet."
)


def upgrade(
    service: Service, *, serving: bool = False, on_wait: Callable[[], None] = lambda: None
) -> None:
    """Without a key that it needs, this changes nothing.

    A key is generated only where it is sure to be found again: beside a SQLite file, or by the
    process that goes on `serving` with it.
    """
    db, settings, keys = service.db, service.settings, protection.of(service.db)
    may_generate = serving or settings.database_url.startswith("sqlite:")
    with keys.converting():
        migrate.upgrade(db, on_wait, partial(_settle_key, service, may_generate))
        keys.prepare()
        if keys.accepts_plain:
            for hook in filter(None, (feature.on_upgrade for feature in installed())):
                hook(service)
    home.settle_if_new(db)


def _settle_key(service: Service, may_generate: bool, tx: Connection) -> None:
    """The tables may be those of any release, or none."""
    settings, tables = service.settings, inspect(tx).get_table_names()
    is_protected = "data_protection" in tables and protection.of(service.db).check(tx)
    if "signing_keys" in tables and not (is_protected or settings.data_keys):
        listed = tx.execute(text("SELECT * FROM signing_keys")).mappings().all()
        held = {key.id for key in keyring.own_keys(settings)}
        if listed and not any(key["id"] in held and not key.get("revoked_at") for key in listed):
            raise SettingError(_UNLISTED)
        if not (held or may_generate) and tx.scalar(text("SELECT 1 FROM tokens LIMIT 1")):
            raise SettingError(protection.NO_KEY)
    if may_generate:
        key_files.generate_key(settings)
