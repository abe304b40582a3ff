"""A player's rights over their own data, and over who may reach them."""

from flask import Response

from rummy_core.moves import Json
from rummy_service.accounts import apps, blocks, players
from rummy_service.accounts.errors import (
    CANNOT_BLOCK_SELF,
    MANAGED_BY_APP,
    NOT_YOUR_PLAYER,
    TOO_MANY_BLOCKS,
    player_not_found,
)
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.accounts.schemas import BlockPage
from rummy_service.accounts.views import block_view
from rummy_service.features.players import lifecycle
from rummy_service.features.players.export import export
from rummy_service.features.players.export_schemas import PlayerExport, PlayerExportQuery
from rummy_service.matches.rooms import withdrawal
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_caller, current_player, current_service
from rummy_service.platform.http.responses import json_response, no_content, page

blueprint = ApiBlueprint("privacy", tag="players", paths=PLAYER_PATHS)


@blueprint.operation(
    "DELETE /players/me",
    "eraseMe",
    token="player",
    response=None,
    status=204,
    errors=[MANAGED_BY_APP],
)
def erase_me() -> Response:
    """Erase your name and tokens

    Your `external_id`, blocks and `metadata` go too. Logs name you by id alone, so they stay whole.
    You leave every room that has not started, your own are closed, and you resign every match in
    play.
    """
    return erase_player(current_player().id)


@blueprint.operation(
    "DELETE /players/<player_id>",
    "erasePlayer",
    token="player_or_app",
    response=None,
    status=204,
    errors=[NOT_YOUR_PLAYER, MANAGED_BY_APP],
)
def erase_player(player_id: str) -> Response:
    """Erase one of your app's players

    As if they had asked for it themselves. Their `external_id` then makes a new player,
    unless they are banned.
    """
    service = current_service()
    apps.check_unmanaged(service.db, current_caller())
    lifecycle.erase(service, players.get_for(service.db, current_caller(), player_id).id)
    return no_content()


@blueprint.operation(
    "GET /players/me/export",
    "exportMe",
    token="player",
    query=PlayerExportQuery,
    response=PlayerExport,
    rate_limit="analysis",
)
def export_me(query: Json) -> Response:
    """Get all that is held about you"""
    return export_player(current_player().id, query)


@blueprint.operation(
    "GET /players/<player_id>/export",
    "exportPlayer",
    token="player_or_app",
    query=PlayerExportQuery,
    response=PlayerExport,
    rate_limit="analysis",
    errors=[NOT_YOUR_PLAYER],
)
def export_player(player_id: str, query: Json) -> Response:
    """Get all that is held about one of your app's players"""
    service, caller = current_service(), current_caller()
    if players.get_visible(service.db, caller, player_id).is_erased:
        raise player_not_found(player_id)
    player = players.get_for(service.db, caller, player_id)
    return json_response(export(service, caller, player, query.get("cursor")))


@blueprint.operation("GET /players/me/blocks", "listBlocks", token="player", response=BlockPage)
def list_blocks() -> Response:
    """List the players whom you have blocked"""
    db = current_service().db
    found = blocks.of_player(db, players.get(db, current_player().id))
    return json_response(page([block_view(block) for block in found]))


@blueprint.operation(
    "PUT /players/me/blocks/<player_id>",
    "blockPlayer",
    token="player",
    response=None,
    status=204,
    errors=[CANNOT_BLOCK_SELF, TOO_MANY_BLOCKS],
)
def block_player(player_id: str) -> Response:
    """Block a player

    Neither of you can then challenge the other, join or see the other's room, or be paired with
    them, unless your app or a tournament draws you. Any open offer between you is closed.
    """
    service, player = current_service(), current_player()
    blocks.add(service.db, player, player_id)
    withdrawal.separate(service, player.id, player_id)
    return no_content()


@blueprint.operation(
    "DELETE /players/me/blocks/<player_id>",
    "unblockPlayer",
    token="player",
    response=None,
    status=204,
)
def unblock_player(player_id: str) -> Response:
    """Unblock a player"""
    blocks.remove(current_service().db, current_player().id, player_id)
    return no_content()
