"""The rows of the log. Outside the store, read them through `log`."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import (
    BigInteger,
    Column,
    ColumnElement,
    CompoundSelect,
    Integer,
    LargeBinary,
    Select,
    Table,
    Text,
    bindparam,
    func,
    null,
    select,
    union,
    union_all,
)

from rummy_service.matches.store.tables import matches, packs
from rummy_service.platform.db.database import Reader, Rows, any_node, rows
from rummy_service.platform.db.tables import metadata

# Triggers refuse to update a row of this table, or to delete one that no pack holds.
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


class Packed(Exception):
    """The match's packs have taken the place of its rows."""


_MATCH_ID = bindparam("match_id", type_=events.c.match_id.type)
_ALL = select(*events.c[EventRow._fields]).where(events.c.match_id == _MATCH_ID)
_IF_PACKED = select(packs.c.first_seq, null(), null(), null(), null()).where(
    packs.c.match_id == _MATCH_ID, packs.c.first_seq == 1
)


def _or_packed(query: Select[*tuple[Any, ...]]) -> CompoundSelect[*tuple[Any, ...]]:
    """One statement, so that a reader who races the packer sees it as before or as after."""
    return union_all(query, _IF_PACKED).order_by("seq")


_BETWEEN = _or_packed(_ALL.where(events.c.seq.between(bindparam("first"), bindparam("last"))))
_OF_TYPES = _or_packed(_ALL.where(events.c.type.in_(bindparam("types"))))
_UP_TO = _or_packed(_ALL.where(events.c.seq <= bindparam("last")))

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
_WITH_PACKS = (
    select(packs.c.match_id)
    .where(packs.c.match_id > bindparam("after"), packs.c.first_seq == 1)
    .order_by(packs.c.match_id)
    .limit(_LIMIT)
)
_ANY = union(
    *(select(each.subquery()) for each in (_WITH_ROWS, _WITH_LOGS, _WITH_PACKS))
).subquery()
_IDS = select(_ANY).order_by(_ANY.c.id).limit(_LIMIT)

LAST_SEQ = func.coalesce(
    select(func.max(events.c.seq)).where(events.c.match_id == matches.c.id).scalar_subquery(),
    select(func.max(packs.c.last_seq)).where(packs.c.match_id == matches.c.id).scalar_subquery(),
)
"""For a query of `matches`: of the log itself, whatever the match's row says."""
_LAST = select(LAST_SEQ).select_from(matches).where(matches.c.id == _MATCH_ID)


def column_of(name: str, seq: ColumnElement[Any] | int) -> ColumnElement[Any]:
    """For a query of `matches`. Null once the match is packed."""
    its_own = events.c.match_id == matches.c.id, events.c.seq == seq
    return select(events.c[name]).where(*its_own).scalar_subquery()


def match_ids(db: Reader, limit: int) -> Iterator[list[str]]:
    """The id of everything that has a row or a log, in pages."""
    after = ""
    while ids := [row[0] for row in rows(db, _IDS, {"after": after, "limit": limit})]:
        yield ids
        after = ids[-1]


def up_to(db: Reader, match_id: str, last: int) -> tuple[bool, list[EventRow]]:
    """Whether the match is packed, and whatever rows there are, however they are numbered."""
    found = rows(db, _UP_TO, {"match_id": match_id, "last": last})
    unpacked = [EventRow(*row) for row in found if row[2] is not None]
    return len(unpacked) < len(found), unpacked


def is_packed(db: Reader, match_id: str) -> bool:
    return bool(rows(db, _IF_PACKED, {"match_id": match_id}))


def last_seq(db: Reader, match_id: str) -> int:
    return next((seq or 0 for (seq,) in rows(db, _LAST, {"match_id": match_id})), 0)


def pages(db: Reader, match_id: str, seqs: range) -> Iterator[list[EventRow]]:
    """The events of these numbers, read a page at a time with no connection held in between."""
    for first in seqs[::PAGE]:
        stop = min(first + PAGE, seqs.stop)
        params = {"match_id": match_id, "first": first, "last": stop - 1}
        page = _unless_packed(rows(node := any_node(db), _BETWEEN, params))
        if node is not db and len(page) < stop - first:
            # For a moment after a shard has moved, a worker node may still read the old copy.
            page = _unless_packed(rows(db, _BETWEEN, params))
        yield page


def of_types(db: Reader, match_id: str, *types: str) -> list[EventRow]:
    return _unless_packed(rows(db, _OF_TYPES, {"match_id": match_id, "types": types}))


def _unless_packed(found: Rows) -> list[EventRow]:
    if any(row[2] is None for row in found):
        raise Packed
    return [EventRow(*row) for row in found]
