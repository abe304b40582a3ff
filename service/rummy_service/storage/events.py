"""Reading the log. It is written with its match, in `matches.save`."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import bindparam, select

from rummy_service.storage.database import Reader
from rummy_service.storage.statements import Statement
from rummy_service.storage.tables import events

PAGE = 500


class EventRow(NamedTuple):
    seq: int
    at: int
    type: str
    data: str
    hash: bytes


_BETWEEN = Statement(
    select(*(events.c[name] for name in EventRow._fields))
    .where(
        events.c.match_id == bindparam("match_id"),
        events.c.seq.between(bindparam("first"), bindparam("last")),
    )
    .order_by(events.c.seq)
)


def pages(db: Reader, match_id: str, seqs: range) -> Iterator[list[EventRow]]:
    """The events of these numbers, read a page at a time with no connection held in between."""
    for first in seqs[::PAGE]:
        params = {"match_id": match_id, "first": first, "last": min(first + PAGE, seqs.stop) - 1}
        yield [EventRow(*row) for row in db.rows(_BETWEEN, params)]
