"""A player as one caller sees them."""

from rummy_core.moves import Json
from rummy_service.accounts.players import acts_for
from rummy_service.accounts.queries import PlayerRow
from rummy_service.identity import Principal


def profile_view(player: PlayerRow, caller: Principal | None) -> Json:
    return {
        "id": player.id,
        "name": player.name,
        "external_id": player.external_id if acts_for(caller, player) else None,
    }
