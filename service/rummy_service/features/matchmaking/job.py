"""The matchmaker's background work: pairing, settling and expiring tickets."""

import logging
from collections.abc import Sequence

from rummy_service.features.matchmaking import holds, pairing, queries, settling
from rummy_service.features.matchmaking.queries import FOLLOW_MS, Ticket
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service

logger = logging.getLogger(__name__)

_BACKOFF_MS = 10_000


def run(service: Service) -> bool:
    """Sees to a batch of the tickets that are due. True if there may be more."""
    due = queries.due(service.db)
    matched: set[str] = set()
    now = database_time(service.db) if due else 0
    for ticket in due:
        if ticket.id in matched:
            continue
        try:
            ticket = settling.settle(service, ticket, now)
            if ticket.status == "waiting" and not _expired(service, ticket, now):
                matched.update(each.id for each in pairing.pair(service, ticket))
        except Unavailable:
            raise
        except Exception:
            # One bad ticket must not stand at the head of the queue.
            logger.exception("ticket %s failed", ticket.id)
            with service.db.transaction() as tx:
                queries.update(tx, ticket, due_at=now + _BACKOFF_MS)
    return bool(matched) or len(due) == queries.BATCH


def expire(service: Service) -> bool:
    """Expires a batch of the tickets that nobody is polling. True if there were any."""
    found = queries.unfollowed(service.db)
    now = database_time(service.db) if found else 0
    return sum(_expired(service, ticket, now) for ticket in found) > 0


def look_again(service: Service, _jobs: Sequence[Job]) -> None:
    queries.bring_forward(service.db, holds.LONGEST_HOLD_MS)


def _expired(service: Service, ticket: Ticket, now: int) -> bool:
    if now - ticket.seen_at <= FOLLOW_MS:
        return False
    with service.db.transaction() as tx:
        # Its player may have come back since the scan.
        if queries.find(tx, ticket.player_id, ticket.id) == ticket:
            queries.update(tx, ticket, status="expired", closed_at=now)
    return True
