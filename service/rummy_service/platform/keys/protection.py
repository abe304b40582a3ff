"""Which data keys a database is under, and whether this process holds them.

One row records this, under the key. Every process compares itself with it at start-up, before its
first write, and every few seconds.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import NamedTuple

from sqlalchemy import Connection, select, text

from rummy_service.platform.db.database import Database, Reader, coordinator_of, rows
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.db.tables import data_protection, lost_secrets, schema_level
from rummy_service.platform.keys.cipher import Cipher, Context, NotAuthentic, derived_key, key_id
from rummy_service.platform.keys.key_files import KEY_FILE, held_keys
from rummy_service.settings import SettingError, Settings

_OPTION = "rummy_protection"


class WrongKeys(SettingError, Unavailable):
    """This process cannot use this database. It stops a start, and gives a request a 503."""


class MissingKey(WrongKeys):
    """The fault is this machine's, and not the database's."""


class Record(NamedTuple):
    salt: str
    """Goes into every key, so a record that is made anew opens nothing from before."""
    key_ids: str
    """Of each key that a row may be under, with spaces between."""
    began_at: int
    complete: bool
    """No plain row of an earlier release remains, so any that appears is a forgery."""


_RECORD = select(*(data_protection.c[name] for name in Record._fields), data_protection.c.tag)
_SAMPLES = (
    text("SELECT protected_head FROM matches ORDER BY created_at DESC LIMIT 100"),
    text("SELECT tag FROM tokens LIMIT 100"),
    text("SELECT tag FROM players LIMIT 1"),
    text("SELECT NULL FROM webhook_secrets LIMIT 1"),
)
TAMPERED = (
    "The database's row in data_protection has been {}; restore that row from the latest backup."
)
_UNCONVERTED = "What an earlier release stored is not all encrypted yet; run `rummy db upgrade`."
_IF_LOST = "If it is gone for good, run `rummy recover --lost-key`."
_OTHER_KEY = (
    "The database is encrypted under a key that this machine lacks. Put it in RUMMY_SIGNING_KEY, "
    f"after any new one, or in {KEY_FILE}, or in RUMMY_DATA_KEYS if it was set there. {_IF_LOST}"
)
_DROPPED_EARLY = (
    "This machine lacks a key that some rows are under; keep every key in RUMMY_SIGNING_KEY and "
    f"RUMMY_DATA_KEYS until `rummy db protect` has finished. {_IF_LOST}"
)
NO_KEY = (
    "This machine has no signing key. Give every machine the same RUMMY_SIGNING_KEY, and keep it: "
    "`openssl rand -hex 32` makes one."
)


def attach(db: Database, settings: Settings) -> None:
    """To the engine, so that a transaction leads to it too."""
    protection = Protection(db, settings)
    db.engine.update_execution_options(**{_OPTION: protection})
    db.before_writing = protection.prepare


def of(db: Reader) -> "Protection":
    found: Protection = db.engine.get_execution_options()[_OPTION]
    return found


def set_aside(tx: Connection, owner: str, name: str, value: str) -> None:
    """Keeps a value whose key is lost, since the key may yet be found."""
    tx.execute(lost_secrets.insert().values(owner=owner, name=name, value=value))


class Protection:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db, self._settings = db, settings
        self._held: tuple[bytes, ...] = ()
        self._known: tuple[Record, Cipher] | None = None
        self._may_write = self._is_converting = False
        self._lost: frozenset[str] = frozenset()
        self.before_adding_key: Callable[[], None] = lambda: None

    @cached_property
    def has_keys(self) -> bool:
        """False on an auditor's machine, whose signing key, if it has one, is not the service's."""
        try:
            if self._keys:
                self.check()
        except MissingKey:
            if self._settings.data_keys:
                raise
            return False
        return bool(self._keys)

    @property
    def cipher(self) -> Cipher:
        if not self._known:
            self.check()
        if not self._known:
            raise WrongKeys(TAMPERED.format("deleted"))
        return self._known[1]

    def check(self, db: Reader | None = None) -> bool:
        """Raises `WrongKeys`, and only reads. False if the database has no record yet."""
        return self._read(db or self._db) is not None

    def prepare(self) -> None:
        """Before a write under the first key, records that key."""
        if not self._may_write and self._keys:
            self.check()
            if not self._may_write:
                self.before_adding_key()
                self._update(self._with_first_key)

    def decrypt(
        self, db: Reader, stored: object, context: Context, *, cache: bool = False
    ) -> bytes:
        """Raises `NotAuthentic`, or `WrongKeys` if it is this process that is at fault."""
        if not self._known:
            # A transaction must not wait for a second connection.
            self._read(db)
        cipher = self.cipher
        with suppress(NotAuthentic):
            return (cipher.decrypt_cached if cache else cipher.decrypt)(stored, context)
        # Another process may have begun on a key a moment ago.
        self._read(db)
        raise NotAuthentic

    def vouches(self, db: Reader, tag: object, context: Context) -> bool:
        try:
            self.decrypt(db, tag, context, cache=True)
        except NotAuthentic:
            return False
        return True

    # The rest is for conversions: of an earlier release's plain rows, and from one key to another.

    @property
    def accepts_plain(self) -> bool:
        return self._is_converting and self._known is not None and not self._known[0].complete

    @property
    def is_under_one_key(self) -> bool:
        """Which is the first, with no plain row left."""
        record = self._read(self._db)
        return bool(record and record.complete and record.key_ids == key_id(self._keys[0]))

    @contextmanager
    def converting(self) -> Iterator[None]:
        """Lets this process open a database that is not to be served yet."""
        self._is_converting = True
        try:
            yield
        finally:
            self._is_converting = False

    def give_up_missing_keys(self) -> bool:
        """False if this process has every key that the database needs."""
        needed = {id_ for row in self._db.read(_RECORD) for id_ in str(row.key_ids).split()}
        self._lost = frozenset(needed.difference(map(key_id, self._keys)))
        return self.has_lost_keys

    @property
    def has_lost_keys(self) -> bool:
        return bool(self._lost)

    def is_lost(self, stored: object) -> bool:
        return isinstance(stored, str) and stored.partition(":")[0] in self._lost

    def finish(self) -> None:
        """Records that every row is under the first key."""
        first = key_id(self._keys[0])
        self._update(lambda record: record._replace(key_ids=first, complete=True))

    @property
    def _keys(self) -> tuple[bytes, ...]:
        """A first start makes its signing key only once it has seen the database."""
        self._held = self._held or tuple(map(derived_key, held_keys(self._settings)))
        return self._settings.data_keys + self._held

    def _read(self, db: Reader) -> Record | None:
        earlier = self._known[0] if self._known else None
        found = rows(db := coordinator_of(db), _RECORD)
        if not found:
            if earlier:
                raise WrongKeys(TAMPERED.format("deleted"))
            # An upgrade looks for the record before it has made the columns that are sampled.
            if not self._is_converting:
                if _holds_plain_rows(db):
                    raise WrongKeys(_UNCONVERTED)
                if not self._keys:
                    raise MissingKey(NO_KEY)
            return None
        record = Record(*found[0][:-1])
        cipher = self._verified(record, found[0].tag)
        if earlier and (record.salt != earlier.salt or record.complete < earlier.complete):
            raise WrongKeys(TAMPERED.format("replaced by another"))
        if not (record.complete or self._is_converting):
            raise WrongKeys(_UNCONVERTED)
        self._known = record, cipher
        self._may_write = key_id(self._keys[0]) in str(record.key_ids).split()
        return record

    def _verified(self, record: Record, tag: object) -> Cipher:
        needed, held = set(str(record.key_ids).split()), set(map(key_id, self._keys))
        if not held or needed - held - self._lost:
            raise MissingKey(_DROPPED_EARLY if needed & held else _OTHER_KEY)
        known = self._known
        is_same = known and known[0].salt == record.salt
        cipher = known[1] if known and is_same else Cipher(self._keys, str(record.salt))
        try:
            if not self.is_lost(tag):
                cipher.decrypt(tag, ("record", *record))
        except NotAuthentic:
            raise WrongKeys(TAMPERED.format("changed")) from None
        return cipher

    def _with_first_key(self, record: Record) -> Record:
        ids = {*record.key_ids.split(), key_id(self._keys[0])}
        return record._replace(key_ids=" ".join(sorted(ids)))

    def _update(self, change: Callable[[Record], Record]) -> None:
        with self._db.transaction(prepare=False) as tx:
            # The lock lets one process at a time write the record, even the first.
            tx.execute(select(schema_level).with_for_update())
            stored = self._read(tx)
            record = change(
                stored
                or Record(secrets.token_hex(16), "", database_time(tx), not _holds_plain_rows(tx))
            )
            tag = Cipher(self._keys, record.salt).tag(("record", *record))
            write = data_protection.update() if stored else data_protection.insert().values(id=1)
            tx.execute(write.values(**record._asdict(), tag=tag))
        self.check()


def _holds_plain_rows(db: Reader) -> bool:
    """Of a database that has no record."""
    found = [value for sample in _SAMPLES for (value,) in rows(db, sample)]
    # Another process may have made the record, and then these rows, a moment ago.
    if any(found) and not rows(db, _RECORD):
        raise WrongKeys(TAMPERED.format("deleted"))
    return bool(found) and not any(found)
