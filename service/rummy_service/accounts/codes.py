"""Codes that a person reads out or types. Only a hash of each is stored."""

import secrets
from hashlib import sha256

# Crockford's base 32, so that a code survives being read aloud. A group of four holds 20 bits.
_ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


def new_code(groups: int) -> str:
    return "-".join("".join(secrets.choice(_ALPHABET) for _ in range(4)) for _ in range(groups))


def hash_code(code: str) -> bytes:
    plain = "".join(filter(str.isalnum, code)).upper().translate(_LOOKALIKES)
    return sha256(plain.encode()).digest()
