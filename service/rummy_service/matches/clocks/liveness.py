"""A heartbeat, whose gaps are the outages: the spells in which no process could write.

A spell with a node of a sharded database down counts as one too, from when the node is back.
"""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from rummy_service.matches.clocks import jumps
from rummy_service.matches.loaded import SET_BACK_MS
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import Now
from rummy_service.platform.db.tables import liveness, outages

BEAT_MS = 1000
LATE_MS = 1500
"""A beat this long after the last is an outage, if a query has failed in between."""

_FRESH_MS = 700
_OUTAGE_MS = 3000
_KEPT_MS = 366 * 86_400_000
"""Longer than a seat may be idle."""


class Outage(NamedTuple):
    began_at: int
    ended_at: int


class Beat(NamedTuple):
    at: int
    ends_outage: bool = False
    set_back_ms: int = 0


_LATEST = select(liveness.c.seen_at, liveness.c.nodes_down_since, Now())
_ON_TIME = (
    liveness.update()
    .where(liveness.c.seen_at.between(Now() - LATE_MS, Now()))
    .values(seen_at=Now())
    .returning(liveness.c.seen_at)
)
"""Its time is from before any wait for the lock, so the next beat finds such a wait."""
_SINCE = (
    select(outages.c.began_at, outages.c.ended_at)
    .where(outages.c.ended_at > bindparam("since"), outages.c.ended_at <= Now() + SET_BACK_MS)
    .order_by(outages.c.ended_at)
)


def beat(db: Database, *, after_failure: bool) -> Beat:
    """Records that a process is up, and any outage that this ends or jump back that it finds."""
    [(seen_at, down_since, now)] = db.read(_LATEST)
    if down_since and db.shards.exist and not db.shards.nodes_down:
        # Another process may have seen what this one has not.
        db.shards.probe()
    has_node_down = bool(db.shards.nodes_down)
    has_changed = has_node_down != bool(down_since)
    if seen_at is not None and -SET_BACK_MS <= now - seen_at < _FRESH_MS and not has_changed:
        return Beat(now)
    if not has_changed and (on_time := db.write(_ON_TIME)):
        return Beat(on_time[0].seen_at)
    with db.transaction() as tx:
        # The time is read once the lock is held, since the wait for it may be the outage.
        tx.execute(_LATEST.with_for_update())
        seen_at, since, now = tx.execute(_LATEST).one()
        if seen_at is not None and seen_at - now > SET_BACK_MS:
            _set_back(tx, now, nodes_down=bool(since))
            return Beat(now, set_back_ms=seen_at - now)
        began = (
            [seen_at] if now - (seen_at or now) > (LATE_MS if after_failure else _OUTAGE_MS) else []
        )
        if has_changed and since == down_since:
            began += [since] if since else []
            # The node went down at some time since the last look at it.
            since = None if since else (seen_at or now) - BEAT_MS
        tx.execute(liveness.update().values(seen_at=now, nodes_down_since=since))
        if began:
            _record(tx, Outage(min(began), now))
    return Beat(now, ends_outage=bool(began))


def outages_since(db: Database, since: int) -> list[Outage]:
    return [Outage(*row) for row in db.read(_SINCE, {"since": since})]


def _set_back(tx: Connection, now: int, *, nodes_down: bool) -> None:
    tx.execute(liveness.update().values(seen_at=now, nodes_down_since=now if nodes_down else None))
    tx.execute(outages.delete().where(outages.c.ended_at > now))
    jumps.announce(tx)


def _record(tx: Connection, outage: Outage) -> None:
    now = outage.ended_at
    tx.execute(outages.delete().where(~outages.c.ended_at.between(now - _KEPT_MS, now - 1)))
    tx.execute(outages.insert(), outage._asdict())
