"""Tickets and queues, as a player or their app sees them."""

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.features.matchmaking.queries import Ticket, history
from rummy_service.features.matchmaking.queues import Queue
from rummy_service.platform.db.database import Database
from rummy_service.platform.feature import Cursor
from rummy_service.platform.identity import Principal


def ticket_view(ticket: Ticket) -> Json:
    wants, is_held = ticket.wants._asdict(), ticket.held_until > ticket.created_at
    return {
        "id": ticket.id,
        "player_id": ticket.player_id,
        "status": ticket.status,
        "match_id": ticket.match_id,
        **{name: wants[name] for name in ("queue", "game", "seats", "options", "rated", "bot")},
        "created_at": write_time(ticket.created_at),
        "held_until": write_time(ticket.held_until) if is_held else None,
        "held_by": ticket.held_by if ticket.status == "waiting" else None,
    }


def queue_view(queue: Queue, caller: Principal) -> Json:
    shown = ("name", "game", "seats", "options", "rated", "entry")
    metadata = queue.metadata if caller.id == queue.pool else None
    return {name: getattr(queue, name) for name in shown} | {"metadata": metadata}


def exported(db: Database, player: str, limit: int, after: Cursor | None) -> dict[Cursor, Json]:
    return {
        (each.created_at, each.id): ticket_view(each)
        | {"rating": each.rating, "abandoned": each.abandoned}
        for each in history(db, player, limit, after)
    }
