"""Seals and receipts: the service's signed word that an event of a match has a certain hash."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rummy_core.moves import Json
from rummy_core.verify.form import (
    DIGEST,
    TEXT,
    Kind,
    Malformed,
    check_fields,
    check_hashable,
    with_whole_numbers,
)
from rummy_service.features.integrity.audit.files import Unreadable, read_values
from rummy_service.platform.keys.signing import HEAD, is_signed, key_id

Keys = Mapping[str, str | None]
"""Public keys, by id. None stands for one that has been revoked."""

_SIGNATURE = re.compile(r"[0-9a-f]{128}")
SIGNED = {
    "key_id": TEXT,
    "signature": Kind(
        "128 lower-case hex digits",
        lambda value: type(value) is str and _SIGNATURE.fullmatch(value),
    ),
}
MARK = {
    "match_id": TEXT,
    "seq": Kind("an event's number", lambda value: type(value) is int and 0 < value < 2**31),
    "hash": DIGEST,
}
_NOTE = Kind("a string", lambda value: value is None or type(value) is str, required=False)
_RECEIPT = SIGNED | MARK | {"holder": _NOTE, "entropy": _NOTE}


class Mark(NamedTuple):
    """Where a match's log stood."""

    match_id: str
    seq: int
    hash: str


class SignedHead(NamedTuple):
    key_id: str
    match_id: str
    seq: int
    hash: str
    signature: str
    holder: str | None = None
    entropy: str | None = None
    """What its request set the holder's entropy to. Like `holder`, it is a note and not signed."""

    def signature_fault(self, keys: Keys) -> str | None:
        signed = self._asdict()
        return signature_fault(signed, HEAD, {name: signed[name] for name in MARK}, keys)


def signature_fault(signed: Json, prefix: str, facts: Json, keys: Keys) -> str | None:
    """Why these facts are not the service's word, if they are not."""
    if signed["key_id"] not in keys:
        return "is signed by an unknown key"
    if (key := keys[signed["key_id"]]) is None:
        return "is signed by a revoked key"
    if not is_signed(key, prefix, facts, signed["signature"]):
        return "has a false signature"
    return None


def usable(keys: Keys) -> dict[str, str]:
    return {id_: key for id_, key in keys.items() if key}


def merged(*sets: Keys) -> Keys:
    """A key that any set calls revoked stays revoked."""
    revoked = {id_: None for keys in sets for id_, key in keys.items() if key is None}
    return {id_: key for keys in sets for id_, key in keys.items()} | revoked


def read_head(found: object, otherwise: str) -> SignedHead:
    return SignedHead(**read_fields(found, SIGNED | MARK, otherwise))


def read_fields(found: object, fields: Mapping[str, Kind], otherwise: str) -> Json:
    """Just these fields of an untrusted object, safe to hash and to quote."""
    if not isinstance(found, dict):
        raise Unreadable(f"{otherwise} It is not a JSON object.")
    known: Json = with_whole_numbers({name: found[name] for name in fields if name in found})
    try:
        check_hashable(known)
        check_fields(known, fields)
    except Malformed as flaw:
        raise Unreadable(f"{otherwise} {flaw}") from flaw
    return known


def read_keys(path: str) -> Keys:
    """From a saved `/v1/keys`. Each id is worked out again, so that none can be borrowed."""
    keys = {}
    for entry in _entries(path):
        public = entry.get("public_key") if isinstance(entry, dict) else None
        public = public.strip().lower() if isinstance(public, str) else ""
        if not DIGEST.fits(public):
            raise Unreadable("It is not a saved /v1/keys, which gives each public_key in hex.")
        keys[key_id(public)] = None if entry.get("revoked_at") else public
    if not keys:
        raise Unreadable("It lists no key.")
    return keys


def read_receipts(path: str) -> list[SignedHead]:
    """From receipts, saved answers to changes or earlier exports, alone or in lists."""
    receipts = []
    for number, entry in enumerate(_entries(path), 1):
        if isinstance(entry, dict):
            receipts += receipts_in(entry)
            entry = entry.get("receipt") or entry.get("seal") or entry
        receipts.append(_receipt(entry, f"Entry {number} is not a receipt."))
    if not receipts:
        raise Unreadable("It holds no receipt.")
    return receipts


def receipts_in(export: Json) -> list[SignedHead]:
    """A player's own, which the browser table adds to its download."""
    listed = export.get("receipts")
    if not isinstance(listed, list | None):
        raise Unreadable("Its receipts are not a list.")
    return [_receipt(each, "One of its receipts is malformed.") for each in listed or ()]


def _receipt(found: object, otherwise: str) -> SignedHead:
    return SignedHead(**read_fields(found, _RECEIPT, otherwise))


def _entries(path: str) -> Iterator[Any]:
    for value in read_values(path):
        listed = value.get("items", value) if isinstance(value, dict) else value
        yield from listed if isinstance(listed, list) else [listed]
