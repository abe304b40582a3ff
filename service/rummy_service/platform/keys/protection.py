"""Whether a database is under data keys, which keys it needs, and whether a plain row still counts.

One row records this, under the key. Every process compares itself with it at start-up, before its
first write, and every few seconds.
"""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.db.tables import data_protection, schema_level
from rummy_service.platform.keys.cipher import Cipher, Context, NotAuthentic, key_id
from rummy_service.settings import SettingError

_OPTION = "rummy_protection"


class WrongKeys(SettingError, Unavailable):
    """This process cannot use this database. It stops a start, and gives a request a 503."""


class Record(NamedTuple):
    salt: str
    """Goes into every key, so a record that is made anew opens nothing from before."""
    key_ids: str
    """Of each key that a row may be under, with spaces between."""
    began_at: int
    complete: bool
    """No plain row remains, so any that appears is a forgery."""


_RECORD = select(*(data_protection.c[name] for name in Record._fields), data_protection.c.tag)
_SAMPLES = (
    text("SELECT protected_head FROM matches ORDER BY created_at DESC LIMIT 100"),
    text("SELECT tag FROM tokens LIMIT 100"),
    text("SELECT tag FROM players LIMIT 1"),
    text("SELECT NULL FROM webhook_secrets LIMIT 1"),
)
_LOST = (
    "The database has been under RUMMY_DATA_KEYS, but its row in data_protection has been {}; "
    "restore that row from the latest backup."
)


def attach(db: Database, keys: Sequence[bytes]) -> None:
    """To the engine, so that a transaction leads to it too."""
    protection = Protection(db, keys)
    db.engine.update_execution_options(**{_OPTION: protection})
    db.before_writing = protection.prepare if keys else None


def of(db: Reader) -> "Protection":
    found: Protection = db.engine.get_execution_options()[_OPTION]
    return found


class Protection:
    def __init__(self, db: Database, keys: Sequence[bytes]) -> None:
        self._db, self._keys = db, keys
        self._ids = [key_id(key) for key in keys]
        self._known: tuple[Record, Cipher] | None = None
        self._may_write = False

    @property
    def has_keys(self) -> bool:
        return bool(self._keys)

    @property
    def record(self) -> Record | None:
        """None without keys, and until the first write with them."""
        if self._keys and not self._known:
            self.check()
        return self._known[0] if self._known else None

    @property
    def cipher(self) -> Cipher | None:
        known = self._known or (self.record and self._known)
        return known[1] if known else None

    @property
    def accepts_plain(self) -> bool:
        record = self.record
        return not (record and record.complete)

    def is_recorded(self) -> bool:
        """Whether the database says that it is under data keys. This needs none."""
        return bool(self._db.read(_RECORD))

    def check(self) -> None:
        """Raises `WrongKeys`. It only reads."""
        self._read(self._db)

    def prepare(self) -> None:
        """Before a write under the first key, records that key."""
        if self._keys and not self._may_write:
            self.check()
            if not self._may_write:
                self._update(self._with_first_key)

    def finish(self) -> None:
        """Records that every row is under the first key."""
        self._update(lambda record: record._replace(key_ids=self._ids[0], complete=True))

    def decrypt(
        self, db: Reader, stored: object, context: Context, *, cache: bool = False
    ) -> bytes:
        """Raises `NotAuthentic`, or `WrongKeys` if it is this process that is at fault."""
        if cipher := self.cipher:
            with suppress(NotAuthentic):
                return (cipher.decrypt_cached if cache else cipher.decrypt)(stored, context)
        # Another process may have begun on a key a moment ago.
        self._read(db)
        raise NotAuthentic

    def tag(self, context: Context) -> str | None:
        cipher = self.cipher
        return cipher.tag(context) if cipher else None

    def vouches(self, db: Reader, tag: object, context: Context) -> bool:
        if tag is None:
            return self.accepts_plain
        try:
            self.decrypt(db, tag, context, cache=True)
        except NotAuthentic:
            return False
        return True

    def _read(self, db: Reader) -> Record | None:
        earlier = self._known[0] if self._known else None
        found = rows(db, _RECORD)
        if not found:
            if earlier:
                raise WrongKeys(_LOST.format("deleted"))
            return None
        record = Record(*found[0][:-1])
        cipher = self._verified(record, found[0].tag)
        if earlier and (record.salt != earlier.salt or record.complete < earlier.complete):
            raise WrongKeys(_LOST.format("replaced by another"))
        # A slow read must not undo what a later one has found.
        if not (self._known and record.complete < self._known[0].complete):
            self._known = record, cipher
            self._may_write = self._ids[0] in record.key_ids.split()
        return record

    def _verified(self, record: Record, tag: object) -> Cipher:
        if not self._keys:
            raise WrongKeys("The database is encrypted; set RUMMY_DATA_KEYS to its keys.")
        needed = set(str(record.key_ids).split())
        if needed.isdisjoint(self._ids):
            raise WrongKeys("RUMMY_DATA_KEYS holds no key that this database is encrypted under.")
        if not needed.issubset(self._ids):
            raise WrongKeys(
                "RUMMY_DATA_KEYS lacks a key that some rows are under; keep every key in it until "
                "`rummy db protect` has finished."
            )
        known = self._known
        is_same = known and known[0].salt == record.salt
        cipher = known[1] if known and is_same else Cipher(self._keys, str(record.salt))
        try:
            cipher.decrypt(tag, ("record", *record))
        except NotAuthentic:
            raise WrongKeys(_LOST.format("changed")) from None
        return cipher

    def _with_first_key(self, record: Record) -> Record:
        return record._replace(key_ids=" ".join(sorted({*record.key_ids.split(), self._ids[0]})))

    def _update(self, change: Callable[[Record], Record]) -> None:
        with self._db.transaction(prepare=False) as tx:
            # The lock lets one process at a time write the record, even the first.
            tx.execute(select(schema_level).with_for_update())
            stored = self._read(tx)
            record = change(stored or _first_record(tx))
            tag = Cipher(self._keys, record.salt).tag(("record", *record))
            write = data_protection.update() if stored else data_protection.insert().values(id=1)
            tx.execute(write.values(**record._asdict(), tag=tag))
        self.check()


def _first_record(tx: Connection) -> Record:
    """A database with nothing in it has no plain row, and never accepts one."""
    found = [value for sample in _SAMPLES for value in tx.scalars(sample)]
    if any(found):
        raise WrongKeys(_LOST.format("deleted"))
    return Record(secrets.token_hex(16), "", database_time(tx), not found)
