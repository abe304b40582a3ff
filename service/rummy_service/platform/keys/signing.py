"""Ed25519 signatures: the service's word, which anyone can check offline."""

from collections.abc import Mapping
from hashlib import sha256

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from rummy_core.canonical import canonical
from rummy_core.moves import Json

HEAD = "rummy-head/1"
"""The prefix for receipts and seals. Anything else that is signed has another."""


class SigningKey:
    def __init__(self, seed: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.public_key = self._key.public_key().public_bytes_raw().hex()
        self.id = key_id(self.public_key)

    def to_json(self) -> Json:
        """The public half, as `/v1/keys` would list it."""
        return {"id": self.id, "public_key": self.public_key}

    def sign(self, prefix: str, facts: Mapping[str, object]) -> str:
        return self._key.sign(_message(prefix, facts)).hex()

    def sign_note(self, text: str) -> bytes:
        """A ledger's checkpoint, whose origin serves as its prefix."""
        return self._key.sign(text.encode())

    def head(self, match_id: str, seq: int, event_hash: str) -> Json:
        """A receipt or seal: event `seq` of this match has this hash."""
        facts = {"match_id": match_id, "seq": seq, "hash": event_hash}
        return {"key_id": self.id, **facts, "signature": self.sign(HEAD, facts)}


def key_id(public_key: str) -> str:
    return sha256(bytes.fromhex(public_key)).hexdigest()[:16]


def is_signed(public_key: str, prefix: str, facts: Mapping[str, object], signature: str) -> bool:
    try:
        return signs(public_key, _message(prefix, facts), bytes.fromhex(signature))
    except ValueError:
        return False


def signs(public_key: str, message: bytes, signature: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(bytes.fromhex(public_key)).verify(signature, message)
    except (InvalidSignature, ValueError):
        return False
    return True


def _message(prefix: str, facts: Mapping[str, object]) -> bytes:
    return f"{prefix}\n".encode() + canonical(facts)
