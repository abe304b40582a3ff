"""Which jobs follow from a change. The features that handle them are unknown here."""

import orjson

from rummy_service.matches import announcements
from rummy_service.matches.announcements import Announcement
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.platform.jobs.outbox import FEED, Job

MATCH_ENDED = "match.ended"
MATCH_VOIDED = "match.voided"

Jobs = dict[Job, str | None]
"""Each with its payload."""


def jobs_for(before: LoadedMatch, after: LoadedMatch) -> Jobs:
    jobs: Jobs = {}
    if after.match.reason and not before.match.reason:
        jobs[Job(after.room.id, after.match.seq, MATCH_ENDED)] = None
    if after.may_be_followed:
        # An app hears that a room has closed even if its player's leaving closed it.
        apps = sorted(before.followers | after.followers)
        if apps and (news := list(announcements.of_change(before, after))):
            payload = orjson.dumps({"apps": apps, "announcements": news}).decode()
            jobs[Job(after.room.id, after.match.seq, FEED)] = payload
    return jobs


def read_payload(payload: str) -> tuple[list[str], list[Announcement]]:
    """Of a `FEED` job: which apps to tell, and what."""
    found = orjson.loads(payload)
    return found["apps"], found["announcements"]
