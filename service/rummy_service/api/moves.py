"""Moves: making one, and listing a hand's."""

from itertools import islice

from rummy_core import refusals as rules
from rummy_core.games import GAMES
from rummy_core.moves import Json, read_move
from rummy_core.rewind import span
from rummy_service import refusals
from rummy_service.api.answers import Reply, answer, page
from rummy_service.api.asking import actor, current_service, if_match, reader
from rummy_service.api.resource import Resource, header
from rummy_service.api.schemas.events import MovePage
from rummy_service.api.schemas.hands import MoveAnswer
from rummy_service.api.schemas.moves import MoveRequest
from rummy_service.api.schemas.paging import WatchedPageQuery
from rummy_service.api.views import hand_view, match_view
from rummy_service.play import hands, log, moves
from rummy_service.play.table import read_table

blueprint = Resource("moves", "Playing a hand.")


@blueprint.operation(
    "POST /matches/<match_id>/hands/<number>/moves",
    "makeMove",
    token="player",
    body=MoveRequest,
    headers=[header("If-Match", "The `ETag` of the view on which the move was chosen.")],
    answers=MoveAnswer,
    status=201,
    retried=True,
    tagged=True,
    refuses=[
        refusals.NOT_SEATED,
        rules.ALREADY_RESIGNED,
        rules.ASSIST_OFF,
        rules.NOT_YOUR_TURN,
        rules.WRONG_PHASE,
        rules.HAND_OVER,
        refusals.OVERTAKEN,
        refusals.STALE,
        rules.UNKNOWN_CARD,
        rules.UNKNOWN_MOVE,
        rules.CARD_NOT_HELD,
        *(rule for game in GAMES.values() for rule in game.rules),
    ],
)
def make_move(match_id: str, number: int, body: Json) -> Reply:
    """Make a move

    Post any entry of the hand's `legal_moves` as it is. Bots reply before the answer is sent,
    within a time cap. The answer's `hand` is the one posted to; `match.hand` says if there is a
    newer one.
    """
    service = current_service()
    key = service.keyring.key()
    move = None if body["type"] == "auto" else read_move(body)
    outcome = moves.make_move(service, actor(body), match_id, number, move, if_match())
    table, head = outcome.table, outcome.table.match
    played = outcome.ended_hands.get(number) or hands.hand_at(service.db, table, number)
    made = {
        "events": outcome.events,
        "hand": hand_view(played, table.viewing_seat) | {"seq": head.seq},
        "match": match_view(table),
        "receipt": key.head(match_id, head.seq, head.hash),
    }
    return answer(made, 201, seq=head.seq)


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/moves",
    "listMoves",
    token="optional",
    query=WatchedPageQuery,
    answers=MovePage,
)
def list_moves(match_id: str, number: int, query: Json) -> Reply:
    """List a hand's moves"""
    db, limit = current_service().db, query["limit"]
    match = read_table(db, reader(query), match_id).match
    hands.check_dealt(match, number)
    seqs = span(match, number)
    events = log.read(
        db, match_id, range(max(seqs.start, int(query.get("cursor", 0)) + 1), seqs.stop)
    )
    made = (event for event in events if event["type"] == "move_made")
    items = list(islice(made, limit))
    return answer(page(items, items[-1]["seq"] if next(made, None) else None))
