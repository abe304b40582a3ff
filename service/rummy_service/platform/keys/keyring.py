"""The key that this process signs with, the keys that it trusts, and those that are listed."""

import re
from collections.abc import Sequence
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
from rummy_service.platform.keys import key_files
from rummy_service.platform.keys.protection import NO_KEY, MissingKey
from rummy_service.platform.keys.signing import SigningKey, key_id
from rummy_service.settings import SettingError, Settings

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
        self._settings, self._db = settings, db
        self._held: list[SigningKey] = []
        self._recorded = False

    def own(self) -> SigningKey:
        """The key that signs, which may not be listed yet."""
        if not self._keys():
            raise MissingKey(NO_KEY)
        return self._held[0]

    def key(self) -> SigningKey:
        """The key, once `/v1/keys` on every machine is sure to list it."""
        if not self._recorded:
            self.check_not_revoked()
            _record(self._db, self.own())
            self._recorded = True
        return self._held[0]

    def check_not_revoked(self) -> None:
        revoked = {key.id for key in listed_keys(self._db) if key.revoked_at}
        if self._keys() and (own := self._held[0].id) in revoked:
            raise SettingError(
                f"The signing key {own} has been revoked; put the key that replaced it first in "
                f"RUMMY_SIGNING_KEY, or in {key_files.KEY_FILE}."
            )

    def remember(self) -> None:
        """Leaves the public half on this machine, for the next key to trust."""
        own = self.own()
        key_files.keep_file(_remembered(self._settings, own.id), own.public_key)

    def trusted(self) -> dict[str, str]:
        return _trusted(self._settings, self._keys())

    def _keys(self) -> list[SigningKey]:
        """A first start makes its key only once it has seen the database."""
        self._held = self._held or own_keys(self._settings)
        return self._held


def own_keys(settings: Settings) -> list[SigningKey]:
    """None is made, and nothing is recorded."""
    return list(map(SigningKey, key_files.held_keys(settings)))


def own_key(settings: Settings) -> SigningKey | None:
    return next(iter(own_keys(settings)), None)


def key_in(path: Path) -> SigningKey:
    """Makes the file if there is none."""
    if not path.exists():
        key_files.make_key_file(path)
    return SigningKey(key_files.keys_in(path)[0])


def trusted_keys(settings: Settings) -> dict[str, str]:
    """By id: those that this machine holds or has signed with, and those of RUMMY_TRUSTED_KEYS."""
    return _trusted(settings, own_keys(settings))


def _trusted(settings: Settings, held: Sequence[SigningKey]) -> dict[str, str]:
    keys = [*settings.trusted_keys, *(key.public_key for key in held)]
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


def _remembered(settings: Settings, key: str) -> Path:
    return settings.data_dir / f"signing-{key}.pub"


def _record(db: Database, key: SigningKey) -> None:
    if key.id not in public_keys(db):
        row = {"id": key.id, "public_key": key.public_key, "created_at": Now()}
        with suppress(Duplicate), db.transaction() as tx:
            tx.execute(signing_keys.insert().values(row))
