"""Writing a change to a match, in the transaction that holds its lock."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any

from sqlalchemy import Connection, Insert, bindparam, text
from sqlalchemy.sql.dml import UpdateBase

from rummy_core.match import Match
from rummy_service.matches.store.events import EventRow, events
from rummy_service.matches.store.records import MatchState, Room, SeatRecord
from rummy_service.matches.store.tables import NOT_ENDED, matches, members, seats
from rummy_service.platform import idempotency
from rummy_service.platform.db.sql import Now, execute_together, insert_into
from rummy_service.platform.identity import IdempotencyKey
from rummy_service.platform.jobs.outbox import Job
from rummy_service.platform.jobs.tables import outbox

_MATCH_ID = bindparam("match", type_=matches.c.id.type)
_STATE_PARAMS = [f"state_{name}" for name in MatchState._fields]
_UPDATE_STATE = (
    matches.update()
    .where(matches.c.id == _MATCH_ID)
    .values({name: bindparam(f"state_{name}") for name in MatchState._fields})
)


def insert_match(tx: Connection, room: Room, game: str) -> None:
    tx.execute(matches.insert(), {**room._asdict(), **MatchState()._asdict(), "game": game})


def update_room(tx: Connection, before: Room, after: Room) -> None:
    pairs = zip(Room._fields, before, after, strict=True)
    if changed := {name: new for name, old, new in pairs if new != old}:
        tx.execute(matches.update().where(matches.c.id == after.id).values(changed))


def append(
    tx: Connection,
    match_id: str,
    state: MatchState,
    new_events: Sequence[EventRow],
    key: IdempotencyKey | None,
    jobs: Mapping[Job, str | None],
    now: int,
) -> None:
    """All that an ordinary move writes: its events, the snapshot, its idempotency key and jobs."""
    writes: list[UpdateBase] = [_UPDATE_STATE]
    params: dict[str, Any] = dict(zip(_STATE_PARAMS, state, strict=True), match=match_id)
    for number, event in enumerate(new_events):
        insert, names = _insert_event(number)
        writes.append(insert)
        params.update(zip(names, event, strict=True))
    if key:
        writes.append(idempotency.INSERT_KEY)
        first_seq = state.seq - len(new_events) + 1
        params.update(idempotency.key_params(key, idempotency.Done(match_id, first_seq)))
        params["key_created_at"] = now
    for number, (job, payload) in enumerate(jobs.items()):
        insert, names = _insert_job(number)
        writes.append(insert)
        params.update(zip(names, (job.seq, job.topic, payload, now, now), strict=True))
    execute_together(tx, tuple(writes), params)


def add_job(tx: Connection, job: Job, payload: str) -> None:
    """One that follows from no event."""
    fixed = {"created_at": Now(), "run_at": Now(), "attempts": 0}
    tx.execute(outbox.insert().values(**job._asdict(), payload=payload, **fixed))


def replace_seats(tx: Connection, match_id: str, records: Mapping[int, SeatRecord]) -> None:
    tx.execute(seats.delete().where(seats.c.match_id == match_id, seats.c.seat.in_(records)))
    new = [{"match_id": match_id, "seat": n, **record._asdict()} for n, record in records.items()]
    tx.execute(seats.insert(), new)


def update_members(
    tx: Connection, room: Room, joined: Collection[str], left: Collection[str]
) -> None:
    if joined:
        row = {"match_id": room.id, "created_at": room.created_at, "ended_at": NOT_ENDED}
        tx.execute(members.insert(), [row | {"player_id": player} for player in joined])
    if left:
        theirs = members.c.match_id == room.id, members.c.player_id.in_(left)
        tx.execute(members.delete().where(*theirs))


def mark_offers(tx: Connection, match_id: str, offered: Collection[str]) -> None:
    its_own = members.update().where(members.c.match_id == match_id)
    tx.execute(its_own.values(is_offer=members.c.player_id.in_(offered)))


def reset_caches(tx: Connection, room: Room, match: Match, everyone: Collection[str]) -> None:
    """Those that a change does not rewrite."""
    caches = {"game": match.game.name, "in_ledger": None}
    tx.execute(matches.update().where(matches.c.id == room.id).values(caches))
    tx.execute(members.delete().where(members.c.match_id == room.id))
    update_members(tx, room, everyone, ())
    if match.reason:
        mark_ended(tx, room.id, match.at)


def stop_clock(tx: Connection, match_id: str) -> None:
    tx.execute(matches.update().where(matches.c.id == match_id).values(due_at=None))


def mark_ended(tx: Connection, match_id: str, at: int) -> None:
    tx.execute(members.update().where(members.c.match_id == match_id).values(ended_at=at))


@cache
def _insert_event(number: int) -> tuple[Insert, list[str]]:
    prefix = f"event_{number}_"
    names = [prefix + name for name in EventRow._fields]
    return insert_into(events, prefix, match_id=_MATCH_ID), names


@cache
def _insert_job(number: int) -> tuple[Insert, list[str]]:
    prefix = f"job_{number}_"
    fixed = {"match_id": _MATCH_ID, "attempts": text("0")}
    names = [prefix + name for name in ("seq", "topic", "payload", "created_at", "run_at")]
    return insert_into(outbox, prefix, **fixed), names
