"""Where watched matches stand now, for readers who may have missed a notice."""

from collections.abc import Iterator, Sequence

from sqlalchemy import BigInteger, Integer, bindparam, literal_column, select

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

# Events have one writer at a time, so row ids are in commit order while the newest row is there.
_ROW_ID = literal_column("events.rowid", Integer)
_EVENT = _ROW_ID, events.c.match_id, events.c.seq
_NEWEST = select(*_EVENT).order_by(_ROW_ID.desc()).limit(1)
_FROM = (
    select(*_EVENT, matches.c.id, matches.c.seq, matches.c.nudges)
    .outerjoin_from(events, matches, matches.c.id == events.c.match_id)
    .where(bindparam("row_id") <= _ROW_ID)
    .order_by(_ROW_ID)
)


def of_matches(db: Database, ids: Sequence[str]) -> list[Notice]:
    return [Notice(*row) for row in scan(db, _OF_MATCHES, {"ids": ids})]


def of_players(db: Database, ids: Sequence[str], ended_within_ms: int) -> list[Notice]:
    return [Notice(*row) for row in scan(db, _OF_PLAYERS, {"ids": ids, "within": ended_within_ms})]


def changes(db: Database) -> Iterator[list[Notice]]:
    """Ends if the newest row has been packed, since SQLite may then give out its id again."""
    newest = [tuple(row) for row in db.read(_NEWEST)]
    while True:
        found = db.read(_FROM, {"row_id": newest[0][0] if newest else 0})
        if newest != [row[:3] for row in found[: len(newest)]]:
            return
        news, newest = found[len(newest) :], [row[:3] for row in found[-1:]]
        yield list(dict.fromkeys(Notice(*row[3:]) for row in news if row[3]))
