"""What has fallen due, in an order that is fair between the matches' creators."""

from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, bindparam, func, select

from rummy_service.matches.store.locks import limit_wait, try_lock
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Locked
from rummy_service.platform.db.scans import SCAN_TIME, scan
from rummy_service.platform.db.sql import Now
from rummy_service.platform.jobs.lookout import SOON

LEASE_MS = 3000
"""How long a claimed match is left to its sweeper. If that one dies, the match falls due again."""

_ROUND = 50


class Due(NamedTuple):
    match_id: str
    late_ms: int
    rank: int
    """1 for its creator's most overdue match, 2 for the next, and so on."""


_THIS = matches.c.id == bindparam("match")


def _in_fair_order(*chosen: ColumnElement[bool]) -> Select[str, int, int]:
    rank = func.row_number().over(
        partition_by=func.coalesce(matches.c.owner_id, matches.c.id), order_by=matches.c.due_at
    )
    return (
        select(matches.c.id, SCAN_TIME - matches.c.due_at, place := rank.label("place"))
        .where(*chosen, matches.c.due_at <= SCAN_TIME, matches.c.quarantine.is_(None))
        .where(matches.c.id.not_in(bindparam("skipped")))
        .order_by(place, matches.c.due_at)
        .limit(_ROUND)
    )


_WITH_PEOPLE = matches.c.bots_only == False  # noqa: E712 - an equality can use the index
_LANES = {
    "clocks": (_WITH_PEOPLE, matches.c.due_for.is_distinct_from("bot")),
    "replies": (_WITH_PEOPLE, matches.c.due_for == "bot"),
    "bots": (matches.c.bots_only == True,),  # noqa: E712
}
_QUEUES = {lane: _in_fair_order(*chosen) for lane, chosen in _LANES.items()}
_SOON = select(matches.c.id).where(matches.c.due_at <= SOON, matches.c.quarantine.is_(None))
WORK = {lane: _SOON.where(*chosen) for lane, chosen in _LANES.items()}
_CLAIM = matches.update().where(_THIS, matches.c.due_at <= Now()).values(due_at=Now() + LEASE_MS)
_ON_THE_CLOCK = (
    select(matches.c.id)
    .where(_WITH_PEOPLE, matches.c.due_at.is_not(None), matches.c.due_for == "clock")
    .order_by(matches.c.due_at)
)


def next_round(db: Database, queue: str, skipped: list[str]) -> list[Due]:
    """Every creator's first match comes before anybody's second."""
    found = (Due(*row) for row in scan(db, _QUEUES[queue], {"skipped": skipped}))
    return sorted(found, key=lambda each: (each.rank, -each.late_ms))


def on_the_clock(db: Database) -> list[str]:
    return [match_id for (match_id,) in scan(db, _ON_THE_CLOCK)]


def claim(db: Database, match_id: str, wait_ms: int = 0) -> bool:
    """Saves other sweepers the work. It is the move path that lets only one of them act.

    Raises `Locked` if somebody holds the match for longer than `wait_ms`.
    """
    with db.transaction() as tx:
        if wait_ms:
            limit_wait(tx, wait_ms)
        elif not try_lock(tx, match_id):
            raise Locked("the match is locked")
        return bool(tx.execute(_CLAIM, {"match": match_id}).rowcount)


def release(db: Database, match_id: str, seq: int) -> None:
    """Makes the match due now, unless it has moved on from `seq`."""
    _update_if_free(db, match_id, matches.c.seq == seq, due_at=Now())


def drop_snapshot(db: Database, match_id: str) -> None:
    _update_if_free(db, match_id, snapshot=None)


def _update_if_free(db: Database, match_id: str, *only_if: ColumnElement[bool], **new: Any) -> None:
    with db.transaction() as tx:
        if try_lock(tx, match_id):
            tx.execute(matches.update().where(matches.c.id == match_id, *only_if).values(new))
