"""A player's fair-play report, for their app or an auditor, and their luck, for themselves."""

from flask import Response

from rummy_core.fair_play import caution, report_luck, report_player
from rummy_service.accounts import players
from rummy_service.accounts.errors import player_not_found
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.accounts.pools import pool_of
from rummy_service.features.integrity.fair_play.history import summaries_of
from rummy_service.features.integrity.fair_play.schemas import FairPlayReport, PlayerLuck
from rummy_service.platform.db.database import Database
from rummy_service.platform.errors import NOT_AN_APP, TOKEN_REQUIRED
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_player, current_principal, current_service
from rummy_service.platform.http.responses import json_response
from rummy_service.platform.identity import AUDITOR, PLAYER, Principal, token_required

blueprint = ApiBlueprint("fair_play", tag="players", paths=PLAYER_PATHS)

_NOT_FOR_PLAYERS = NOT_AN_APP.template(
    "fair_play", "Only a player's own app, or an auditor, can read their fair-play report."
)


@blueprint.operation(
    "GET /players/me/luck", "getMyLuck", token="player", response=PlayerLuck, rate_limit="analysis"
)
def get_my_luck() -> Response:
    """See whether your deals and draws were better or worse than chance

    It covers your latest 100 finished matches of each game, and may take a few seconds at first.
    """
    summaries = summaries_of(current_service().db, current_player().id, pool=None, judged=False)
    return json_response({"games": [game.to_json() for game in report_luck(summaries)]})


@blueprint.operation(
    "GET /players/<player_id>/fair-play",
    "getFairPlay",
    token="optional",
    response=FairPlayReport,
    rate_limit="analysis",
    errors=[TOKEN_REQUIRED, NOT_AN_APP],
)
def get_fair_play(player_id: str) -> Response:
    """Read a player's fair-play report

    For their own app, or an auditor. It covers their latest 100 finished matches of each game, as
    `rummy fair-play` would from the exports. It yields to other requests, so allow it a minute.
    """
    db, caller = current_service().db, current_principal()
    if caller is None:
        raise token_required()
    _check_shown(db, caller, player_id)
    if caller.role == PLAYER:
        raise _NOT_FOR_PLAYERS()
    pool = None if caller.role == AUDITOR else pool_of(caller)
    games = report_player(summaries_of(db, player_id, pool=pool, judged=True))
    # The player may have been erased meanwhile.
    _check_shown(db, caller, player_id)
    return json_response(
        {"player": player_id, "games": [game.to_json() for game in games], **caution()}
    )


def _check_shown(db: Database, caller: Principal, player_id: str) -> None:
    if players.get_visible(db, caller, player_id).is_erased:
        raise player_not_found(player_id)
