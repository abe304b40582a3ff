"""The ledger's C2SP texts: signed checkpoints, verifier keys and proofs."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from rummy_service.features.integrity.ledger.merkle import LedgerDamaged, is_included
from rummy_service.platform.keys.signing import SigningKey, signs

_ED25519 = b"\1"
_PROOF_FORMAT = "c2sp.org/tlog-proof@v1"

_HASH = r"[A-Za-z0-9+/]{43}="
_BASE64 = r"(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?"
_NUMBER = r"0|[1-9][0-9]{0,14}"
_NOTE = re.compile(
    rf"(([!-*,-~]+)\n({_NUMBER})\n({_HASH})\n(?:[ -~]+\n)*)\n((?:— [^\s+]+ {_BASE64}\n){{1,100}})"
)
_PROOF = re.compile(
    rf"{re.escape(_PROOF_FORMAT)}\n(?:extra {_BASE64}\n)?index ({_NUMBER})\n((?:{_HASH}\n)*)\n(.*)",
    re.DOTALL,
)
_VERIFIER_KEY = re.compile(r"([^\s+]+)\+[0-9a-f]{8}\+([A-Za-z0-9+/]{44})")


class Checkpoint(NamedTuple):
    origin: str
    size: int
    root: bytes

    def signed_by(self, key: SigningKey) -> str:
        text = f"{self.origin}\n{self.size}\n{_base64(self.root)}\n"
        signature = _key_hash(self.origin, key.public_key) + key.sign_note(text)
        return f"{text}\n— {self.origin} {_base64(signature)}\n"


class Note(NamedTuple):
    """A checkpoint that nobody has vouched for yet."""

    checkpoint: Checkpoint
    text: str
    signatures: list[bytes]
    """Those in the name of its origin. Others would be witnesses'."""

    def signers(self, keys: Mapping[str, str]) -> list[str]:
        """The ids of those of `keys` that signed it."""
        found = []
        for key_id, key in keys.items():
            key_hash = _key_hash(self.checkpoint.origin, key)
            for signature in (each[4:] for each in self.signatures if each[:4] == key_hash):
                if not signs(key, self.text.encode(), signature):
                    raise LedgerDamaged("Its checkpoint has a false signature.")
                found.append(key_id)
        return found


class Proof(NamedTuple):
    position: int
    path: list[bytes]
    note: Note

    def includes(self, leaf: bytes) -> bool:
        _, size, root = self.note.checkpoint
        return is_included(leaf, self.position, size, self.path, root)


def read_note(note: object) -> Note:
    found = _NOTE.fullmatch(note) if isinstance(note, str) else None
    if not found:
        raise LedgerDamaged("Its checkpoint is not a signed note.")
    text, origin, size, root, lines = found.groups()
    signed = (line.split(" ") for line in lines.split("\n")[:-1])
    signatures = [b64decode(signature) for _, name, signature in signed if name == origin]
    return Note(Checkpoint(origin, int(size), b64decode(root)), text, signatures)


def write_proof(position: int, path: Sequence[bytes], note: str) -> str:
    return "\n".join([_PROOF_FORMAT, f"index {position}", *map(_base64, path), "", note])


def read_proof(proof: object) -> Proof:
    found = _PROOF.fullmatch(proof) if isinstance(proof, str) else None
    if not found:
        raise LedgerDamaged(f"It is not in the format {_PROOF_FORMAT}.")
    return Proof(int(found[1]), list(map(b64decode, found[2].split())), read_note(found[3]))


def verifier_key(origin: str, public_key: str) -> str:
    material = _base64(_ED25519 + bytes.fromhex(public_key))
    return f"{origin}+{_key_hash(origin, public_key).hex()}+{material}"


def read_verifier_key(text: object) -> str | None:
    """The public key in hex, if this is a verifier key."""
    if isinstance(text, str) and (found := _VERIFIER_KEY.fullmatch(text)):
        public_key = b64decode(found[2])[1:].hex()
        if text.isascii() and verifier_key(found[1], public_key) == text:
            return public_key
    return None


def _key_hash(name: str, public_key: str) -> bytes:
    return sha256(f"{name}\n".encode() + _ED25519 + bytes.fromhex(public_key)).digest()[:4]


def _base64(data: bytes) -> str:
    return b64encode(data).decode()
