"""Matches: creating, listing and reading them."""

from flask import Response

from rummy_core.moves import Json
from rummy_core.refusals import INVALID_DEAL, INVALID_OPTIONS, UNKNOWN_CARD
from rummy_service.accounts import apps
from rummy_service.accounts.errors import BLOCKED, MANAGED_BY_APP, NOT_YOUR_PLAYER, PLAYER_NOT_FOUND
from rummy_service.accounts.players import acts_for
from rummy_service.accounts.pools import pool_of
from rummy_service.accounts.queries import find_players
from rummy_service.matches.api import lists
from rummy_service.matches.api.paths import MATCH_PATHS
from rummy_service.matches.api.responses import change_response, match_response, signing_service
from rummy_service.matches.api.schemas.matches import (
    Match,
    MatchesQuery,
    MatchPage,
    MatchQuery,
    NewMatch,
)
from rummy_service.matches.api.views import match_view
from rummy_service.matches.errors import (
    CONTRADICTS_LEDGER,
    MATCH_NOT_OVER,
    NOT_SEATED,
    ROOM_LOG_FULL,
    TOO_MANY_MATCHES,
    TOO_MANY_OFFERS,
)
from rummy_service.matches.rooms import creation, rematch
from rummy_service.matches.store.listing import Filters
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.errors import NOT_A_PLAYER, NOT_AN_APP, NOT_AN_AUDITOR, TOKEN_REQUIRED
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import (
    credentials,
    current_caller,
    current_player,
    current_principal,
    current_service,
    idempotent_credentials,
)
from rummy_service.platform.http.quotas import spend_on_metadata
from rummy_service.platform.http.responses import json_response, page
from rummy_service.platform.identity import AUDITOR, Principal, require_app, require_player_or_app

blueprint = ApiBlueprint("matches", "One scored hand, or hands up to a target.", paths=MATCH_PATHS)

_OTHER_LIST = NOT_AN_AUDITOR.template(
    "other_list", "Only an auditor or their app can list a player's matches."
)


@blueprint.operation(
    "POST /matches",
    "createMatch",
    token="player_or_app",
    body=NewMatch,
    response=Match,
    status=201,
    idempotent=True,
    etag=True,
    rate_limit="matches",
    errors=[
        INVALID_OPTIONS,
        INVALID_DEAL,
        UNKNOWN_CARD,
        TOO_MANY_MATCHES,
        TOO_MANY_OFFERS,
        MANAGED_BY_APP,
        NOT_AN_APP,
        NOT_YOUR_PLAYER,
        BLOCKED,
        PLAYER_NOT_FOUND,
        CONTRADICTS_LEDGER,
    ],
)
def create_match(body: Json) -> Response:
    """Create a match

    `{"game": "gin", "bots": ["hard"]}` is enough. For a provably fair deal, create it with
    `autostart` false, put entropy, and then start it. With `players` it is a challenge, and the
    same challenge again gives the one that stands. An app adds `seated` to seat its own players at
    once. With `deal`, you choose the cards.
    """
    apps.check_unmanaged(current_service().db, current_caller())
    plan = creation.plan_of_request(current_caller(), **body)
    spend_on_metadata(plan.metadata)
    outcome = creation.create(signing_service(), idempotent_credentials(body), plan)
    return change_response(outcome, 201)


@blueprint.operation(
    "GET /matches",
    "listMatches",
    token="optional",
    query=MatchesQuery,
    response=MatchPage,
    errors=[TOKEN_REQUIRED, NOT_AN_AUDITOR, NOT_A_PLAYER, NOT_AN_APP],
)
def list_matches(query: Json) -> Response:
    """List your matches, or the lobby

    With `visibility=public` this lists the public matches of your pool, and needs no token; add
    `status=waiting` for rooms that have a seat for you. An auditor's token lists every match. An
    app's lists those that it made, or with `all` every match of its pool. With `turn`, and in the
    lobby, a page may be short and still have a `next`.
    """
    service, principal, limit = current_service(), current_principal(), query.pop("limit")
    after = query.pop("cursor", None)
    is_auditor, keep, is_lobby = principal is not None and principal.role == AUDITOR, None, False
    if query.pop("all", None) and not is_auditor:
        query["pool"] = require_app(principal).id
    if query.pop("turn", None):
        if "playing" not in query.get("status", ["playing"]):
            return json_response(page([]))
        query |= {"player": _whose(principal, query) or current_player().id, "status": ["playing"]}
        keep = lists.at_callers_turn
    elif "player" in query or "pool" not in query:
        query["player"] = _whose(principal, query)
        if is_lobby := query["player"] is None and not is_auditor:
            query["pool"], keep = pool_of(principal), lists.in_lobby if "status" in query else None
    found = lists.list_matches(
        service.db, principal, Filters(**query), after, limit, keep, heed_blocks=is_lobby
    )
    items = [match_view(loaded, service.settings) for loaded in found.items]
    return json_response(page(items, found.next and "{}-{}".format(*found.next)))


@blueprint.operation(
    "GET /matches/<match_id>",
    "getMatch",
    token="optional",
    query=MatchQuery,
    response=Match,
    etag=True,
)
def get_match(match_id: str, query: Json) -> Response:
    """Read a match"""
    return match_response(load_match(current_service().db, credentials(query), match_id))


@blueprint.operation(
    "POST /matches/<match_id>/rematch",
    "rematch",
    token="player",
    response=Match,
    idempotent=True,
    etag=True,
    rate_limit="matches",
    errors=[
        TOO_MANY_MATCHES,
        TOO_MANY_OFFERS,
        MANAGED_BY_APP,
        ROOM_LOG_FULL,
        NOT_SEATED,
        BLOCKED,
        CONTRADICTS_LEDGER,
        MATCH_NOT_OVER,
        PLAYER_NOT_FOUND,
    ],
)
def ask_for_rematch(match_id: str) -> Response:
    """Ask for a rematch, or accept one

    However many ask, there is one new match, with the same options and bots. Each person's seat is
    kept for them until they too post this. The old match's `rematch` names the new one. To decline,
    post `…/resign` to that one; a later offer is then a rematch of the cancelled room.
    """
    outcome = rematch.rematch(signing_service(), idempotent_credentials(), match_id)
    return change_response(outcome, entropy="")


def _whose(caller: Principal | None, query: Json) -> str | None:
    player: str | None = query.get("player")
    if caller and caller.role == AUDITOR:
        return player
    if player is None and query.get("visibility") == "public":
        return None
    caller = require_player_or_app(caller)
    if player is None or player == caller.id:
        return caller.id
    if not any(acts_for(caller, found) for found in find_players(current_service().db, [player])):
        raise _OTHER_LIST()
    return player
