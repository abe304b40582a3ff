"""A match's room: its seats, entropy, start and early end."""

from flask import Response

from rummy_core import refusals as rules
from rummy_core.moves import Json
from rummy_core.refusals import INVALID_DEAL
from rummy_service.accounts.errors import BLOCKED, PLAYER_NOT_FOUND
from rummy_service.matches.api.paths import MATCH_PATHS
from rummy_service.matches.api.responses import change_response, signing_service
from rummy_service.matches.api.schemas.matches import EntropyRequest, Match, SeatRequest
from rummy_service.matches.errors import (
    CONTRADICTS_LEDGER,
    NOT_SEATED,
    NOT_THE_CREATOR,
    NOT_YOUR_SEAT,
    REMOVED,
    ROOM_LOG_FULL,
    STALE,
    TOO_MANY_MATCHES,
)
from rummy_service.matches.rooms import actions
from rummy_service.platform.http.blueprint import IF_MATCH, ApiBlueprint
from rummy_service.platform.http.context import credentials, idempotent_credentials, if_match

blueprint = ApiBlueprint(
    "rooms", "Getting a match to its first deal, and leaving it.", paths=MATCH_PATHS
)

_TOO_LATE = [rules.ALREADY_STARTED, rules.MATCH_OVER]


@blueprint.operation(
    "POST /matches/<match_id>/seats",
    "takeSeat",
    token="player_or_app",
    body=SeatRequest,
    response=Match,
    status=201,
    idempotent=True,
    etag=True,
    errors=[
        NOT_THE_CREATOR,
        REMOVED,
        INVALID_DEAL,
        PLAYER_NOT_FOUND,
        ROOM_LOG_FULL,
        TOO_MANY_MATCHES,
        BLOCKED,
        CONTRADICTS_LEDGER,
        rules.MATCH_FULL,
        rules.ALREADY_SEATED,
        rules.MATCH_OVER,
        rules.INVALID_ENTROPY,
    ],
)
def take_seat(match_id: str, body: Json) -> Response:
    """Join a match, or add a bot

    It takes the seat that is kept for you, or else the lowest free one. A private match needs
    its `invite`, unless a seat is kept for you. From another pool, only the `invite` of a player's
    own room admits you. An app only adds bots.
    """
    service, caller = signing_service(), idempotent_credentials(body)
    if "bot" in body:
        return change_response(actions.add_bot(service, caller, match_id, body["bot"]), 201)
    invited, entropy = caller._replace(invite=body.get("invite")), body.get("entropy")
    return change_response(actions.join(service, invited, match_id, entropy), 201, entropy or "")


@blueprint.operation(
    "DELETE /matches/<match_id>/seats/<seat>",
    "leaveSeat",
    token="player_or_app",
    response=Match,
    etag=True,
    headers=[IF_MATCH],
    errors=[STALE, NOT_YOUR_SEAT, rules.SEAT_EMPTY, *_TOO_LATE],
)
def leave_seat(match_id: str, seat: int) -> Response:
    """Empty a seat, or free a kept one

    Only before the first deal; after it, resign. You may leave your own seat, or give up one that
    is kept for you. The creator may empty any, and whoever is so removed needs an invite to come
    back. Any player of a rematch may remove a bot or free a kept seat. In a paired or rated room,
    nobody can empty a seat but the player who sits in it.
    """
    return change_response(
        actions.empty_seat(signing_service(), credentials(), match_id, seat, if_match())
    )


@blueprint.operation(
    "PUT /matches/<match_id>/entropy",
    "putEntropy",
    token="player",
    body=EntropyRequest,
    response=Match,
    etag=True,
    errors=[
        NOT_SEATED,
        rules.ALREADY_RESIGNED,
        rules.INVALID_ENTROPY,
        ROOM_LOG_FULL,
        CONTRADICTS_LEDGER,
        *_TOO_LATE,
    ],
)
def put_entropy(match_id: str, body: Json) -> Response:
    """Add your own randomness to the shuffle

    The service has committed to its secrets already, so it cannot choose the deal. Keep the
    answer's `receipt`: it shows up any entropy that is later logged in your name.
    """
    outcome = actions.add_entropy(signing_service(), credentials(), match_id, body["entropy"])
    return change_response(outcome, entropy=body["entropy"])


@blueprint.operation(
    "PUT /matches/<match_id>/presence",
    "putPresence",
    token="player",
    response=Match,
    etag=True,
    errors=[NOT_SEATED, CONTRADICTS_LEDGER, rules.ALREADY_RESIGNED],
)
def put_presence(match_id: str) -> Response:
    """Say that you are at the table

    A room whose `deal_when` is `present` deals once every person has been seen within 30 seconds.
    Sitting down and adding entropy count too. In any other match this changes nothing.
    """
    return change_response(actions.mark_present(signing_service(), credentials(), match_id))


@blueprint.operation(
    "POST /matches/<match_id>/start",
    "startMatch",
    token="player_or_app",
    response=Match,
    idempotent=True,
    etag=True,
    errors=[NOT_THE_CREATOR, CONTRADICTS_LEDGER, rules.SEAT_EMPTY, *_TOO_LATE],
)
def start_match(match_id: str) -> Response:
    """Deal the first hand

    For the creator of a match made with `autostart` false, and for any player of a rematch.
    """
    return change_response(actions.start(signing_service(), idempotent_credentials(), match_id))


@blueprint.operation(
    "POST /matches/<match_id>/resign",
    "resign",
    token="player",
    response=Match,
    idempotent=True,
    etag=True,
    headers=[IF_MATCH],
    errors=[
        STALE,
        CONTRADICTS_LEDGER,
        NOT_SEATED,
        rules.ALREADY_RESIGNED,
        rules.NOT_STARTED,
        rules.MATCH_OVER,
    ],
)
def resign(match_id: str) -> Response:
    """Resign, close your room, or decline

    With two seats the rival wins. With more, a bot takes the seat over, and the match ends when no
    person is left. Before the first deal, this lets the creator cancel the match, and any of its
    players decline a challenge or a rematch, which cancels it. The creator of a table of bots
    alone can cancel it at any time.
    """
    return change_response(
        actions.resign(signing_service(), idempotent_credentials(), match_id, if_match())
    )


@blueprint.operation(
    "POST /matches/<match_id>/cancel",
    "cancelMatch",
    token="app",
    response=Match,
    idempotent=True,
    etag=True,
    errors=[NOT_THE_CREATOR, CONTRADICTS_LEDGER, rules.MATCH_OVER],
)
def cancel_match(match_id: str) -> Response:
    """End any match of your app's pool

    Waiting or in play, it ends as `cancelled`, and nobody wins.
    """
    outcome = actions.cancel_own(signing_service(), idempotent_credentials(), match_id)
    return change_response(outcome)
