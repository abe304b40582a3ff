"""Changes to an account that every feature must follow. Each is a job, queued as it is made."""

import secrets

from sqlalchemy import Connection

from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job

ERASED, ADOPTED, BANNED, REINSTATED = TOPICS = (
    "player.erased",
    "player.adopted",
    "player.banned",
    "player.reinstated",
)


def queue(tx: Connection, player: str, topic: str) -> Job:
    """The job is left to the caller, to run after the commit. If that fails, a loop runs it."""
    job = Job(player, secrets.randbits(31), topic)
    outbox.enqueue_claimed(tx, job)
    return job
