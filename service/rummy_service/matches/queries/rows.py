"""Reading a match's row, its seats, and its people."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import bindparam, exists, select

from rummy_service.db.database import Reader, Rows, rows
from rummy_service.db.sql import Now
from rummy_service.db.tables.accounts import players
from rummy_service.db.tables.matches import matches, members, seats
from rummy_service.matches.loaded import Person
from rummy_service.matches.records import MatchState, Room, SeatRecord, StoredMatch

People = dict[str, Person]

COLUMNS = (*(matches.c[name] for name in Room._fields + MatchState._fields), Now())
_ROOM_END = len(Room._fields)
_STATE_END = _ROOM_END + len(MatchState._fields)

_PERSON = players.c["id", "name", "app_id"]
_MATCH_ID = bindparam("match_id", type_=matches.c.id.type)
# A row for each member, which saves a move a round trip for their names and apps.
_READ = (
    select(*COLUMNS, *_PERSON)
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

_PEOPLE = select(*_PERSON).where(players.c.id.in_(bindparam("ids")))
_FOLLOWED = select(*COLUMNS).where(
    matches.c.id.in_(bindparam("ids")),
    matches.c.app_id.is_not(None)
    | exists().where(
        members.c.match_id == matches.c.id,
        players.c.id == members.c.player_id,
        players.c.app_id.is_not(None),
    ),
)


def stored_match(row: Sequence[Any]) -> StoredMatch:
    """From a row that starts with `COLUMNS`."""
    room, state = Room(*row[:_ROOM_END]), MatchState(*row[_ROOM_END:_STATE_END])
    return StoredMatch(room, state, row[_STATE_END])


def read(db: Reader, match_id: str, *, lock: bool = False) -> tuple[StoredMatch, People] | None:
    found = rows(db, _LOCK if lock else _READ, {"match_id": match_id})
    return (stored_match(found[0]), _people(found)) if found else None


def people(db: Reader, ids: Collection[str]) -> People:
    return _people(rows(db, _PEOPLE, {"ids": list(ids)})) if ids else {}


def followed(db: Reader, match_ids: Collection[str]) -> list[StoredMatch]:
    """Those of these matches that an app follows."""
    return [stored_match(row) for row in rows(db, _FOLLOWED, {"ids": list(match_ids)})]


def seat_records(db: Reader, match_ids: Collection[str]) -> dict[str, dict[int, SeatRecord]]:
    """By match, then by seat."""
    found: dict[str, dict[int, SeatRecord]] = defaultdict(dict)
    for match_id, seat, *record in rows(db, _SEATS, {"ids": list(match_ids)}) if match_ids else ():
        found[match_id][seat] = SeatRecord(*record)
    return found


def _people(found: Rows) -> People:
    """From rows that end with `_PERSON`."""
    return {row[-3]: Person(row[-2], row[-1]) for row in found}
