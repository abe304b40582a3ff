"""A ticket as its player sees it."""

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.features.matchmaking.queries import Ticket, history
from rummy_service.platform.db.database import Database
from rummy_service.platform.feature import Cursor


def ticket_view(ticket: Ticket) -> Json:
    wants, is_held = ticket.wants._asdict(), ticket.held_until > ticket.created_at
    return {
        "id": ticket.id,
        "status": ticket.status,
        "match_id": ticket.match_id,
        **{name: wants[name] for name in ("game", "seats", "options", "rated", "bot")},
        "created_at": write_time(ticket.created_at),
        "held_until": write_time(ticket.held_until) if is_held else None,
    }


def exported(db: Database, player: str, limit: int, after: Cursor | None) -> dict[Cursor, Json]:
    return {
        (each.created_at, each.id): ticket_view(each)
        | {"rating": each.rating, "abandoned": each.abandoned}
        for each in history(db, player, limit, after)
    }
