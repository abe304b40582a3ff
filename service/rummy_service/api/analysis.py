"""The engine's answers about any cards, with no match and no token."""

from rummy_core.gin import analysis as gin
from rummy_core.gin.hand import DEADWOOD_TOO_HIGH
from rummy_core.moves import Json
from rummy_core.refusals import IMPOSSIBLE_HAND, UNKNOWN_CARD
from rummy_core.rummy import analysis as rummy
from rummy_service.api.answers import Reply, answer
from rummy_service.api.resource import Resource
from rummy_service.api.schemas import analysis as schemas

blueprint = Resource("analysis", "The engine's answers about any cards.")


@blueprint.operation(
    "POST /analysis/gin/hand",
    "analyseGinHand",
    token="none",
    body=schemas.GinHandQuestion,
    answers=schemas.GinHandAnalysis,
    refuses=[UNKNOWN_CARD, IMPOSSIBLE_HAND],
)
def analyse_gin_hand(body: Json) -> Reply:
    """Find a Gin hand's lowest deadwood"""
    return answer(gin.analyse_hand(**body))


@blueprint.operation(
    "POST /analysis/gin/showdown",
    "analyseGinShowdown",
    token="none",
    body=schemas.GinShowdownQuestion,
    answers=schemas.GinShowdownAnalysis,
    refuses=[UNKNOWN_CARD, IMPOSSIBLE_HAND, DEADWOOD_TOO_HIGH],
)
def analyse_gin_showdown(body: Json) -> Reply:
    """Score a knock, lay-offs included"""
    return answer(gin.analyse_showdown(**body))


@blueprint.operation(
    "POST /analysis/rummy/meld",
    "analyseRummyMeld",
    token="none",
    body=schemas.RummyMeldQuestion,
    answers=schemas.RummyMeldAnalysis,
    refuses=[UNKNOWN_CARD],
)
def analyse_rummy_meld(body: Json) -> Reply:
    """Read cards as a Rummy meld

    Cards that are no meld get a 200 too, with `valid` false and the reason.
    """
    return answer(rummy.analyse_meld(**body))


@blueprint.operation(
    "POST /analysis/rummy/hand",
    "analyseRummyHand",
    token="none",
    body=schemas.RummyHandQuestion,
    answers=schemas.RummyHandAnalysis,
    refuses=[UNKNOWN_CARD, IMPOSSIBLE_HAND],
)
def analyse_rummy_hand(body: Json) -> Reply:
    """Find what a Rummy hand can meld, and whether it can open"""
    return answer(rummy.analyse_hand(**body))
