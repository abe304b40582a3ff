"""Hands: a seat's view of one, a hint, its replay once it has ended, and the score sheet."""

from itertools import islice

from flask import Response

from rummy_core import refusals as rules
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_core.referee import deal_of
from rummy_core.shuffle import Stated
from rummy_service.matches import bots, hands
from rummy_service.matches.api.paths import MATCH_PATHS
from rummy_service.matches.api.schemas.hands import Hand, HandPage, HandQuery, Hint, ReplayPage
from rummy_service.matches.api.schemas.matches import StatedDeal
from rummy_service.matches.api.schemas.scores import ScoreSheet
from rummy_service.matches.api.views import hand_view, open_view
from rummy_service.matches.errors import HAND_IN_PLAY, HAND_NOT_FOUND, NOT_SEATED
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.permissions import Permission
from rummy_service.matches.store import log
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.conditional import CONDITIONAL, client_has, not_modified
from rummy_service.platform.http.context import credentials, current_service
from rummy_service.platform.http.paging import WatchedPageQuery, WatchQuery
from rummy_service.platform.http.responses import json_response, page

blueprint = ApiBlueprint(
    "hands", "Each deal of a match, as the caller may see it.", paths=MATCH_PATHS
)


@blueprint.operation(
    "GET /matches/<match_id>/hands",
    "listHands",
    token="optional",
    query=WatchedPageQuery,
    response=HandPage,
)
def list_hands(match_id: str, query: Json) -> Response:
    """List a match's hands"""
    db = current_service().db
    loaded = load_match(db, credentials(query), match_id)
    left = range(int(query.get("cursor", 0)) + 1, loaded.match.hand_number + 1)
    numbers, views = left[: query["limit"]], []
    for number in numbers:
        views.append(hand_view(hands.hand_at(db, loaded, number), loaded.viewing_seat))
        log.give_way()
    return json_response(page(views, numbers[-1] if len(numbers) < len(left) else None))


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>",
    "getHand",
    token="optional",
    query=HandQuery,
    response=Hand,
    etag=True,
    **CONDITIONAL,
)
def get_hand(match_id: str, number: int, query: Json) -> Response:
    """Read a hand

    A player sees their own cards and legal moves; anybody else sees only what is public.
    """
    db = current_service().db
    loaded = load_match(db, credentials(query), match_id)
    return _hand_response(loaded, hands.hand_at(db, loaded, number, query.get("at")))


@blueprint.operation(
    "GET /matches/<match_id>/hands/current",
    "getCurrentHand",
    token="optional",
    query=WatchQuery,
    response=Hand,
    etag=True,
    errors=[HAND_NOT_FOUND],
    **CONDITIONAL,
)
def get_current_hand(match_id: str, query: Json) -> Response:
    """Read the latest hand"""
    db = current_service().db
    loaded = load_match(db, credentials(query), match_id)
    return _hand_response(loaded, hands.hand_at(db, loaded, loaded.match.hand_number or 1))


def _hand_response(loaded: LoadedMatch, match: Match) -> Response:
    # With no new event an outage moves a deadline, and resigning hides the cards of earlier views.
    is_fixed = match.deadline is None and loaded.seat == loaded.viewing_seat
    if is_fixed and client_has(match.seq):
        return not_modified(match.seq)
    return json_response(hand_view(match, loaded.viewing_seat), seq=match.seq)


@blueprint.operation(
    "GET /matches/<match_id>/scores",
    "getScores",
    token="optional",
    query=WatchQuery,
    response=ScoreSheet,
    etag=True,
    **CONDITIONAL,
)
def get_scores(match_id: str, query: Json) -> Response:
    """Read the score sheet"""
    db = current_service().db
    match = load_match(db, credentials(query), match_id).match
    if client_has(match.seq):
        return not_modified(match.seq)
    return json_response(hands.score_sheet(db, match), seq=match.seq)


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/hint",
    "getHint",
    token="player",
    response=Hint,
    etag=True,
    errors=[
        NOT_SEATED,
        rules.ALREADY_RESIGNED,
        rules.ASSIST_OFF,
        rules.NOT_YOUR_TURN,
        rules.HAND_OVER,
    ],
)
def get_hint(match_id: str, number: int) -> Response:
    """Ask what to play, and why

    It is the move that `auto` would make.
    """
    db = current_service().db
    loaded = load_match(db, credentials(), match_id, Permission.SEAT)
    hands.check_dealt(loaded.match, number)
    hands.check_latest(loaded.match, number)
    return json_response(bots.advice(db, loaded).to_json(), seq=loaded.match.seq)


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/replay",
    "replayHand",
    token="optional",
    query=WatchedPageQuery,
    response=ReplayPage,
    errors=[HAND_IN_PLAY],
)
def replay_hand(match_id: str, number: int, query: Json) -> Response:
    """Step through an ended hand with all cards open"""
    db, limit = current_service().db, query["limit"]
    loaded = load_match(db, credentials(query), match_id)
    after = int(query.get("cursor", 0))
    steps = (step for step in hands.ended_hand(db, loaded, number) if step[0]["seq"] > after)
    items: list[Json] = [
        {"event": event, "table": open_view(then)} for event, then in islice(steps, limit)
    ]
    return json_response(page(items, items[-1]["event"]["seq"] if next(steps, None) else None))


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/deal",
    "getDeal",
    token="optional",
    query=WatchQuery,
    response=StatedDeal,
    errors=[HAND_IN_PLAY],
)
def get_deal(match_id: str, number: int, query: Json) -> Response:
    """Read how an ended hand was dealt

    Post it as a new match's `deal` to play the hand again, with the same stock.
    """
    loaded = load_match(current_service().db, credentials(query), match_id)
    hands.check_ended(loaded.match, number)
    dealt = deal_of(loaded.match, number, loaded.secret(number))
    return json_response(Stated(dealt.held, dealt.upcard, dealt.stock, dealt.first_seat).to_json())
