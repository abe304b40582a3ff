"""A pack: up to a thousand events of a finished match, less the hashes that follow from the rest.

Auditors read this format, as docs/storage.md gives it. Any change takes a new number.
"""

import zlib
from collections.abc import Iterator, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import orjson

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.matches.store.events import EventRow

FORMAT = 1
EVENTS = 1000
"""In each pack of a match but its last."""
MOST_BYTES = 2**20
"""Of its JSON, and of its events. Real ones fill a fifth of this."""

_LIST_OF = {"hand": "hands", "card": "cards", "secret": "secrets", "commitment": "secrets"}
"""Without these fields, a match's events come in a few dozen forms."""
_DICTIONARY = (
    b'"hands":[1,1,"cards":[""secrets":[null,null,""order":[0,1,2,3,4,5,6,7,"gaps":[1"previous":"00'
    b'{"forms":[["match_created",{"match_id":"","game":"gin","seats":2,"options":{"target":100,'
    b'"turn_seconds":null,"assist":true},"rules":1,"commitment":null}],["seat_taken",{"seat":0,'
    b'"player":""}],["entropy_added",{"seat":1,"entropy":""}],["hand_dealt",{"hand":null,'
    b'"first_seat":0,"upcard":""}],["move_made",{"hand":null,"seat":0,"by":"bot","move":{"type":'
    b'"take"},"bot_version":1}],["move_made",{"hand":null,"seat":1,"by":"player","move":{"type":'
    b'"draw"}}],["move_made",{"hand":null,"seat":0,"by":"player","move":{"type":"discard","card":'
    b'null}}],"knock","card":null}}],["hand_ended",{"hand":null,"outcome":"knock","winner":1,'
    b'"points":1,"secret":null}],["match_ended",{"winner":0,"scores":[],"reason":"won"}]],'
)
# A list that runs out is a RuntimeError in a generator.
_MALFORMED = (
    zlib.error,
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    OverflowError,
    RuntimeError,
)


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
    forms: dict[bytes, int] = {}
    lists: dict[str, list[Any]] = {name: [] for name in _LIST_OF.values()}
    order = []
    for row in rows:
        for holder, field in _slots(data := orjson.loads(row.data)):
            lists[_LIST_OF[field]].append(holder[field])
            holder[field] = None
        order.append(forms.setdefault(orjson.dumps((row.type, data)), len(forms)))
    secrets = lists["secrets"]
    secrets[:-1] = [None if one == _before(later) else one for one, later in pairwise(secrets)]
    contents = {
        "forms": list(map(orjson.Fragment, forms)),
        **lists,
        "order": order,
        "gaps": [later - at for at, later in pairwise([0, *(row.at for row in rows)])],
        "previous": previous.hex(),
    }
    return Pack(rows[0].seq, rows[-1].seq, FORMAT, rows[-1].hash, _compress(contents))


# A stream reads ten events at a time. The key is all that is stored, so no change is missed.
@lru_cache(maxsize=16)
def unpack(stored: Pack) -> Unpacked:
    try:
        contents = orjson.loads(_decompress(stored))
        previous = bytes.fromhex(contents["previous"])
        rows = tuple(_rows(stored, previous, contents))
        if rows[-1].hash != stored.hash:
            raise BadPack
    except _MALFORMED:
        raise BadPack from None
    return Unpacked(previous, rows)


def _slots(data: Json) -> Iterator[tuple[Json, str]]:
    for field, value in data.items():
        if field in _LIST_OF:
            yield data, field
        elif isinstance(value, dict):
            yield from _slots(value)


def _before(secret: str) -> str:
    """As the shuffle chains them today. The format must not follow it if it changes."""
    return sha256(bytes.fromhex(secret)).hexdigest()


def _compress(contents: Json) -> bytes:
    """Words, cards and digits each get a block, and so a Huffman code, of their own."""
    writer = zlib.compressobj(9, strategy=zlib.Z_FILTERED, zdict=_DICTIONARY)
    text = orjson.dumps(contents)
    cuts = (text.rindex(name) for name in (b'"cards":', b'"secrets":', b'"gaps":'))
    blocks = (text[start:stop] for start, stop in pairwise((0, *cuts, None)))
    written = (writer.compress(block) + writer.flush(zlib.Z_BLOCK) for block in blocks)
    return b"".join(written) + writer.flush()


def _decompress(stored: Pack) -> bytes:
    reader = zlib.decompressobj(zdict=_DICTIONARY)
    text = reader.decompress(stored.data, MOST_BYTES)
    is_whole = reader.eof and not reader.unused_data
    if not is_whole or stored.format != FORMAT or stored.last_seq - stored.first_seq >= EVENTS:
        raise BadPack
    return text


def _rows(stored: Pack, digest: bytes, contents: Json) -> Iterator[EventRow]:
    """Hashes as `chain_hash` does, at a fifth of its cost. Packing proves that the two agree."""
    secrets, room = contents["secrets"], MOST_BYTES
    if max(len(secrets), len(contents["forms"])) > EVENTS:
        raise BadPack
    for place in reversed(range(len(secrets))):
        secrets[place] = secrets[place] or _before(secrets[place + 1])
    lists = {name: iter(contents[name]) for name in _LIST_OF.values()}
    forms = [(kind, data, list(_slots(data))) for kind, data in contents["forms"]]
    seqs = range(stored.first_seq, stored.last_seq + 1)
    for seq, at, form in zip(seqs, accumulate(contents["gaps"]), contents["order"], strict=True):
        kind, data, slots = forms[form]
        for holder, field in slots:
            holder[field] = next(lists[_LIST_OF[field]])
        event = {"at": write_time(at), "data": data, "seq": seq, "type": kind}
        hashed = orjson.dumps(event, option=orjson.OPT_SORT_KEYS)
        if (room := room - len(hashed)) < 0:
            raise BadPack
        digest = sha256(digest + hashed).digest()
        yield EventRow(seq, at, kind, orjson.dumps(data).decode(), digest)
