"""Reading the log. It is written with its match, in `saving`."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import bindparam, func, select

from rummy_service.matches.store.tables import events
from rummy_service.platform.db.database import Reader, rows

PAGE = 200
"""Each long read that is under way holds this many events in memory."""


class EventRow(NamedTuple):
    seq: int
    at: int
    type: str
    data: str
    hash: bytes


SELECT_EVENTS = (
    select(*(events.c[name] for name in EventRow._fields))
    .where(events.c.match_id == bindparam("match_id"))
    .order_by(events.c.seq)
)
_BETWEEN = SELECT_EVENTS.where(events.c.seq.between(bindparam("first"), bindparam("last")))
_OF_TYPES = SELECT_EVENTS.where(events.c.type.in_(bindparam("types")))
_LAST = select(func.max(events.c.seq)).where(events.c.match_id == bindparam("match_id"))


def last_seq(db: Reader, match_id: str) -> int:
    return rows(db, _LAST, {"match_id": match_id})[0][0] or 0


def hash_at(db: Reader, match_id: str, seq: int) -> str:
    """Empty if there is no such event."""
    found = [row.hash for page in pages(db, match_id, range(seq, seq + 1)) for row in page]
    return found[0].hex() if found and isinstance(found[0], bytes) else ""


def pages(db: Reader, match_id: str, seqs: range) -> Iterator[list[EventRow]]:
    """The events of these numbers, read a page at a time with no connection held in between."""
    for first in seqs[::PAGE]:
        params = {"match_id": match_id, "first": first, "last": min(first + PAGE, seqs.stop) - 1}
        yield [EventRow(*row) for row in rows(db, _BETWEEN, params)]


def of_types(db: Reader, match_id: str, *types: str) -> list[EventRow]:
    return [EventRow(*row) for row in rows(db, _OF_TYPES, {"match_id": match_id, "types": types})]
