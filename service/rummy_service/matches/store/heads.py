"""Where watched matches stand now, for readers who may have missed a notice."""

from collections.abc import Iterator, Sequence

from sqlalchemy import BigInteger, Integer, bindparam, func, literal_column, select

from rummy_service.matches.store.events import events
from rummy_service.matches.store.tables import matches, members
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.scans import SCAN_TIME, scan
from rummy_service.platform.pubsub.notices import Notice

_HEADS = select(matches.c.id, matches.c.seq, matches.c.nudges)
_OF_MATCHES = _HEADS.where(matches.c.id.in_(bindparam("ids")))
_OF_PLAYERS = _HEADS.join_from(members, matches, matches.c.id == members.c.match_id).where(
    members.c.player_id.in_(bindparam("ids")),
    members.c.ended_at >= SCAN_TIME - bindparam("within", type_=BigInteger),
)

# Events are never deleted and have one writer at a time, so their row ids are in commit order.
_ROW_ID = literal_column("events.rowid", Integer)
_NEWEST = select(func.coalesce(func.max(_ROW_ID), 0)).select_from(events)
_SINCE = (
    select(_ROW_ID, matches.c.id, matches.c.seq, matches.c.nudges)
    .join_from(events, matches, matches.c.id == events.c.match_id)
    .where(bindparam("row_id") < _ROW_ID)
    .order_by(_ROW_ID)
)


def of_matches(db: Database, ids: Sequence[str]) -> list[Notice]:
    return [Notice(*row) for row in scan(db, _OF_MATCHES, {"ids": ids})]


def of_players(db: Database, ids: Sequence[str], ended_within_ms: int) -> list[Notice]:
    return [Notice(*row) for row in scan(db, _OF_PLAYERS, {"ids": ids, "within": ended_within_ms})]


def changes(db: Database) -> Iterator[list[Notice]]:
    [(newest,)] = db.read(_NEWEST)
    while True:
        if found := db.read(_SINCE, {"row_id": newest}):
            newest = found[-1][0]
        yield list(dict.fromkeys(Notice(*row[1:]) for row in found))
