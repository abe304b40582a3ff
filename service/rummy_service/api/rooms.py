"""A match's room: its seats, entropy, start and early end."""

from rummy_core import refusals as rules
from rummy_core.moves import Json
from rummy_service import refusals
from rummy_service.api.answers import Reply
from rummy_service.api.asking import actor, current_service, reader
from rummy_service.api.resource import Resource
from rummy_service.api.schemas.matches import EntropyRequest, Match, SeatRequest
from rummy_service.api.views import match_answer
from rummy_service.play import rooms

blueprint = Resource("rooms", "Getting a match to its first deal, and leaving it.")

_TOO_LATE = [rules.ALREADY_STARTED, rules.MATCH_OVER]


@blueprint.operation(
    "POST /matches/<match_id>/seats",
    "takeSeat",
    token="player",
    body=SeatRequest,
    answers=Match,
    status=201,
    retried=True,
    tagged=True,
    refuses=[
        refusals.NOT_THE_CREATOR,
        rules.MATCH_FULL,
        rules.ALREADY_SEATED,
        rules.MATCH_OVER,
        rules.INVALID_ENTROPY,
    ],
)
def take_seat(match_id: str, body: Json) -> Reply:
    """Join a match, or add a bot

    It takes the lowest free seat. A private match needs its `invite`.
    """
    service, asker = current_service(), actor(body)
    if "bot" in body:
        outcome = rooms.add_bot(service, asker, match_id, body["bot"])
    else:
        outcome = rooms.join(service, asker, match_id, body.get("invite"), body.get("entropy"))
    return match_answer(outcome.table, 201)


@blueprint.operation(
    "DELETE /matches/<match_id>/seats/<seat>",
    "leaveSeat",
    token="player",
    answers=Match,
    tagged=True,
    refuses=[refusals.NOT_YOUR_SEAT, rules.SEAT_EMPTY, *_TOO_LATE],
)
def leave_seat(match_id: str, seat: int) -> Reply:
    """Leave your seat, or remove a bot

    Only before the first deal; after it, resign.
    """
    return match_answer(rooms.leave(current_service(), reader(), match_id, seat).table)


@blueprint.operation(
    "PUT /matches/<match_id>/entropy",
    "putEntropy",
    token="player",
    body=EntropyRequest,
    answers=Match,
    tagged=True,
    refuses=[refusals.NOT_SEATED, rules.ALREADY_RESIGNED, rules.INVALID_ENTROPY, *_TOO_LATE],
)
def put_entropy(match_id: str, body: Json) -> Reply:
    """Add your own randomness to the shuffle

    The service has committed to its secrets already, so it cannot choose the deal.
    """
    outcome = rooms.add_entropy(current_service(), reader(), match_id, body["entropy"])
    return match_answer(outcome.table)


@blueprint.operation(
    "POST /matches/<match_id>/start",
    "startMatch",
    token="player",
    answers=Match,
    retried=True,
    tagged=True,
    refuses=[refusals.NOT_THE_CREATOR, rules.SEAT_EMPTY, *_TOO_LATE],
)
def start_match(match_id: str) -> Reply:
    """Deal the first hand

    For the creator of a match made with `autostart` false, and for any player of a rematch.
    """
    return match_answer(rooms.start(current_service(), actor(), match_id).table)


@blueprint.operation(
    "POST /matches/<match_id>/resign",
    "resign",
    token="player",
    answers=Match,
    retried=True,
    tagged=True,
    refuses=[refusals.NOT_SEATED, rules.ALREADY_RESIGNED, rules.NOT_STARTED, rules.MATCH_OVER],
)
def resign(match_id: str) -> Reply:
    """Resign, or close your room

    With two seats the rival wins. With more, a bot takes the seat over, and the match ends when no
    person is left. Before the first deal, this lets the creator cancel the match, and
    any of its players decline a rematch.
    """
    return match_answer(rooms.resign(current_service(), actor(), match_id).table)
