"""A pack: up to a thousand events of a finished match, less the hashes that follow from the rest.

Auditors read this format, as docs/storage.md gives it. Any change takes a new number.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate, pairwise
from typing import NamedTuple

import orjson

from rummy_core.events import write_time
from rummy_service.matches.store.events import EventRow

FORMAT = 1
EVENTS = 1000
"""In each pack of a match but its last."""
MOST_BYTES = 2**20
"""Of its JSON. Real events fill a tenth of this."""


class Pack(NamedTuple):
    first_seq: int
    last_seq: int
    format: int
    hash: bytes
    """Of its last event."""
    data: bytes


class Unpacked(NamedTuple):
    previous: bytes
    """The hash of the event before its first."""
    rows: tuple[EventRow, ...]


class BadPack(Exception):
    """It cannot be read, or its events do not lead to its hash."""


def pack(previous: bytes, rows: Sequence[EventRow]) -> Pack:
    times = [0, *(row.at for row in rows)]
    contents = {
        "previous": previous.hex(),
        "gaps": [later - earlier for earlier, later in pairwise(times)],
        "events": [(row.type, orjson.Fragment(row.data)) for row in rows],
    }
    data = zlib.compress(orjson.dumps(contents), 9)
    return Pack(rows[0].seq, rows[-1].seq, FORMAT, rows[-1].hash, data)


# A stream reads ten events at a time. The key is all that is stored, so no change is missed.
@lru_cache(maxsize=16)
def unpack(stored: Pack) -> Unpacked:
    try:
        contents = orjson.loads(_decompress(stored))
        previous = bytes.fromhex(contents["previous"])
        rows = tuple(_rows(stored, previous, contents["gaps"], contents["events"]))
        if rows[-1].hash != stored.hash:
            raise BadPack
    except (zlib.error, ValueError, TypeError, LookupError, OverflowError):
        raise BadPack from None
    return Unpacked(previous, rows)


def _decompress(stored: Pack) -> bytes:
    reader = zlib.decompressobj()
    text = reader.decompress(stored.data, MOST_BYTES)
    is_whole = reader.eof and not reader.unused_data
    if not is_whole or stored.format != FORMAT or stored.last_seq - stored.first_seq >= EVENTS:
        raise BadPack
    return text


def _rows(
    stored: Pack, digest: bytes, gaps: list[int], events: list[tuple[str, object]]
) -> Iterator[EventRow]:
    """Hashes as `chain_hash` does, at a fifth of its cost. Packing proves that the two agree."""
    seqs = range(stored.first_seq, stored.last_seq + 1)
    for seq, at, (kind, data) in zip(seqs, accumulate(gaps), events, strict=True):
        event = {"at": write_time(at), "data": data, "seq": seq, "type": kind}
        digest = sha256(digest + orjson.dumps(event, option=orjson.OPT_SORT_KEYS)).digest()
        yield EventRow(seq, at, kind, orjson.dumps(data).decode(), digest)
