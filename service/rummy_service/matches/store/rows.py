"""Reading a match's row, its seats, and its people."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from sqlalchemy import Connection, Select, any_, bindparam, literal_column, select

from rummy_service.accounts.tables import players
from rummy_service.matches.loaded import Person
from rummy_service.matches.store.records import MatchState, Room, SeatRecord, StoredMatch
from rummy_service.matches.store.tables import matches, members, seats
from rummy_service.platform.concurrency.batching import SharedLookup
from rummy_service.platform.db.database import Reader, any_node, coordinator_of, rows
from rummy_service.platform.db.sql import Now

People = dict[str, Person]

COLUMNS = matches.c[Room._fields + MatchState._fields]
_ROOM_END = len(Room._fields)
_STATE_END = _ROOM_END + len(MatchState._fields)

_PERSON = (*players.c["id", "name", "program", "app_id"], players.c.revoked_at.is_(None))
_MATCH_ID = bindparam("match_id", type_=matches.c.id.type)
_WITH_MEMBERS = (
    select(*COLUMNS, members.c.player_id)
    .outerjoin_from(
        matches, members, (members.c.match_id == matches.c.id) & (members.c.match_id == _MATCH_ID)
    )
    .where(matches.c.id == _MATCH_ID)
)


def _with_people(query: Select[*tuple[Any, ...]]) -> Select[*tuple[Any, ...]]:
    """A row for each member, which saves a move a round trip for their names and apps."""
    # Citus runs this part alone on the shard. Players, and the clock, are the coordinator's.
    found = query.cte("found").prefix_with("MATERIALIZED", dialect="postgresql")
    return select(*found.c[:_STATE_END], Now(), *_PERSON).outerjoin_from(
        found, players, players.c.id == found.c.player_id
    )


_READ = _with_people(_WITH_MEMBERS)
_LOCK_ALONE = _WITH_MEMBERS.with_for_update(of=matches, key_share=True)
_LOCK = _with_people(_LOCK_ALONE)
_TIME_AND_PEOPLE = select(Now(), *_PERSON).outerjoin_from(
    select(literal_column("1")).subquery(), players, players.c.id == any_(bindparam("ids"))
)
# If a shard moves after a transaction on a worker node has read it, Citus sends that transaction's
# write to the old copy, and loses it. Any write holds the shard in place, even one of no row.
_HOLD_SHARD = seats.delete().where(seats.c.match_id == _MATCH_ID, seats.c.seat < 0)
_LOOKUPS: WeakKeyDictionary[Reader, SharedLookup[str, Sequence[Any]]] = WeakKeyDictionary()
_SEATS = select(
    seats.c.match_id, seats.c.seat, *(seats.c[name] for name in SeatRecord._fields)
).where(seats.c.match_id.in_(bindparam("ids")))

_PEOPLE = select(*_PERSON).where(players.c.id.in_(bindparam("ids")))


def stored_match(row: Sequence[Any]) -> StoredMatch:
    """From a row that starts with `COLUMNS` and the time."""
    room, state = Room(*row[:_ROOM_END]), MatchState(*row[_ROOM_END:_STATE_END])
    return StoredMatch(room, state, row[_STATE_END])


def read(db: Reader, match_id: str, *, lock: bool = False) -> tuple[StoredMatch, People] | None:
    if (node := any_node(db)) is not (coordinator := coordinator_of(db)):
        return _read_apart(node, coordinator, match_id, lock=lock)
    found = rows(db, _LOCK if lock else _READ, {"match_id": match_id})
    return (stored_match(found[0]), _people(found)) if found else None


def _read_apart(
    node: Reader, coordinator: Reader, match_id: str, *, lock: bool
) -> tuple[StoredMatch, People] | None:
    """Requests at the same moment share one query of the coordinator."""
    params = {"match_id": match_id}
    if isinstance(node, Connection):
        node.execute(_HOLD_SHARD, params)
    if not (found := rows(node, _LOCK_ALONE if lock else _WITH_MEMBERS, params)):
        return None
    ids = [row.player_id for row in found if row.player_id]
    lookup = _LOOKUPS.setdefault(coordinator, SharedLookup())
    known = lookup.get(ids, partial(_time_and_people, coordinator))
    now, *_ = next(iter(known.values()))
    theirs = [known[player] for player in ids if player in known]
    return stored_match((*found[0][:_STATE_END], now)), _people(theirs)


def _time_and_people(db: Reader, ids: Sequence[str]) -> dict[str, Sequence[Any]]:
    """There is a row for the time even if nobody is found."""
    return {row.id: row for row in rows(db, _TIME_AND_PEOPLE, {"ids": ids})}


def people(db: Reader, ids: Collection[str]) -> People:
    return _people(rows(coordinator_of(db), _PEOPLE, {"ids": list(ids)})) if ids else {}


def seat_records(db: Reader, match_ids: Collection[str]) -> dict[str, dict[int, SeatRecord]]:
    """By match, then by seat."""
    found: dict[str, dict[int, SeatRecord]] = defaultdict(dict)
    if match_ids:
        for match_id, seat, *record in rows(any_node(db), _SEATS, {"ids": list(match_ids)}):
            found[match_id][seat] = SeatRecord(*record)
    return found


def _people(found: Sequence[Sequence[Any]]) -> People:
    """From rows that end with `_PERSON`."""
    return {row[-5]: Person(*row[-5:]) for row in found}
