"""What an audit reads. Every query is short, so play goes on beside it."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Integer, bindparam, case, func, select, union

from rummy_service.matches.store.events import SELECT_EVENTS, EventRow
from rummy_service.matches.store.records import StoredMatch
from rummy_service.matches.store.rows import COLUMNS, people, stored_match
from rummy_service.matches.store.tables import NOT_ENDED, events, matches, members
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now


class Record(NamedTuple):
    """All that is kept beside a match's log, as of one instant."""

    stored: StoredMatch
    game: str
    last_seq: int | None
    """Of the log itself, whatever the match's row says."""
    members: set[str]
    open_members: set[str]
    """Those for whom the match is listed as not yet ended."""
    players: set[str]
    """The members who have a row in `players`."""
    misdated_members: set[str]
    """Those whose row gives another time of creation than the match's."""
    in_ledger: object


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
_COUNT = select(func.count()).select_from(matches)

_ITS_MEMBERS = members.c.match_id == matches.c.id
_IF_OPEN = case((members.c.ended_at == NOT_ENDED, members.c.player_id))
_IF_MISDATED = case((members.c.created_at != matches.c.created_at, members.c.player_id))
_RECORD = select(
    *COLUMNS,
    Now(),
    matches.c.in_ledger,
    matches.c.game,
    select(func.max(events.c.seq)).where(events.c.match_id == matches.c.id).scalar_subquery(),
    *(
        select(func.aggregate_strings(ids, " ")).where(_ITS_MEMBERS).scalar_subquery()
        for ids in (members.c.player_id, _IF_OPEN, _IF_MISDATED)
    ),
).where(matches.c.id == bindparam("match_id"))
_LOG = SELECT_EVENTS.where(events.c.seq <= bindparam("last"))
_HASH_AT = (
    select(events.c.hash)
    .outerjoin_from(
        matches, events, (events.c.match_id == matches.c.id) & (events.c.seq == bindparam("seq"))
    )
    .where(matches.c.id == bindparam("match_id"))
)


def count_matches(db: Database) -> int:
    return int(db.read(_COUNT)[0][0])


def match_ids(db: Database, limit: int) -> Iterator[list[str]]:
    """The id of everything that has a row or a log, in pages."""
    after = ""
    while ids := [row[0] for row in db.read(_IDS, {"after": after, "limit": limit})]:
        yield ids
        after = ids[-1]


def record(db: Database, match_id: str) -> Record | None:
    """One statement, so that a move committed meanwhile is seen whole or not at all."""
    for row in db.read(_RECORD, {"match_id": match_id}):
        in_ledger, game, last_seq, *lists = row[len(COLUMNS) + 1 :]
        everyone, still_open, misdated = (set((ids or "").split()) for ids in lists)
        stored, known = stored_match(row), set(people(db, everyone))
        return Record(stored, game, last_seq, everyone, still_open, known, misdated, in_ledger)
    return None


def log(db: Database, match_id: str, last: int) -> list[EventRow]:
    """Whatever rows there are, however they are numbered."""
    return [EventRow(*row) for row in db.read(_LOG, {"match_id": match_id, "last": last})]


def hash_at(db: Database, match_id: str, seq: int) -> tuple[bool, bytes | None]:
    """Whether the match exists, and the hash of that event if it has one."""
    rows = db.read(_HASH_AT, {"match_id": match_id, "seq": seq})
    return (True, rows[0][0]) if rows else (False, None)
