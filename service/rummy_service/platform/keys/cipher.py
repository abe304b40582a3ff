"""Encrypting and authenticating stored values under the data keys.

A protected value is the id of its key, a colon, and base64. Each is bound to a context, which says
what it is and whose, so that it means nothing in another column or row.
"""

import hmac
from base64 import b64decode, b64encode
from collections.abc import Sequence
from functools import lru_cache

import orjson
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESSIV
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF

Context = tuple[object, ...]


class NotAuthentic(Exception):
    """No key at hand made this value for this context."""


def key_id(key: bytes) -> str:
    return hmac.digest(key, b"rummy data key id", "sha256")[:4].hex()


def derived_key(signing_key: bytes) -> bytes:
    """The data key that goes with a signing key. Stored values depend on it."""
    return HKDF(SHA256(), 32, None, b"rummy data key of a signing key 1").derive(signing_key)


class Cipher:
    """Writes under the first key, and reads under any.

    AES-SIV needs no nonce, so there is no limit on the moves that one key may protect.
    """

    def __init__(self, keys: Sequence[bytes], salt: str) -> None:
        derive = {key: HKDF(SHA256(), 64, salt.encode(), b"rummy data key 1") for key in keys}
        self._by_id = {key_id(key): AESSIV(kdf.derive(key)) for key, kdf in derive.items()}
        first = key_id(keys[0])
        self._first = self._by_id[first]
        self.prefix = f"{first}:"
        """How each value under the first key starts."""
        self.decrypt_cached = lru_cache(maxsize=8192)(self.decrypt)
        """For a value that comes unchanged with every request: a token's tag, or a seed."""

    def encrypt(self, plain: bytes, context: Context) -> str:
        return self.prefix + b64encode(self._first.encrypt(plain, [_encoded(context)])).decode()

    def decrypt(self, stored: object, context: Context) -> bytes:
        if not isinstance(stored, str):
            raise NotAuthentic
        key, _, body = stored.partition(":")
        try:
            return self._by_id[key].decrypt(b64decode(body), [_encoded(context)])
        except (KeyError, ValueError, InvalidTag):
            raise NotAuthentic from None

    def tag(self, context: Context) -> str:
        """Authenticates what stays readable. `decrypt` checks it."""
        return self.encrypt(b"tag", context)


def _encoded(context: Context) -> bytes:
    # Bytes become a list of numbers, which no text can pass for.
    return orjson.dumps(context, default=list)
