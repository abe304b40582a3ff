"""A player as one caller sees them."""

from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.accounts.players import acts_for
from rummy_service.accounts.queries import PlayerRow
from rummy_service.accounts.views import player_view
from rummy_service.features.players import records
from rummy_service.features.ratings import queries as ratings
from rummy_service.features.ratings.leaderboard import rank_of
from rummy_service.features.ratings.views import rating_view
from rummy_service.platform.db.database import Reader
from rummy_service.platform.identity import Principal


def profile_view(db: Reader, player: PlayerRow, caller: Principal | None) -> Json:
    """An erased player's ratings and records are shown to nobody."""
    by_game = {} if player.is_erased else ratings.of_player(db, player.id, player.pool)
    is_theirs = acts_for(caller, player)
    ban = {
        "by": player.banned_by,
        "at": write_time(player.revoked_at or 0),
        "reason": player.ban_reason,
    }
    return player_view(player) | {
        "external_id": player.external_id if is_theirs else None,
        "ban": ban if is_theirs and player.banned_by else None,
        "ratings": {
            game: rating_view(each.rating) | {"rank": rank_of(db, each)}
            for game, each in by_game.items()
        },
        "records": {} if player.is_erased else records.of_player(db, player.id),
    }
