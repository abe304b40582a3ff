"""A player's devices: linking one, listing them, and signing them out."""

from flask import Response

from rummy_core.events import write_time
from rummy_service.accounts import devices, link_codes, players, views
from rummy_service.accounts.errors import NOT_YOUR_PLAYER
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.accounts.schemas import DevicePage, LinkCode
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_caller, current_player, current_service
from rummy_service.platform.http.responses import json_response, no_content, page

blueprint = ApiBlueprint("devices", tag="players", paths=PLAYER_PATHS)


@blueprint.operation(
    "POST /players/me/link-codes", "createLinkCode", token="player", response=LinkCode, status=201
)
def create_link_code() -> Response:
    """Get a code that signs you in on another device

    That device posts it to `/v1/players` as `link_code`. It works once, for five minutes, and only
    while the token that made it does. A new code replaces the one before.
    """
    code, expires_at = link_codes.issue(current_service().db, current_player())
    return json_response({"code": code, "expires_at": write_time(expires_at)}, 201)


@blueprint.operation("GET /players/me/tokens", "listMyTokens", token="player", response=DevicePage)
def list_my_tokens() -> Response:
    """List your devices"""
    return list_tokens(current_player().id)


@blueprint.operation(
    "DELETE /players/me/tokens", "revokeMyOtherTokens", token="player", response=None, status=204
)
def revoke_my_other_tokens() -> Response:
    """Sign out all of your other devices"""
    return revoke_tokens(current_player().id)


@blueprint.operation(
    "DELETE /players/me/tokens/<token_id>",
    "revokeMyToken",
    token="player",
    response=None,
    status=204,
)
def revoke_my_token(token_id: str) -> Response:
    """Sign out one of your devices

    It may be this one. A guest who signs out their last device cannot come back.
    """
    return revoke_token(current_player().id, token_id)


@blueprint.operation(
    "GET /players/<player_id>/tokens",
    "listTokens",
    token="player_or_app",
    response=DevicePage,
    errors=[NOT_YOUR_PLAYER],
)
def list_tokens(player_id: str) -> Response:
    """List the devices of one of your app's players"""
    db, caller = current_service().db, current_caller()
    found = devices.of_player(db, players.get_for(db, caller, player_id).id)
    return json_response(page([views.device_view(device, caller) for device in found]))


@blueprint.operation(
    "DELETE /players/<player_id>/tokens",
    "revokeTokens",
    token="player_or_app",
    response=None,
    status=204,
    errors=[NOT_YOUR_PLAYER],
)
def revoke_tokens(player_id: str) -> Response:
    """Sign one of your app's players out everywhere"""
    devices.sign_out_others(current_service().db, current_caller(), player_id)
    return no_content()


@blueprint.operation(
    "DELETE /players/<player_id>/tokens/<token_id>",
    "revokeToken",
    token="player_or_app",
    response=None,
    status=204,
    errors=[NOT_YOUR_PLAYER],
)
def revoke_token(player_id: str, token_id: str) -> Response:
    """Sign out one device of one of your app's players"""
    devices.sign_out(current_service().db, current_caller(), player_id, token_id)
    return no_content()
