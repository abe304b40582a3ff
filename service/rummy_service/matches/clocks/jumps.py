"""After the clock has been set back, bringing forward all that was put off by the old time.

A jump forward needs nothing of its own: it is a gap in the heartbeat, and so an outage.
"""

import secrets
from collections.abc import Sequence

from sqlalchemy import Connection, bindparam, select

from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.sql import Now, database_time
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job
from rummy_service.platform.jobs.tables import outbox as jobs
from rummy_service.service import Service

SET_BACK = "clock.set_back"
"""The topic of a job, which any feature that stores a time to act at must handle."""
JOB = Job("clock", 0, SET_BACK)

_NOT_YET_DUE = matches.c.due_at > bindparam("time")
_LOOK_NOW = (
    matches.update()
    .where(matches.c.id == bindparam("match"), _NOT_YET_DUE)
    .values(due_at=bindparam("time"))
)


def announce(tx: Connection) -> None:
    job = JOB._replace(seq=secrets.randbits(31))
    tx.execute(jobs.insert().values(**job._asdict(), created_at=Now(), run_at=Now(), attempts=0))


def look_again(service: Service, _jobs: Sequence[Job]) -> None:
    """The sweep then visits every live match, and saving a match sets its clock right."""
    db, now = service.db, database_time(service.db)
    with db.transaction() as tx:
        # Less than a lease away is a job that some process is running, such as this one.
        tx.execute(jobs.update().where(jobs.c.run_at > now + outbox.LEASE_MS).values(run_at=now))
    found = db.read(select(matches.c.id).where(_NOT_YET_DUE).order_by(matches.c.id), {"time": now})
    for batch in db.batches([{"match": match_id, "time": now} for (match_id,) in found]):
        with db.transaction() as tx:
            tx.execute(_LOOK_NOW, batch)
