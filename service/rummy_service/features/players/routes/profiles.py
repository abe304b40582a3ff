"""Reading a player's profile."""

from flask import Response

from rummy_service.accounts import players
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.features.players.schemas import Profile
from rummy_service.features.players.views import profile_view
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_principal, current_service
from rummy_service.platform.http.responses import json_response

blueprint = ApiBlueprint("profiles", tag="players", paths=PLAYER_PATHS)


@blueprint.operation("GET /players/<player_id>", "getPlayer", token="optional", response=Profile)
def get_player(player_id: str) -> Response:
    """Read a player's profile"""
    db = current_service().db
    return json_response(profile_view(db, players.get(db, player_id), current_principal()))
