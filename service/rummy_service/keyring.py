"""The private key of this process. It lives outside the database; its public half lives inside."""

import secrets
import tempfile
from contextlib import suppress
from os import fsync
from pathlib import Path

from sqlalchemy import select

from rummy_service.db.database import Database
from rummy_service.db.errors import Duplicate
from rummy_service.db.sql import Now
from rummy_service.db.tables.service import signing_keys
from rummy_service.settings import SettingError, Settings, read_signing_key
from rummy_service.signing import SigningKey

KEY_FILE = "signing.key"


class Keyring:
    def __init__(self, settings: Settings, db: Database) -> None:
        self._key = SigningKey(settings.signing_key or _key_from(settings.data_dir / KEY_FILE))
        self._db = db
        self._recorded = False

    def key(self) -> SigningKey:
        """The key, once `/v1/keys` on every machine is sure to list it."""
        if not self._recorded:
            _record(self._db, self._key)
            self._recorded = True
        return self._key


def public_keys(db: Database) -> dict[str, str]:
    """By id, oldest first. They are kept for ever, so that old receipts can still be checked."""
    keys = signing_keys.c
    found = db.read(select(keys.id, keys.public_key).order_by(keys.created_at, keys.id))
    return {row.id: row.public_key for row in found}


def _record(db: Database, key: SigningKey) -> None:
    if key.id not in public_keys(db):
        row = {"id": key.id, "public_key": key.public_key, "created_at": Now()}
        with suppress(Duplicate), db.transaction() as tx:
            tx.execute(signing_keys.insert().values(row))


def _key_from(path: Path) -> bytes:
    try:
        if not path.exists():
            _make_key(path)
        return read_signing_key(str(path), path.read_text("utf-8-sig", "replace").strip())
    except OSError as error:
        raise SettingError(
            f"RUMMY_DATA_DIR: cannot use {path} ({error.strerror}); "
            "name a writable folder, or set RUMMY_SIGNING_KEY."
        ) from error


def _make_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file has mode 0600, and a link never replaces: one worker's key wins, whole.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_hex(32) + "\n")
        draft.flush()
        fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)
