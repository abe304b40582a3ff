"""What has fallen due, and the pulse that tells how long no process was up."""

from typing import NamedTuple

from sqlalchemy import BigInteger, bindparam, false, literal_column, select, true

from rummy_service.storage.database import Database, Reader
from rummy_service.storage.statements import Now, Statement
from rummy_service.storage.tables import matches, pulse

LEASE_MS = 3000
"""How long a claimed match is left to its sweeper. If that one dies, the match falls due again."""

BEAT_MS = 1000
_OUTAGE_MS = 3 * BEAT_MS


class Due(NamedTuple):
    match_id: str
    late_ms: int


_IS_DUE = matches.c.due_at <= Now()
_OLDEST = {
    bots_only: Statement(
        select(matches.c.id, Now() - matches.c.due_at)
        .where(matches.c.bots_only == (true() if bots_only else false()), _IS_DUE)
        .order_by(matches.c.due_at)
        .limit(literal_column("50"))
    )
    for bots_only in (False, True)
}
_CLAIM = Statement(
    matches.update()
    .where(matches.c.id == bindparam("match"), _IS_DUE)
    .values(due_at=Now() + LEASE_MS)
)
_POSTPONE = Statement(
    matches.update()
    .where(matches.c.id == bindparam("match"), matches.c.seq == bindparam("at_seq"))
    .values(due_at=bindparam("until"))
)
_PULSE = select(pulse.c.seen_at, pulse.c.excused_until, Now())
_READ_PULSE, _LOCK_PULSE = Statement(_PULSE), Statement(_PULSE.with_for_update())
_BEAT = Statement(
    pulse.update().values(seen_at=Now(), excused_until=bindparam("until", type_=BigInteger))
)


def oldest(db: Reader, *, bots_only: bool) -> list[Due]:
    return [Due(*row) for row in db.rows(_OLDEST[bots_only], {})]


def claim(db: Database, match_id: str) -> bool:
    """Saves other sweepers the work. It is the move path that lets only one of them act."""
    with db.transaction() as tx:
        return bool(tx.run(_CLAIM, {"match": match_id}))


def postpone(db: Database, match_id: str, seq: int, until: int) -> None:
    """Does nothing if the match has moved on from `seq`."""
    with db.transaction() as tx:
        tx.run(_POSTPONE, {"match": match_id, "at_seq": seq, "until": until})


def beat(db: Database, most_excused_ms: int) -> int:
    """Records that a process is up. Returns the time until which an outage excuses idleness."""
    [(seen_at, until, now)] = db.rows(_READ_PULSE, {})
    if seen_at is None or now - seen_at >= BEAT_MS:
        with db.transaction() as tx:
            [(seen_at, until, now)] = tx.rows(_LOCK_PULSE, {})
            if seen_at is not None and now - seen_at > _OUTAGE_MS:
                until = max(until, now + min(now - seen_at, most_excused_ms))
            tx.run(_BEAT, {"until": until})
    return int(until)
