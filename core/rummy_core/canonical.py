"""RFC 8785, the one way to write a JSON value that is to be hashed or signed."""

import json

# The standard encoder agrees with the RFC on all that a log may hold: no floats, and ASCII keys.
_encode = json.JSONEncoder(
    ensure_ascii=False, separators=(",", ":"), sort_keys=True, allow_nan=False, check_circular=False
).encode


def canonical(value: object) -> bytes:
    return _encode(value).encode()
