"""Which jobs follow from a change. The features that handle them are unknown here."""

from collections.abc import Collection, Sequence

import orjson
from sqlalchemy import select

from rummy_service.matches import announcements
from rummy_service.matches.announcements import Announcement
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.store import rows
from rummy_service.matches.store.loading import load_stored
from rummy_service.matches.store.tables import ENDING_NOT_QUEUED, matches
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.scans import scan
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import FEED, Job

MATCH_ENDED = "match.ended"

Jobs = dict[Job, str | None]
"""Each with its payload."""

_BACKFILL_BATCH = 100
_NOT_QUEUED = select(matches.c.id, matches.c.seq).where(ENDING_NOT_QUEUED).limit(_BACKFILL_BATCH)


def has_ended(before: LoadedMatch, after: LoadedMatch) -> bool:
    return after.match.reason is not None and before.match.reason is None


def jobs_for(before: LoadedMatch, after: LoadedMatch) -> Jobs:
    jobs: Jobs = {}
    if has_ended(before, after):
        jobs[Job(after.room.id, after.match.seq, MATCH_ENDED)] = None
    if after.may_be_followed:
        # An app hears that a room has closed even if its player's leaving closed it.
        followers = before.followers | after.followers
        jobs |= _feed_job(after, followers, list(announcements.of_change(before, after)))
    return jobs


def read_payload(payload: str) -> tuple[list[str], list[Announcement]]:
    """Of a `FEED` job: which apps to tell, and what."""
    found = orjson.loads(payload)
    return found["apps"], found["announcements"]


def queue_missed_endings(db: Database) -> bool:
    """For matches that a release with no outbox has ended. True if there were any."""
    found = scan(db, _NOT_QUEUED)
    if not found:
        return False
    followed = load_stored(db, rows.followed(db, [match_id for match_id, _ in found]), None)
    endings = {
        each.room.id: _feed_job(each, each.followers, [announcements.of_ending(each)])
        for each in followed
    }
    for match_id, seq in found:
        jobs: Jobs = {Job(match_id, seq, MATCH_ENDED): None, **endings.get(match_id, {})}
        mark = matches.update().where(matches.c.id == match_id, ENDING_NOT_QUEUED)
        with db.transaction() as tx:
            if tx.execute(mark.values(ending_queued=True)).rowcount:
                outbox.enqueue(tx, jobs)
    return True


def _feed_job(loaded: LoadedMatch, apps: Collection[str], news: Sequence[Announcement]) -> Jobs:
    if not (apps and news):
        return {}
    payload = orjson.dumps({"apps": sorted(apps), "announcements": news}).decode()
    return {Job(loaded.room.id, loaded.match.seq, FEED): payload}
