"""The rows of the log. Outside the store, read them through `log`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    Integer,
    LargeBinary,
    Table,
    Text,
    bindparam,
    func,
    select,
    union,
)

from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.tables import metadata

# Triggers refuse to update or delete a row of this table.
events = Table(
    "events",
    metadata,
    Column("match_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("at", BigInteger, nullable=False),
    Column("type", Text, nullable=False),
    Column("data", Text, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)

PAGE = 200
"""Each long read that is under way holds this many events in memory."""


class EventRow(NamedTuple):
    seq: int
    at: int
    type: str
    data: str
    hash: bytes


_ALL = (
    select(*(events.c[name] for name in EventRow._fields))
    .where(events.c.match_id == bindparam("match_id"))
    .order_by(events.c.seq)
)
_BETWEEN = _ALL.where(events.c.seq.between(bindparam("first"), bindparam("last")))
_OF_TYPES = _ALL.where(events.c.type.in_(bindparam("types")))
_LAST = select(func.max(events.c.seq)).where(events.c.match_id == bindparam("match_id"))

_LIMIT = bindparam("limit", type_=Integer)
_WITH_ROWS = (
    select(matches.c.id)
    .where(matches.c.id > bindparam("after"))
    .order_by(matches.c.id)
    .limit(_LIMIT)
)
# A log whose match has been deleted must be found too.
_WITH_LOGS = (
    select(events.c.match_id)
    .where(events.c.match_id > bindparam("after"), events.c.seq == 1)
    .order_by(events.c.match_id)
    .limit(_LIMIT)
)
_EITHER = union(select(_WITH_ROWS.subquery()), select(_WITH_LOGS.subquery())).subquery()
_IDS = select(_EITHER).order_by(_EITHER.c.id).limit(_LIMIT)

LAST_SEQ = select(func.max(events.c.seq)).where(events.c.match_id == matches.c.id).scalar_subquery()
"""For a query of `matches`: of the log itself, whatever the match's row says."""


def hash_of(seq: ColumnElement[Any] | int) -> ColumnElement[Any]:
    """For a query of `matches`."""
    its_own = events.c.match_id == matches.c.id, events.c.seq == seq
    return select(events.c.hash).where(*its_own).scalar_subquery()


def match_ids(db: Reader, limit: int) -> Iterator[list[str]]:
    """The id of everything that has a row or a log, in pages."""
    after = ""
    while ids := [row[0] for row in rows(db, _IDS, {"after": after, "limit": limit})]:
        yield ids
        after = ids[-1]


def up_to(db: Reader, match_id: str, last: int) -> list[EventRow]:
    """Whatever rows there are, however they are numbered."""
    query = _ALL.where(events.c.seq <= last)
    return [EventRow(*row) for row in rows(db, query, {"match_id": match_id})]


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
