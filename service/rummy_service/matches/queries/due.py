"""What has fallen due, and the pulse that tells how long no process was up."""

from typing import NamedTuple

from sqlalchemy import bindparam, select

from rummy_service.db.database import Database
from rummy_service.db.sql import Now
from rummy_service.db.tables.matches import matches
from rummy_service.db.tables.service import pulse

LEASE_MS = 3000
"""How long a claimed match is left to its sweeper. If that one dies, the match falls due again."""

BEAT_MS = 1000
_OUTAGE_MS = 3 * BEAT_MS


class Due(NamedTuple):
    match_id: str
    late_ms: int


_IS_DUE = matches.c.due_at <= Now()
_OLDEST = (
    select(matches.c.id, Now() - matches.c.due_at)
    .where(matches.c.bots_only == bindparam("bots_only"), _IS_DUE)
    .order_by(matches.c.due_at)
    .limit(50)
)
_CLAIM = (
    matches.update()
    .where(matches.c.id == bindparam("match"), _IS_DUE)
    .values(due_at=Now() + LEASE_MS)
)
_PULSE = select(pulse.c.seen_at, pulse.c.excused_until, Now())


def oldest(db: Database, *, bots_only: bool) -> list[Due]:
    return [Due(*row) for row in db.read(_OLDEST, {"bots_only": bots_only})]


def claim(db: Database, match_id: str) -> bool:
    """Saves other sweepers the work. It is the move path that lets only one of them act."""
    with db.transaction() as tx:
        return bool(tx.execute(_CLAIM, {"match": match_id}).rowcount)


def postpone(db: Database, match_id: str, seq: int, until: int) -> None:
    """Does nothing if the match has moved on from `seq`."""
    unmoved = matches.c.id == match_id, matches.c.seq == seq
    with db.transaction() as tx:
        tx.execute(matches.update().where(*unmoved).values(due_at=until))


def beat(db: Database, most_excused_ms: int) -> int:
    """Records that a process is up. Returns the time until which an outage excuses idleness."""
    [(seen_at, until, now)] = db.read(_PULSE)
    if seen_at is None or now - seen_at >= BEAT_MS:
        with db.transaction() as tx:
            seen_at, until, now = tx.execute(_PULSE.with_for_update()).one()
            if seen_at is not None and now - seen_at > _OUTAGE_MS:
                until = max(until, now + min(now - seen_at, most_excused_ms))
            tx.execute(pulse.update().values(seen_at=Now(), excused_until=until))
    return int(until)
