"""Reading a player's profile, and an app's finding and banning of its own."""

from flask import Response

from rummy_core.moves import Json
from rummy_service.accounts import bans, players, queries
from rummy_service.accounts.errors import PLAYER_REVOKED
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.features.players import lifecycle
from rummy_service.features.players.schemas import BanRequest, PlayersQuery, Profile, ProfilePage
from rummy_service.features.players.views import profile_view
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_caller, current_principal, current_service
from rummy_service.platform.http.responses import json_response, no_content, page

blueprint = ApiBlueprint("profiles", tag="players", paths=PLAYER_PATHS)


@blueprint.operation("GET /players/<player_id>", "getPlayer", token="optional", response=Profile)
def get_player(player_id: str) -> Response:
    """Read a player's profile

    From outside the player's pool it is a 404. Only their app sees `ban`.
    """
    db = current_service().db
    return json_response(
        profile_view(
            db, players.get_visible(db, current_principal(), player_id), current_principal()
        )
    )


@blueprint.operation(
    "GET /players",
    "findPlayers",
    token="app",
    query=PlayersQuery,
    response=ProfilePage,
    errors=[PLAYER_REVOKED],
)
def find_players(query: Json) -> Response:
    """Find one of your app's players, without making one

    The list has the player of that `external_id`, or nobody. An erased player is not found.
    """
    db, app = current_service().db, current_caller()
    found = queries.find_external(db, app.id, query["external_id"])
    return json_response(page([profile_view(db, found, app)] if found else []))


@blueprint.operation(
    "PUT /players/<player_id>/ban",
    "banPlayer",
    token="app",
    body=BanRequest,
    response=None,
    status=204,
)
def ban_player(player_id: str, body: Json) -> Response:
    """Ban one of your app's players

    They are signed out, resign their matches and leave the leaderboards. Signing their
    `external_id` in is refused with `player_revoked`, even once they have been erased.
    """
    service = current_service()
    players.get_visible(service.db, current_caller(), player_id)
    lifecycle.follow(service, bans.ban(service.db, player_id, "app", body.get("reason")))
    return no_content()


@blueprint.operation(
    "DELETE /players/<player_id>/ban",
    "unbanPlayer",
    token="app",
    response=None,
    status=204,
    errors=[PLAYER_REVOKED],
)
def unban_player(player_id: str) -> Response:
    """Lift your app's ban of a player

    Only the operator can lift the operator's.
    """
    service = current_service()
    players.get_visible(service.db, current_caller(), player_id)
    lifecycle.follow(service, bans.lift(service.db, player_id, "app"))
    return no_content()
