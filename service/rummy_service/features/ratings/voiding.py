"""Voiding a result. The log stays as it is, and each feature takes back what it made of it."""

from contextlib import suppress

from rummy_service.features import installed
from rummy_service.matches.draft import Draft
from rummy_service.matches.errors import MATCH_NOT_OVER
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import change
from rummy_service.matches.permissions import Permission
from rummy_service.matches.rated import NO_RESULT, VOIDED
from rummy_service.matches.store.loading import load_match
from rummy_service.matches.topics import MATCH_VOIDED
from rummy_service.platform import operator_log
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.errors import error_code
from rummy_service.platform.identity import SYSTEM, Credentials, Principal
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service

COMMAND = "matches void"
"""Its name in the operator log, where the audit looks for each void."""

NOTHING_TO_VOID = error_code(409, "nothing_to_void", "The match has no result")

_NOT_OVER = MATCH_NOT_OVER.template("void", "This match has not ended; cancel it instead.")
_NO_RESULT = NOTHING_TO_VOID.template(
    "no_result", "This match was cancelled or expired, so it has no result to void."
)


def void_for_app(
    service: Service, app: Principal, match_id: str, reason: str | None
) -> LoadedMatch:
    """It is recorded first, as an operator's command is, so that a crash cannot hide it."""
    loaded = load_match(service.db, Credentials(app), match_id, Permission.OWNER)
    _check(loaded)
    if loaded.room.not_counted != VOIDED:
        command = operator_log.Command(COMMAND, [match_id], f"app {app.id}", reason)
        operator_log.append(service.db, command)
    return void(service, match_id)._replace(principal=app)


def void(service: Service, match_id: str) -> LoadedMatch:
    """Voiding it again changes nothing."""
    jobs = []

    def decide(draft: Draft) -> None:
        _check(draft.before)
        if draft.room.not_counted != VOIDED:
            draft.room = draft.room._replace(not_counted=VOIDED)
            jobs.append(Job(match_id, draft.before.match.seq, MATCH_VOIDED))
            outbox.enqueue_claimed(draft.tx, jobs[0])

    loaded = change(service, SYSTEM, match_id, Permission.SYSTEM, decide).loaded
    # The void is on disk, so trouble from here on only leaves the job to the loop.
    with suppress(Unavailable):
        for feature in installed():
            if jobs and (handler := feature.jobs.get(MATCH_VOIDED)):
                handler(service, jobs)
        outbox.finish(service.db, jobs)
    return loaded


def _check(loaded: LoadedMatch) -> None:
    if loaded.match.reason is None:
        raise _NOT_OVER()
    if loaded.match.reason in NO_RESULT:
        raise _NO_RESULT()
