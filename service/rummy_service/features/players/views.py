"""A player as one caller sees them."""

from rummy_core.moves import Json
from rummy_service.accounts.players import acts_for
from rummy_service.accounts.queries import PlayerRow
from rummy_service.features.players import records
from rummy_service.features.ratings import queries as ratings
from rummy_service.features.ratings.views import rating_view
from rummy_service.platform.db.database import Reader
from rummy_service.platform.identity import Principal


def profile_view(db: Reader, player: PlayerRow, caller: Principal | None) -> Json:
    by_game = ratings.of_player(db, player.id, player.pool)
    return {
        "id": player.id,
        "name": player.name,
        "external_id": player.external_id if acts_for(caller, player) else None,
        "ratings": {game: rating_view(rating) for game, rating in by_game.items()},
        "records": records.of_player(db, player.id),
    }
