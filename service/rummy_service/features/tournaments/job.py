"""The loop that visits each tournament when it is due, and what makes one due."""

import logging
from collections.abc import Sequence

from sqlalchemy import ColumnElement, select

from rummy_service.features.tournaments import changes, running, seating, store
from rummy_service.features.tournaments.tables import tournaments
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import Now
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service

logger = logging.getLogger(__name__)

_BATCH = 20
_LEASE_MS = 5000
"""How long a tournament is left to the process that took it, or rests after a failure."""

_DUE_AT = tournaments.c.due_at
WORK = select(tournaments.c.id).where(Now() >= _DUE_AT)
_DUE = WORK.add_columns(Now()).order_by(_DUE_AT).limit(_BATCH)


def run(service: Service) -> bool:
    """True if there may be more to do at once."""
    due = service.db.read(_DUE)
    for tournament_id, now in due:
        its_row, lease = tournaments.c.id == tournament_id, now + _LEASE_MS
        if not _set_due(service, lease, its_row, now >= _DUE_AT):
            continue
        try:
            seen, due_at = running.advance(service, store.load(service.db, tournament_id))
        except Unavailable:
            raise
        except Exception:
            logger.exception("tournament %s failed", tournament_id)
            continue
        # Whatever has made it due again in the meantime must not be forgotten.
        _set_due(service, seen.now if due_at == 0 else due_at, its_row, lease == _DUE_AT)
    return bool(due)


def after_matches(service: Service, jobs: Sequence[Job]) -> None:
    for each in sorted(seating.tournaments_of(service.db, {job.match_id for job in jobs})):
        _set_due(service, 0, tournaments.c.id == each, _DUE_AT > 0)
        service.signals[changes.SIGNAL].set()


def after_clock_went_back(service: Service, _jobs: Sequence[Job]) -> None:
    _set_due(service, 0, _DUE_AT > 0)


def _set_due(service: Service, due_at: int | None, *where: ColumnElement[bool]) -> bool:
    with service.db.transaction() as tx:
        return bool(tx.execute(tournaments.update().where(*where).values(due_at=due_at)).rowcount)
