"""What a forger can do to a log."""

import json
from hashlib import sha256

from tests.support.sample_logs import copied

GONE = object()


def rechained(events, renumber=False):
    """With every hash made again, as an owner of the database could."""
    forged, previous = [], bytes(32)
    for seq, event in enumerate(events, 1):
        body = {name: value for name, value in event.items() if name != "hash"}
        if renumber:
            body["seq"] = seq
        text = json.dumps(body, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
        previous = sha256(previous + text.encode(errors="surrogatepass")).digest()
        forged.append(body | {"hash": previous.hex()})
    return forged


def changed(events, seq, path, value):
    """With one field of one event replaced or `GONE`. A path is like `data.move.card`."""
    event = nest = copied(events[seq - 1])
    *outer, last = [int(step) if step.isdigit() else step for step in path.split(".")]
    for step in outer:
        nest = nest[step]
    if value is GONE:
        del nest[last]
    else:
        nest[last] = value
    return [*events[: seq - 1], event, *events[seq:]]


def forged(events, seq, path, value):
    return rechained(changed(events, seq, path, value))


def fields(nest, outer=""):
    """Every path inside a value, with what is there."""
    for step, value in nest.items() if isinstance(nest, dict) else enumerate(nest):
        yield f"{outer}{step}", value
        if isinstance(value, dict | list):
            yield from fields(value, f"{outer}{step}.")
