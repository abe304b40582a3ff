"""The outbox. A row is written in a move's transaction, and deleted once its job has run."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import BigInteger, Connection, Integer, bindparam, select

from rummy_service.platform.db.database import Database
from rummy_service.platform.db.scans import SCAN_TIME, scan
from rummy_service.platform.db.sql import Now, database_time
from rummy_service.platform.jobs.lookout import SOON
from rummy_service.platform.jobs.tables import outbox
from rummy_service.service import Service

LEASE_MS = 10_000
"""How long a claimed job is left to its process. If that one dies, the job falls due again."""

FEED = "feed"
"""The topic that has a lane of its own, since people wait on it. No other job can delay it."""


class Job(NamedTuple):
    match_id: str
    """Or the id of whatever else the job is about."""
    seq: int
    """The match's head when the job was queued."""
    topic: str


class Due(NamedTuple):
    job: Job
    attempts: int
    late_ms: int


_IN_LANE = {True: outbox.c.topic == FEED, False: outbox.c.topic != FEED}
_SOON = select(outbox.c.match_id).where(outbox.c.run_at <= SOON)
WORK = {feed: _SOON.where(in_lane) for feed, in_lane in _IN_LANE.items()}
_KEY = [outbox.c[name] for name in Job._fields]
_THE_JOB = [column == bindparam(f"job_{column.name}") for column in _KEY]

_INSERT = outbox.insert().values(created_at=Now(), run_at=Now() + LEASE_MS, attempts=1)
_DUE = (
    select(*_KEY, outbox.c.attempts, SCAN_TIME - outbox.c.created_at)
    .where(outbox.c.run_at <= SCAN_TIME)
    .order_by(outbox.c.run_at)
    .limit(bindparam("limit", type_=Integer))
)
_DUE_IN_LANE = {feed: _DUE.where(in_lane) for feed, in_lane in _IN_LANE.items()}
_OF_MATCHES = select(*_KEY).where(outbox.c.match_id.in_(bindparam("ids")))
_PAYLOADS = _OF_MATCHES.add_columns(outbox.c.payload).order_by(outbox.c.seq)
_HELD = _OF_MATCHES.where(outbox.c.run_at == bindparam("until"))
_CLAIM = (
    outbox.update()
    .where(*_THE_JOB, outbox.c.run_at <= Now())
    .values(run_at=bindparam("until"), attempts=outbox.c.attempts + 1)
)
_RETRY = (
    outbox.update().where(*_THE_JOB).values(run_at=Now() + bindparam("delay", type_=BigInteger))
)
_DELETE = outbox.delete().where(*_THE_JOB)


def enqueue_claimed(tx: Connection, job: Job) -> None:
    """For a job that this process is about to run itself."""
    tx.execute(_INSERT, job._asdict())


def wake(service: Service, job: Job) -> None:
    """Call this only after the commit."""
    service.signals[FEED if job.topic == FEED else "jobs"].set()


def due(db: Database, limit: int, *, feed: bool = False) -> list[Due]:
    """A scan that takes no lock: SKIP LOCKED would not work across shards."""
    found = scan(db, _DUE_IN_LANE[feed], {"limit": limit})
    return [Due(Job(*row[:3]), *row[3:]) for row in found]


def payloads_up_to(db: Database, jobs: Sequence[Job]) -> list[tuple[Job, str]]:
    """Of these jobs and of all unfinished ones before them in their matches, in `seq` order."""
    last = {(job.match_id, job.topic): job.seq for job in sorted(jobs)}
    found = db.read(_PAYLOADS, {"ids": list({job.match_id for job in jobs})})
    return [
        (Job(*row[:3]), row.payload)
        for row in found
        if row.seq <= last.get((row.match_id, row.topic), -1)
    ]


def claim(db: Database, jobs: Sequence[Job]) -> list[Job]:
    """Those that no other process has claimed. The fixed order rules out a deadlock."""
    return [job for batch in db.batches(sorted(jobs)) for job in _claim(db, batch)]


def _claim(db: Database, jobs: Sequence[Job]) -> Sequence[Job]:
    with db.transaction() as tx:
        lease = {"until": database_time(tx) + LEASE_MS}
        # One round trip for all: in a busy worker each would wait behind other requests.
        count = tx.execute(_CLAIM, [_params(job) | lease for job in jobs]).rowcount
        if count in (0, len(jobs)):
            return jobs[:count]
        # Two claims in one millisecond look alike. A job then runs twice, which any job may.
        held = tx.execute(_HELD, lease | {"ids": [job.match_id for job in jobs]})
        return sorted({Job(*row) for row in held}.intersection(jobs))


def finish(db: Database, jobs: Sequence[Job]) -> None:
    for batch in db.batches(sorted(jobs)):
        with db.transaction() as tx:
            tx.execute(_DELETE, [_params(job) for job in batch])


def retry_later(db: Database, job: Job, delay_ms: int) -> None:
    with db.transaction() as tx:
        tx.execute(_RETRY, _params(job) | {"delay": delay_ms})


def _params(job: Job) -> dict[str, object]:
    return {f"job_{name}": value for name, value in job._asdict().items()}
