"""The two records that the service signs about a ledger: why it began, and where it stands."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

import orjson

from rummy_core.moves import Json
from rummy_core.verify.form import DIGEST, Kind, is_time
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.notes import Checkpoint
from rummy_service.platform.keys.signing import SigningKey, is_signed

ORIGIN_PREFIX = "rummy-ledger/"
FIRST, RESTORE, CUT_SHORT, DAMAGED = "first", "restore", "cut_short", "damaged"
UNKNOWN_KEY, REVOKED_KEY, LOST_KEY = "unknown_key", "revoked_key", "lost_key"
FAILOVER = "failover"
REASONS = {
    FIRST: "it is the first",
    RESTORE: "the database was restored from a backup",
    UNKNOWN_KEY: "the last one was signed by a key that only the database vouched for",
    REVOKED_KEY: "the last one was signed by a key that has been revoked",
    LOST_KEY: "the service's key was lost",
    FAILOVER: "the database failed over to a standby that may have lacked the end of the last one",
    CUT_SHORT: "the last one had been cut short or rewritten since the service saw it",
    DAMAGED: "the last one no longer matched its signatures",
}

BROKEN = (CUT_SHORT, DAMAGED)
"""The reasons that no honest change of key can explain."""
WAITS = ("idle_seconds", "solo_idle_seconds", "room_seconds")

_START, _HEAD = "rummy-start/1", "rummy-state/1"


def _text(pattern: str) -> Kind:
    return Kind(pattern, lambda value: type(value) is str and re.fullmatch(pattern, value))


def _or_null(kind: Kind) -> Kind:
    return Kind(kind.name, lambda value: value is None or kind.fits(value))


ORIGIN = _text(ORIGIN_PREFIX + "[0-9a-f]{16}")
_KEY_ID = _text("[0-9a-f]{16}")
_COUNT = Kind("a count", lambda value: type(value) is int and 0 <= value < 2**48)
_TIME = Kind("a time", is_time)
_KINDS = {
    "origin": ORIGIN,
    "at": _TIME,
    "reason": _text("[a-z_]{1,40}"),
    "previous_origin": _or_null(ORIGIN),
    "previous_size": _or_null(_COUNT),
    "previous_root": _or_null(DIGEST),
    "number": _COUNT,
    "size": _COUNT,
    "root": DIGEST,
    "index_root": DIGEST,
    "commands": _COUNT,
    "commands_hash": DIGEST,
    **dict.fromkeys(WAITS, _COUNT),
    "signers": Kind("key ids", lambda value: type(value) is list and all(map(_KEY_ID.fits, value))),
    "key_id": _KEY_ID,
    "signature": _text("[0-9a-f]{128}"),
}


class Start(NamedTuple):
    """Public: why a ledger was started, and where the one before it then stood."""

    origin: str
    at: str
    reason: str
    previous_origin: str | None = None
    previous_size: int | None = None
    previous_root: str | None = None
    key_id: str = ""
    signature: str = ""

    @property
    def why(self) -> str:
        because = REASONS.get(self.reason, f"of {self.reason}")
        return f"Ledger {self.origin} was started at {self.at}, because {because}."


class LedgerHead(NamedTuple):
    """Private: a checkpoint, bound to the index and to the operator log as they then stood."""

    number: int
    origin: str
    at: str
    """When this ledger was started."""
    size: int
    root: str
    index_root: str
    commands: int
    commands_hash: str
    signers: list[str]
    """Every key that has signed a checkpoint of this ledger."""
    idle_seconds: int = 0
    solo_idle_seconds: int = 0
    room_seconds: int = 0
    """The most that each setting has been, since an auditor does not have the settings."""
    key_id: str = ""
    signature: str = ""

    @property
    def checkpoint(self) -> Checkpoint:
        return Checkpoint(self.origin, self.size, bytes.fromhex(self.root))


def signed(record: Start | LedgerHead, key: SigningKey) -> str:
    prefix, facts = _message(record)
    signature = {"key_id": key.id, "signature": key.sign(prefix, facts)}
    return orjson.dumps(facts | signature).decode()


def is_signed_by(record: Start | LedgerHead, keys: Mapping[str, str]) -> bool:
    key = keys.get(record.key_id)
    return key is not None and is_signed(key, *_message(record), record.signature)


def read_start(found: object) -> Start:
    """From a JSON object, or its text."""
    return Start(*_read(found, Start._fields, "The record of its start"))


def read_head(found: object) -> LedgerHead:
    return LedgerHead(*_read(found, LedgerHead._fields, "Its head"))


def _read(found: object, names: tuple[str, ...], what: str) -> list[Any]:
    try:
        fields = orjson.loads(found) if isinstance(found, str) else found
    except ValueError:
        fields = None
    if not (isinstance(fields, dict) and all(_KINDS[n].fits(fields.get(n)) for n in names)):
        raise LedgerDamaged(f"{what} cannot be read.")
    return [fields.get(name) for name in names]


def _message(record: Start | LedgerHead) -> tuple[str, Json]:
    facts = record._asdict()
    del facts["key_id"], facts["signature"]
    return _START if isinstance(record, Start) else _HEAD, facts
