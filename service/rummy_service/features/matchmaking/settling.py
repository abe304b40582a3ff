"""What becomes of a matched ticket: its room deals, or is cancelled."""

from rummy_service.features.matchmaking import queries
from rummy_service.features.matchmaking.queries import Ticket
from rummy_service.matches.clocks import schedule
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.store.loading import load_match
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service

_RETRY_MS = 300
_PATIENCE_MS = 3000
"""Whoever sat down and gives up after this long was kept waiting, and is not the one who left."""


def settle(service: Service, ticket: Ticket, now: int) -> Ticket:
    """The ticket as it stands once its room has been looked at."""
    if ticket.match_id is None or ticket.closed_at is not None:
        return ticket
    try:
        loaded = load_match(service.db, SYSTEM, ticket.match_id)
    except Quarantined:
        return _update(service, ticket, {"closed_at": now})
    if loaded.match.deals:
        return _update(service, ticket, {"closed_at": now})
    if loaded.match.reason:
        return _update(service, ticket, _after_cancelling(loaded, ticket, now))
    # An outage may have given the room more time. Once that is up, the sweep closes it.
    due_at = max(schedule.expires_at(loaded, service.settings) or 0, now + _RETRY_MS)
    if (ticket.due_at or 0) <= now:
        return _update(service, ticket, {"due_at": due_at})
    return ticket


def _after_cancelling(loaded: LoadedMatch, ticket: Ticket, now: int) -> dict[str, object]:
    player, room = ticket.player_id, loaded.room
    closed: dict[str, object] = {"match_id": None, "closed_at": now}
    was_ready = any(seat.player == player and seat.entropy for seat in loaded.match.seats)
    if any(seat.declined_by == player for seat in loaded.seats):
        kept_waiting = was_ready and loaded.match.at - room.created_at >= _PATIENCE_MS
        return closed | {"status": "cancelled", "abandoned": not kept_waiting}
    if room.cancelled_by == "matchmaker" and not was_ready and not room.credited_until:
        return closed | {"status": "expired", "abandoned": bool(ticket.told)}
    again = {"status": "waiting", "match_id": None, "told": None}
    return again | {"seen_at": now, "due_at": ticket.created_at}


def _update(service: Service, ticket: Ticket, values: dict[str, object]) -> Ticket:
    with service.db.transaction() as tx:
        queries.update(tx, ticket, **values)
        return queries.find(tx, ticket.player_id, ticket.id) or ticket
