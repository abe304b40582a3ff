"""This process's private key, which is never in the database, and the keys that it trusts."""

import os
import re
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import select

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.db.sql import Now
from rummy_service.platform.db.tables import signing_keys
from rummy_service.platform.keys.signing import SigningKey, key_id
from rummy_service.settings import SettingError, Settings, read_signing_key

KEY_FILE = "signing.key"

_PUBLIC_KEY = re.compile(r"[0-9a-f]{64}")
_KEYS = signing_keys.c
_LISTED = select(_KEYS.id, _KEYS.public_key, _KEYS.revoked_at).order_by(_KEYS.created_at, _KEYS.id)


class ListedKey(NamedTuple):
    id: str
    public_key: str
    revoked_at: int | None

    @property
    def is_genuine(self) -> bool:
        """An id is made from its key, so no other key can stand under it."""
        key = self.public_key
        return isinstance(key, str) and bool(_PUBLIC_KEY.fullmatch(key)) and key_id(key) == self.id

    def to_json(self) -> Json:
        revoked_at = self.revoked_at and write_time(self.revoked_at)
        return {"id": self.id, "public_key": self.public_key, "revoked_at": revoked_at}


class Keyring:
    def __init__(self, settings: Settings, db: Database) -> None:
        self._key = machine_key(settings)
        self._settings, self._db = settings, db
        self._recorded = False

    def key(self) -> SigningKey:
        """The key, once `/v1/keys` on every machine is sure to list it."""
        if not self._recorded:
            self.check_not_revoked()
            _record(self._db, self._key)
            self._recorded = True
        return self._key

    def check_not_revoked(self) -> None:
        if any(key.id == self._key.id and key.revoked_at for key in listed_keys(self._db)):
            raise SettingError(
                f"The signing key {self._key.id} has been revoked; set a new RUMMY_SIGNING_KEY, "
                f"or move {KEY_FILE} out of RUMMY_DATA_DIR."
            )

    def remember(self) -> None:
        """Leaves the public half on this machine, for the next key to trust."""
        keep_file(_remembered(self._settings, self._key.id), self._key.public_key)

    def trusted(self) -> dict[str, str]:
        return trusted_keys(self._settings) | {self._key.id: self._key.public_key}


def own_key(settings: Settings) -> SigningKey | None:
    """This machine's key, if it has one. None is made, and nothing is recorded."""
    has_one = settings.signing_key or os.access(settings.data_dir / KEY_FILE, os.R_OK)
    return machine_key(settings) if has_one else None


def key_in(path: Path) -> SigningKey:
    """Makes the file if there is none."""
    if not path.exists():
        _make_key(path)
    return SigningKey(read_signing_key(str(path), path.read_text("utf-8-sig", "replace").strip()))


def machine_key(settings: Settings) -> SigningKey:
    """Made if there is none, but not recorded."""
    path = settings.data_dir / KEY_FILE
    try:
        return SigningKey(settings.signing_key) if settings.signing_key else key_in(path)
    except OSError as error:
        raise SettingError(
            f"RUMMY_DATA_DIR: cannot use {path} ({error.strerror}); "
            "name a writable folder, or set RUMMY_SIGNING_KEY."
        ) from error


def trusted_keys(settings: Settings) -> dict[str, str]:
    """By id: those that this machine has signed with, and those of RUMMY_TRUSTED_KEYS."""
    keys = list(settings.trusted_keys)
    with suppress(OSError):
        for path in settings.data_dir.glob(_remembered(settings, "*").name):
            keys += _PUBLIC_KEY.findall(path.read_text("ascii", "replace"))
    return {key_id(key): key for key in keys}


def listed_keys(db: Reader) -> list[ListedKey]:
    """Oldest first. They are kept for ever, so that old receipts can still be checked."""
    return [key for key in stored_keys(db) if key.is_genuine]


def stored_keys(db: Reader) -> list[ListedKey]:
    return [ListedKey(*row) for row in rows(db, _LISTED)]


def public_keys(db: Reader) -> dict[str, str]:
    return {key.id: key.public_key for key in listed_keys(db)}


def revoke(settings: Settings, db: Database, revoked: str) -> None:
    unrevoked = signing_keys.update().where(_KEYS.id == revoked, _KEYS.revoked_at.is_(None))
    with db.transaction() as tx:
        tx.execute(unrevoked.values(revoked_at=Now()))
    with suppress(OSError):
        _remembered(settings, revoked).unlink()


def keep_file(path: Path, text: str) -> None:
    """In one step, if its folder exists and can be written: a machine need have no disk."""
    draft = path.with_name(f".{secrets.token_hex(8)}")
    with suppress(OSError):
        try:
            draft.touch(mode=0o600)
            draft.write_text(text + "\n")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


def _remembered(settings: Settings, key: str) -> Path:
    return settings.data_dir / f"signing-{key}.pub"


def _record(db: Database, key: SigningKey) -> None:
    if key.id not in public_keys(db):
        row = {"id": key.id, "public_key": key.public_key, "created_at": Now()}
        with suppress(Duplicate), db.transaction() as tx:
            tx.execute(signing_keys.insert().values(row))


def _make_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # A temporary file has mode 0600, and a link never replaces: one worker's key wins, whole.
    with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
        draft.write(secrets.token_hex(32) + "\n")
        draft.flush()
        os.fsync(draft.fileno())
        with suppress(FileExistsError):
            path.hardlink_to(draft.name)
