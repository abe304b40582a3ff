"""Reading a match's row, its seats, and its players' names."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam, select

from rummy_service.db.database import Reader, rows
from rummy_service.db.sql import Now
from rummy_service.db.tables.accounts import players
from rummy_service.db.tables.matches import matches, members, seats
from rummy_service.matches.records import MatchState, Room, SeatRecord, StoredMatch

Names = dict[str, str | None]

COLUMNS = (*(matches.c[name] for name in Room._fields + MatchState._fields), Now())
_ROOM_END = len(Room._fields)
_STATE_END = _ROOM_END + len(MatchState._fields)

_MATCH_ID = bindparam("match_id", type_=matches.c.id.type)
# A row for each member, which saves a move a round trip for their names.
_READ = (
    select(*COLUMNS, players.c.id, players.c.name)
    .outerjoin_from(
        matches, members, (members.c.match_id == matches.c.id) & (members.c.match_id == _MATCH_ID)
    )
    .outerjoin(players, players.c.id == members.c.player_id)
    .where(matches.c.id == _MATCH_ID)
)
_LOCK = _READ.with_for_update(of=matches, key_share=True)
_SEATS = select(
    seats.c.match_id, seats.c.seat, *(seats.c[name] for name in SeatRecord._fields)
).where(seats.c.match_id.in_(bindparam("ids")))


def stored_match(row: Sequence[Any]) -> StoredMatch:
    """From a row that starts with `COLUMNS`."""
    room, state = Room(*row[:_ROOM_END]), MatchState(*row[_ROOM_END:_STATE_END])
    return StoredMatch(room, state, row[_STATE_END])


def read(db: Reader, match_id: str, *, lock: bool = False) -> tuple[StoredMatch, Names] | None:
    found = rows(db, _LOCK if lock else _READ, {"match_id": match_id})
    return (stored_match(found[0]), {row[-2]: row[-1] for row in found}) if found else None


def seat_records(db: Reader, match_ids: Collection[str]) -> dict[str, dict[int, SeatRecord]]:
    """By match, then by seat."""
    found: dict[str, dict[int, SeatRecord]] = defaultdict(dict)
    for match_id, seat, *record in rows(db, _SEATS, {"ids": list(match_ids)}) if match_ids else ():
        found[match_id][seat] = SeatRecord(*record)
    return found
