"""A player's devices: linking one, listing them, and signing them out."""

from flask import Response

from rummy_core.events import write_time
from rummy_service.accounts import devices, link_codes, players, recovery_codes, views
from rummy_service.accounts.errors import LAST_WAY_IN, MANAGED_BY_APP, NOT_A_GUEST, NOT_YOUR_PLAYER
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.accounts.schemas import DevicePage, LinkCode, RecoveryCode
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_caller, current_player, current_service
from rummy_service.platform.http.responses import json_response, no_content, page

blueprint = ApiBlueprint("devices", tag="players", paths=PLAYER_PATHS)


@blueprint.operation(
    "POST /players/me/link-codes",
    "createLinkCode",
    token="player",
    response=LinkCode,
    status=201,
    errors=[MANAGED_BY_APP],
)
def create_link_code() -> Response:
    """Get a code that signs you in on another device

    That device posts it to `/v1/players` as `link_code`. It works once, for five minutes, and only
    while the token that made it does. A new code replaces the one before.
    """
    code, expires_at = link_codes.issue(current_service().db, current_player())
    return json_response({"code": code, "expires_at": write_time(expires_at)}, 201)


@blueprint.operation(
    "POST /players/me/recovery-code",
    "createRecoveryCode",
    token="player",
    response=RecoveryCode,
    status=201,
    errors=[NOT_A_GUEST],
)
def create_recovery_code() -> Response:
    """Get a code that brings a guest back with no device

    Post it to `/v1/players` as `recovery_code`. It works until a new one replaces it.
    """
    return json_response(
        {"code": recovery_codes.issue(current_service().db, current_player())}, 201
    )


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
    errors=[LAST_WAY_IN],
)
def revoke_my_token(token_id: str) -> Response:
    """Sign out one of your devices

    It may be this one. A guest needs a recovery code before they can sign out their last device.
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
    has_code = recovery_codes.exists_for(db, player_id)
    return json_response(
        page([views.device_view(device, caller) for device in found])
        | {"has_recovery_code": has_code}
    )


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
    errors=[NOT_YOUR_PLAYER, LAST_WAY_IN],
)
def revoke_token(player_id: str, token_id: str) -> Response:
    """Sign out one device of one of your app's players"""
    devices.sign_out(current_service().db, current_caller(), player_id, token_id)
    return no_content()
