"""Which jobs follow from a change. The features that handle them are unknown here."""

from sqlalchemy import select

from rummy_service.db.database import Database
from rummy_service.db.tables.matches import ENDING_NOT_QUEUED, matches
from rummy_service.jobs import outbox
from rummy_service.jobs.outbox import Job
from rummy_service.matches.loaded import LoadedMatch

MATCH_ENDED = "match.ended"

_BACKFILL_BATCH = 100
_NOT_QUEUED = select(matches.c.id, matches.c.seq).where(ENDING_NOT_QUEUED).limit(_BACKFILL_BATCH)


def has_ended(before: LoadedMatch, after: LoadedMatch) -> bool:
    return after.match.reason is not None and before.match.reason is None


def jobs_for(before: LoadedMatch, after: LoadedMatch) -> list[Job]:
    return [Job(after.room.id, after.match.seq, MATCH_ENDED)] if has_ended(before, after) else []


def queue_missed_endings(db: Database) -> bool:
    """For matches that a release with no outbox has ended. True if there were any."""
    found = db.read(_NOT_QUEUED)
    for match_id, seq in found:
        mark = matches.update().where(matches.c.id == match_id, ENDING_NOT_QUEUED)
        with db.transaction() as tx:
            if tx.execute(mark.values(ending_queued=True)).rowcount:
                outbox.enqueue(tx, [Job(match_id, seq, MATCH_ENDED)])
    return bool(found)
