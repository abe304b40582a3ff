"""Hands: a seat's view of one, a hint, and its replay once it has ended."""

from itertools import islice

from rummy_core import refusals as rules
from rummy_core.moves import Json
from rummy_service import refusals
from rummy_service.api.answers import Reply, answer, page
from rummy_service.api.asking import current_service, reader
from rummy_service.api.resource import Resource
from rummy_service.api.schemas.hands import Hand, HandPage, HandQuery, Hint, ReplayPage
from rummy_service.api.schemas.paging import WatchedPageQuery
from rummy_service.api.views import hand_view, open_view
from rummy_service.play import computer, hands, log
from rummy_service.play.table import read_table

blueprint = Resource("hands", "Each deal of a match, as the caller may see it.")


@blueprint.operation(
    "GET /matches/<match_id>/hands",
    "listHands",
    token="optional",
    query=WatchedPageQuery,
    answers=HandPage,
)
def list_hands(match_id: str, query: Json) -> Reply:
    """List a match's hands"""
    db = current_service().db
    table = read_table(db, reader(query), match_id)
    left = range(int(query.get("cursor", 0)) + 1, table.match.hand_number + 1)
    numbers, views = left[: query["limit"]], []
    for number in numbers:
        views.append(hand_view(hands.hand_at(db, table, number), table.viewing_seat))
        log.give_way()
    return answer(page(views, numbers[-1] if len(numbers) < len(left) else None))


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>",
    "getHand",
    token="optional",
    query=HandQuery,
    answers=Hand,
    tagged=True,
)
def get_hand(match_id: str, number: int, query: Json) -> Reply:
    """Read a hand

    A player sees their own cards and legal moves; anybody else sees only what is public.
    """
    db = current_service().db
    table = read_table(db, reader(query), match_id)
    match = hands.hand_at(db, table, number, query.get("at"))
    return answer(hand_view(match, table.viewing_seat), seq=match.seq)


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/hint",
    "getHint",
    token="player",
    answers=Hint,
    tagged=True,
    refuses=[
        refusals.NOT_SEATED,
        rules.ALREADY_RESIGNED,
        rules.ASSIST_OFF,
        rules.NOT_YOUR_TURN,
        rules.HAND_OVER,
    ],
)
def get_hint(match_id: str, number: int) -> Reply:
    """Ask what to play, and why

    It is the move that `auto` would make.
    """
    db = current_service().db
    table = read_table(db, reader(), match_id)
    table.own_seat()
    hands.check_dealt(table.match, number)
    hands.check_latest(table.match, number)
    move, reason = computer.advice(db, table)
    return answer({"move": move.to_json(), "reason": reason}, seq=table.match.seq)


@blueprint.operation(
    "GET /matches/<match_id>/hands/<number>/replay",
    "replayHand",
    token="optional",
    query=WatchedPageQuery,
    answers=ReplayPage,
    refuses=[refusals.HAND_IN_PLAY],
)
def replay_hand(match_id: str, number: int, query: Json) -> Reply:
    """Step through an ended hand with all cards open"""
    db, limit = current_service().db, query["limit"]
    table = read_table(db, reader(query), match_id)
    after = int(query.get("cursor", 0))
    steps = (step for step in hands.ended_hand(db, table, number) if step[0]["seq"] > after)
    items: list[Json] = [
        {"event": event, "table": open_view(then)} for event, then in islice(steps, limit)
    ]
    return answer(page(items, items[-1]["event"]["seq"] if next(steps, None) else None))
