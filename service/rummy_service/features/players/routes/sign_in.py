"""Signing in, and a player's name."""

from flask import Response

from rummy_core.messages import Template
from rummy_core.moves import Json
from rummy_service.accounts import players, sign_in, tokens
from rummy_service.accounts.errors import (
    EXTERNAL_ID_TAKEN,
    GUESTS_OFF,
    INVALID_GUEST_TOKEN,
    INVALID_LINK_CODE,
    INVALID_RECOVERY_CODE,
    MANAGED_BY_APP,
    NOT_A_GUEST,
    NOT_YOUR_PLAYER,
    PLAYER_REVOKED,
)
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.accounts.schemas import NewPlayer, Player, PlayerChanges, PlayerWithToken
from rummy_service.accounts.views import player_view
from rummy_service.features.players import lifecycle
from rummy_service.platform.errors import NOT_AN_APP, TOKEN_REQUIRED
from rummy_service.platform.http.blueprint import IDEMPOTENCY_KEY, ApiBlueprint
from rummy_service.platform.http.context import (
    authenticate,
    current_caller,
    current_player,
    current_service,
    idempotency_key,
    presented_token,
)
from rummy_service.platform.http.parser import InvalidFields
from rummy_service.platform.http.responses import json_response
from rummy_service.platform.identity import looks_like_app_token, require_app

blueprint = ApiBlueprint(
    "players", "Guests, who need no sign-up, and the players of apps.", paths=PLAYER_PATHS
)

_NO_GUESTS = GUESTS_OFF.template(
    "no_guests", "This service has no guests; sign in through your app."
)
_NO_EXTERNAL_ID = Template("field.no_external_id", "An app must say which of its users this is.")
_LINK_WITH_TOKEN = Template("field.link_with_token", "Send it from the new device, with no token.")


@blueprint.operation(
    "POST /players",
    "createPlayer",
    token="on_demand",
    body=NewPlayer,
    response=PlayerWithToken,
    status=201,
    rate_limit="guests",
    headers=[IDEMPOTENCY_KEY],
    errors=[
        TOKEN_REQUIRED,
        NOT_AN_APP,
        GUESTS_OFF,
        PLAYER_REVOKED,
        EXTERNAL_ID_TAKEN,
        NOT_A_GUEST,
        INVALID_GUEST_TOKEN,
        INVALID_LINK_CODE,
        INVALID_RECOVERY_CODE,
    ],
    responses={
        200: {
            "description": "The player was there already, and has one more device.",
            "content": {"application/json": {"schema": PlayerWithToken}},
        }
    },
)
def create_player(body: Json) -> Response:
    """Make a guest, or sign a player in

    With no token this makes a guest, or with `link_code` or `recovery_code` brings a player to this
    device. With an app's token it finds or makes the player of `external_id`. Keep the new token:
    only its hash is stored. A retry just makes another guest, or another token; with a
    `link_code`, it needs the same `Idempotency-Key`.
    """
    player, token, is_new, adoption = _sign_in(body)
    lifecycle.follow(current_service(), adoption)
    return json_response(player_view(player) | {"token": token}, 201 if is_new else 200)


@blueprint.operation("GET /players/me", "getMe", token="player", response=Player)
def get_me() -> Response:
    """Read your own id and name"""
    return json_response(_me())


@blueprint.operation(
    "PATCH /players/me",
    "renameMe",
    token="player",
    body=PlayerChanges,
    response=Player,
    errors=[MANAGED_BY_APP],
)
def rename_me(body: Json) -> Response:
    """Change your name"""
    return rename_player(current_player().id, body)


@blueprint.operation(
    "POST /players/me/token", "rotateToken", token="player", response=PlayerWithToken, status=201
)
def rotate_token() -> Response:
    """Get a new token for this device

    The old one lasts until the new one is first used. If the answer is lost, ask again: that
    replaces the new token that was never used. Your other devices keep theirs.
    """
    token = tokens.rotate(current_service().db, current_player())
    return json_response(_me() | {"token": token}, 201)


@blueprint.operation(
    "PATCH /players/<player_id>",
    "renamePlayer",
    token="player_or_app",
    body=PlayerChanges,
    response=Player,
    errors=[NOT_YOUR_PLAYER, MANAGED_BY_APP],
)
def rename_player(player_id: str, body: Json) -> Response:
    """Rename one of your app's players"""
    players.rename(current_service().db, current_caller(), player_id, body["name"])
    return json_response(player_view(players.get(current_service().db, player_id)))


def _sign_in(body: Json) -> sign_in.SignedIn:
    service, labels = current_service(), sign_in.Labels(body.get("name"), body.get("device"))
    key = idempotency_key()
    # Any other token is ignored, so that a client whose token has died can still make a guest.
    if looks_like_app_token(presented_token()) or body.keys() & {
        "external_id",
        "guest_token",
        "program",
    }:
        app = require_app(authenticate()).id
        if "external_id" not in body:
            raise InvalidFields([("external_id", _NO_EXTERNAL_ID())])
        for code in body.keys() & {"link_code", "recovery_code"}:
            raise InvalidFields([(code, _LINK_WITH_TOKEN())])
        return sign_in.by_app(
            service.db,
            app,
            body["external_id"],
            body.get("guest_token"),
            body.get("program"),
            labels,
        )
    if "link_code" in body:
        return sign_in.by_link_code(service.db, body["link_code"], key, labels)
    if "recovery_code" in body:
        return sign_in.by_recovery_code(service.db, body["recovery_code"], labels)
    if not service.settings.guests:
        raise _NO_GUESTS()
    return sign_in.as_guest(service.db, labels)


def _me() -> Json:
    return player_view(players.get(current_service().db, current_player().id))
