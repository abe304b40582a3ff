"""Guests: making one, and looking after one's own name and token."""

from flask import Response

from rummy_core.moves import Json
from rummy_service.accounts import players, queries, tokens
from rummy_service.accounts.schemas import NewPlayer, Player, PlayerChanges, PlayerWithToken
from rummy_service.http.blueprint import ApiBlueprint
from rummy_service.http.context import current_player, current_service
from rummy_service.http.responses import json_response

blueprint = ApiBlueprint("players", "Guests, who need no sign-up.")


@blueprint.operation(
    "POST /players",
    "createPlayer",
    token="none",
    body=NewPlayer,
    response=PlayerWithToken,
    status=201,
    rate_limit="guests",
)
def create_player(body: Json) -> Response:
    """Make a guest

    Keep the token: only its hash is stored. A retry just makes another guest.
    """
    player, name, token = players.add_guest(current_service().db, body.get("name"))
    return json_response({"id": player, "name": name, "token": token}, 201)


@blueprint.operation("GET /players/me", "getMe", token="player", response=Player)
def get_me() -> Response:
    """Read your own id and name"""
    return json_response(_me())


@blueprint.operation(
    "PATCH /players/me", "renameMe", token="player", body=PlayerChanges, response=Player
)
def rename_me(body: Json) -> Response:
    """Change your name"""
    players.rename(current_service().db, current_player(), body["name"])
    return json_response({"id": current_player().id, "name": body["name"]})


@blueprint.operation(
    "POST /players/me/token", "rotateToken", token="player", response=PlayerWithToken, status=201
)
def rotate_token() -> Response:
    """Get a new token

    The old one lasts until the new one is first used. If the answer is lost, ask again: that
    replaces the new token that was never used.
    """
    token = tokens.rotate(current_service().db, current_player())
    return json_response(_me() | {"token": token}, 201)


def _me() -> Json:
    player = current_player().id
    return {"id": player, "name": queries.names(current_service().db, [player]).get(player)}
