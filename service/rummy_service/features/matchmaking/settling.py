"""What becomes of a matched ticket: its room deals, or is cancelled."""

from rummy_service.features.matchmaking import queries
from rummy_service.features.matchmaking.queries import Ticket
from rummy_service.matches.clocks.schedule import SIT_MS
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.store.loading import load_match
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service

_RETRY_MS = 300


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
    if now >= loaded.room.created_at + SIT_MS:
        # The sweep is about to close the room.
        _update(service, ticket, {"due_at": now + _RETRY_MS})
    return ticket


def _after_cancelling(loaded: LoadedMatch, ticket: Ticket, now: int) -> dict[str, object]:
    player, match = ticket.player_id, loaded.match
    decliners = {seat.declined_by for seat in loaded.seats} - {None}
    was_ready = any(seat.player == player and seat.entropy for seat in match.seats)
    timed_out = not decliners and match.at >= loaded.room.created_at + SIT_MS
    if player in decliners or (timed_out and not was_ready):
        status = "expired" if timed_out else "cancelled"
        return {"status": status, "match_id": None, "abandoned": True, "closed_at": now}
    return {"status": "waiting", "match_id": None, "seen_at": now, "due_at": ticket.created_at}


def _update(service: Service, ticket: Ticket, values: dict[str, object]) -> Ticket:
    with service.db.transaction() as tx:
        queries.update(tx, ticket, **values)
        return queries.find(tx, ticket.player_id, ticket.id) or ticket
