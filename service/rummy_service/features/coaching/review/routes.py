"""The review of an ended hand."""

from flask import Response

from rummy_core.moves import Json
from rummy_core.review import review_hand
from rummy_service.features.coaching.review.schemas import Review
from rummy_service.matches import hands
from rummy_service.matches.api.paths import MATCH_PATHS
from rummy_service.matches.errors import HAND_IN_PLAY
from rummy_service.matches.store import log
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import credentials, current_service
from rummy_service.platform.http.paging import WatchQuery
from rummy_service.platform.http.responses import json_response

blueprint = ApiBlueprint("review", tag="hands", paths=MATCH_PATHS)


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/review",
    "reviewHand",
    token="optional",
    rate_limit="analysis",
    query=WatchQuery,
    response=Review,
    errors=[HAND_IN_PLAY],
)
def get_review(match_id: str, number: int, query: Json) -> Response:
    """See what each decision of an ended hand cost

    Each is judged by the hard bot, from what that seat could then see. Every figure is a chance of
    winning the match, from 0 to 1. A later release may judge the same hand otherwise.
    """
    db = current_service().db
    loaded = load_match(db, credentials(query), match_id)
    steps = list(hands.ended_hand(db, loaded, number))
    scores = [0] * len(loaded.match.seats)
    for earlier in hands.score_sheet(db, loaded.match)["hands"][: number - 1]:
        scores = earlier["scores"]
    return json_response(review_hand(steps, scores, log.give_way).to_json())
