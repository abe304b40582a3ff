"""The database's clock may jump. What cannot be undone waits until a jump has had time to heal."""

from sqlalchemy import func, select

from rummy_service.platform.db.database import Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.db.tables import liveness, outages

_LONG_MS = 3_600_000
_DOUBTED_MS = 86_400_000

_IS_RECENT_AND_LONG = (
    outages.c.ended_at > Now() - _DOUBTED_MS,
    outages.c.ended_at - outages.c.began_at > _LONG_MS,
)
_TIMES = select(
    Now(),
    select(liveness.c.seen_at).where(liveness.c.seen_at < Now() - _LONG_MS).scalar_subquery(),
    select(func.min(outages.c.began_at)).where(*_IS_RECENT_AND_LONG).scalar_subquery(),
)


def settled_time(db: Reader) -> int:
    """The time to purge by. A long outage may be a jump forward, so for a day it does not count."""
    return min(int(time) for time in rows(db, _TIMES)[0] if time is not None)
