"""Moves: making one, and listing a hand's."""

from itertools import islice

from flask import Response

from rummy_core import refusals as rules
from rummy_core.games import GAMES
from rummy_core.moves import Json, read_move
from rummy_core.rewind import span
from rummy_service.matches import hands, moves
from rummy_service.matches.api.paths import MATCH_PATHS
from rummy_service.matches.api.responses import signing_service
from rummy_service.matches.api.schemas.events import MovePage
from rummy_service.matches.api.schemas.hands import MoveAnswer
from rummy_service.matches.api.schemas.moves import MoveRequest
from rummy_service.matches.api.views import hand_view, match_view
from rummy_service.matches.errors import CONTRADICTS_LEDGER, NOT_SEATED, OVERTAKEN, STALE
from rummy_service.matches.store import log
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.http.blueprint import IF_MATCH, ApiBlueprint
from rummy_service.platform.http.context import (
    credentials,
    current_service,
    idempotent_credentials,
    if_match,
    receipt_for,
)
from rummy_service.platform.http.paging import WatchedPageQuery
from rummy_service.platform.http.responses import json_response, page

blueprint = ApiBlueprint("moves", "Playing a hand.", paths=MATCH_PATHS)


@blueprint.operation(
    "POST /matches/<match_id>/hands/<number>/moves",
    "makeMove",
    token="player",
    body=MoveRequest,
    headers=[IF_MATCH],
    response=MoveAnswer,
    status=201,
    idempotent=True,
    etag=True,
    errors=[
        NOT_SEATED,
        rules.ALREADY_RESIGNED,
        rules.ASSIST_OFF,
        rules.NOT_YOUR_TURN,
        rules.WRONG_PHASE,
        rules.HAND_OVER,
        OVERTAKEN,
        STALE,
        CONTRADICTS_LEDGER,
        rules.UNKNOWN_CARD,
        rules.UNKNOWN_MOVE,
        rules.CARD_NOT_HELD,
        *(rule for game in GAMES.values() for rule in game.error_codes),
    ],
)
def make_move(match_id: str, number: int, body: Json) -> Response:
    """Make a move

    Post any entry of the hand's `legal_moves` as it is. Bots reply before the answer is sent,
    within a time cap. The answer's `hand` is the one posted to; `match.hand` says if there is a
    newer one.
    """
    service = signing_service()
    move = None if body["type"] == "auto" else read_move(body)
    outcome = moves.make_move(
        service, idempotent_credentials(body), match_id, number, move, if_match()
    )
    loaded, head = outcome.loaded, outcome.loaded.match
    played = outcome.ended_hands.get(number) or hands.hand_at(service.db, loaded, number)
    made = {
        "events": outcome.events,
        "hand": hand_view(played, loaded.viewing_seat) | {"seq": head.seq},
        "match": match_view(loaded, service.settings),
        "receipt": receipt_for(head),
    }
    return json_response(made, 201, seq=head.seq)


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/moves",
    "listMoves",
    token="optional",
    query=WatchedPageQuery,
    response=MovePage,
)
def list_moves(match_id: str, number: int, query: Json) -> Response:
    """List a hand's moves"""
    db, limit = current_service().db, query["limit"]
    match = load_match(db, credentials(query), match_id).match
    hands.check_dealt(match, number)
    seqs = span(match, number)
    events = log.read(
        db, match_id, range(max(seqs.start, int(query.get("cursor", 0)) + 1), seqs.stop)
    )
    made = (event for event in events if event["type"] == "move_made")
    items = list(islice(made, limit))
    return json_response(page(items, items[-1]["seq"] if next(made, None) else None))
