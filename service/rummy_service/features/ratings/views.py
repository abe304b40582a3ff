"""Ratings as anybody sees them, in whole points."""

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.accounts.views import player_view
from rummy_service.features.ratings.leaderboard import Entry
from rummy_service.features.ratings.model import POINT, Entrant, Rating
from rummy_service.features.ratings.queries import Change, history
from rummy_service.platform.db.database import Database
from rummy_service.platform.feature import Cursor


def rating_view(rating: Rating) -> Json:
    return {
        "rating": rating.points,
        "deviation": round(rating.deviation / POINT),
        "matches": rating.matches,
        "proven": rating.proven,
        "provisional": rating.provisional,
    }


def change_view(change: Change) -> Json:
    own = change.own
    return {
        "match_id": change.match_id,
        "kind": change.kind,
        "at": write_time(change.at),
        **_entrant_view(own),
        "after": rating_view(change.after),
        "change": change.after.points - own.before.points,
        "weight": change.weight / 1000,
        "reduced_by": change.reduced_by,
        "rivals": [
            {"player_id": each.player, **_entrant_view(each)}
            for each in change.entrants
            if each != own
        ],
    }


def entry_view(entry: Entry) -> Json:
    return {"rank": entry.rank, "player": player_view(entry.player), **rating_view(entry.rating)}


def _entrant_view(entrant: Entrant) -> Json:
    return {"result": "lost" if entrant.place else "won", "before": rating_view(entrant.before)}


def exported(db: Database, player: str, limit: int, after: Cursor | None) -> dict[Cursor, Json]:
    return {
        (each.at, each.match_id): change_view(each)
        | {"game": each.key.game, "pool": each.key.pool or None}
        for each in history(db, player, limit, after)
    }
