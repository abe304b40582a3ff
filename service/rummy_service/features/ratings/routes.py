"""A rating's history, the leaderboards, and voiding a result."""

from flask import Response

from rummy_core.moves import Json
from rummy_service.accounts import players
from rummy_service.accounts.errors import PLAYER_NOT_FOUND
from rummy_service.accounts.paths import PLAYER_PATHS
from rummy_service.accounts.pools import pool_of
from rummy_service.features.ratings import leaderboard, queries, schemas, voiding
from rummy_service.features.ratings.queries import Key
from rummy_service.features.ratings.views import change_view, entry_view
from rummy_service.matches.api.paths import GAME, MATCH_PATHS
from rummy_service.matches.api.responses import match_response
from rummy_service.matches.api.schemas.matches import Match
from rummy_service.matches.errors import MATCH_NOT_OVER, NOT_THE_CREATOR
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import current_caller, current_principal, current_service
from rummy_service.platform.http.responses import json_response, page

blueprint = ApiBlueprint(
    "ratings",
    "One for each player and game, from rated matches.",
    paths=(*PLAYER_PATHS, *MATCH_PATHS, GAME),
)


@blueprint.operation(
    "GET /players/<player_id>/ratings/<game>",
    "listRatingChanges",
    token="optional",
    query=schemas.RatingChangesQuery,
    response=schemas.RatingChangePage,
)
def list_changes(player_id: str, game: str, query: Json) -> Response:
    """List the changes to a player's rating

    A change appears about a second after its match ends. A match that is not `counted` has none,
    or if it was voided since, a second change that takes back the first.
    """
    db, limit = current_service().db, query["limit"]
    player = players.get_visible(db, current_principal(), player_id)
    key = Key(player_id, player.pool, game)
    if player.is_erased:
        return json_response(page([]))
    if "match_id" in query:
        found = queries.changes_in(db, player_id, query["match_id"])
        return json_response(page([change_view(each) for each in found if each.key == key]))
    before = int(query["cursor"]) if "cursor" in query else None
    found = queries.changes(db, key, limit + 1, before=before)
    cursor = found[limit - 1].after.changes if len(found) > limit else None
    return json_response(page([change_view(each) for each in found[:limit]], cursor))


@blueprint.operation(
    "GET /leaderboards/<game>",
    "getLeaderboard",
    token="optional",
    query=schemas.LeaderboardQuery,
    response=schemas.Leaderboard,
    errors=[PLAYER_NOT_FOUND],
)
def get_leaderboard(game: str, query: Json) -> Response:
    """Read a leaderboard

    It lists the players whose rating is not provisional, and who have played a rated match in the
    last 30 days. An app and its players see their own; everybody else sees the guests'. `me` is the
    caller's own entry, or null if they have no rating.
    """
    db, caller, after = current_service().db, current_principal(), None
    pool = pool_of(caller)
    if "around" in query:
        around = players.get_visible(db, caller, query["around"])
        pool, after = around.pool, leaderboard.cursor_above(db, around, game, query["limit"])
    if "cursor" in query:
        points, _, player = query["cursor"].strip().rpartition("-")
        after = int(points), player
    entries, last = leaderboard.page(db, pool, game, after, query["limit"])
    own = caller and leaderboard.entry_of(db, Key(caller.id, pool, game))
    body = page([entry_view(entry) for entry in entries], last and "{}-{}".format(*last))
    return json_response(body | {"me": own and entry_view(own)})


@blueprint.operation(
    "POST /matches/<match_id>/void",
    "voidMatch",
    token="app",
    body=schemas.VoidRequest,
    response=Match,
    etag=True,
    errors=[NOT_THE_CREATOR, MATCH_NOT_OVER, voiding.NOTHING_TO_VOID],
)
def void_match(match_id: str, body: Json) -> Response:
    """Void a result of your app's pool

    It takes back the match's effect on ratings and records, and cannot be undone. The log and the
    winner stay as they are. Voiding it again changes nothing.
    """
    app, reason = current_caller(), body.get("reason")
    return match_response(voiding.void_for_app(current_service(), app, match_id, reason))
