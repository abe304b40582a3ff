"""The engine's answers about any cards, with no match and no token."""

from flask import Response

from rummy_core.gin import GIN
from rummy_core.gin import analysis as gin
from rummy_core.gin.refusals import DEADWOOD_TOO_HIGH
from rummy_core.gin.rules import Rules
from rummy_core.moves import Json
from rummy_core.options import check_options
from rummy_core.refusals import IMPOSSIBLE_HAND, INVALID_OPTIONS, UNKNOWN_CARD
from rummy_core.rummy import analysis as rummy
from rummy_service.features.coaching.analysis import schemas
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.responses import json_response

blueprint = ApiBlueprint("analysis", "The engine's answers about any cards.")


def _rules(body: Json) -> Rules:
    options = body.get("options", {})
    check_options(GIN, options)
    return gin.rules_for(options, body.get("upcard"))


@blueprint.operation(
    "POST /analysis/gin/hand",
    "analyseGinHand",
    token="none",
    rate_limit="analysis",
    body=schemas.GinHandQuestion,
    response=schemas.GinHandAnalysis,
    errors=[UNKNOWN_CARD, IMPOSSIBLE_HAND, INVALID_OPTIONS],
)
def analyse_gin_hand(body: Json) -> Response:
    """Find a Gin hand's lowest deadwood"""
    return json_response(gin.analyse_hand(body["cards"], _rules(body)))


@blueprint.operation(
    "POST /analysis/gin/showdown",
    "analyseGinShowdown",
    token="none",
    rate_limit="analysis",
    body=schemas.GinShowdownQuestion,
    response=schemas.GinShowdownAnalysis,
    errors=[UNKNOWN_CARD, IMPOSSIBLE_HAND, DEADWOOD_TOO_HIGH, INVALID_OPTIONS],
)
def analyse_gin_showdown(body: Json) -> Response:
    """Score a knock, lay-offs included"""
    return json_response(gin.analyse_showdown(body["knocker"], body["defender"], _rules(body)))


@blueprint.operation(
    "POST /analysis/rummy/meld",
    "analyseRummyMeld",
    token="none",
    rate_limit="analysis",
    body=schemas.RummyMeldQuestion,
    response=schemas.RummyMeldAnalysis,
    errors=[UNKNOWN_CARD],
)
def analyse_rummy_meld(body: Json) -> Response:
    """Read cards as a Rummy meld

    Cards that are no meld get a 200 too, with `valid` false and the reason.
    """
    return json_response(rummy.analyse_meld(**body))


@blueprint.operation(
    "POST /analysis/rummy/hand",
    "analyseRummyHand",
    token="none",
    rate_limit="analysis",
    body=schemas.RummyHandQuestion,
    response=schemas.RummyHandAnalysis,
    errors=[UNKNOWN_CARD, IMPOSSIBLE_HAND],
)
def analyse_rummy_hand(body: Json) -> Response:
    """Find what a Rummy hand can meld, and whether it can open"""
    return json_response(rummy.analyse_hand(**body))
