"""Tickets: asking to be paired, waiting, and withdrawing."""

from flask import Response

from rummy_core.moves import Json
from rummy_core.refusals import INVALID_OPTIONS
from rummy_service.accounts.errors import PLAYER_NOT_FOUND
from rummy_service.features.matchmaking import tickets
from rummy_service.features.matchmaking.errors import (
    HAS_A_TICKET,
    QUEUE_NOT_FOUND,
    TICKET_MATCHED,
    TICKET_NOT_FOUND,
)
from rummy_service.features.matchmaking.schemas import NewTicket, Ticket, TicketQuery
from rummy_service.features.matchmaking.views import ticket_view
from rummy_service.matches.errors import TOO_MANY_MATCHES
from rummy_service.platform.errors import NOT_AN_APP
from rummy_service.platform.http.blueprint import ApiBlueprint
from rummy_service.platform.http.context import (
    current_caller,
    current_service,
    idempotent_credentials,
)
from rummy_service.platform.http.paths import id_in_path
from rummy_service.platform.http.responses import json_response, no_content

blueprint = ApiBlueprint(
    "tickets",
    "Play now: be paired with others who want the same game.",
    paths=[id_in_path("ticket_id", "The ticket's id.", TICKET_NOT_FOUND)],
)


@blueprint.operation(
    "POST /tickets",
    "createTicket",
    token="player_or_app",
    body=NewTicket,
    response=Ticket,
    status=201,
    idempotent=True,
    rate_limit="matches",
    errors=[
        INVALID_OPTIONS,
        HAS_A_TICKET,
        TOO_MANY_MATCHES,
        PLAYER_NOT_FOUND,
        QUEUE_NOT_FOUND,
        NOT_AN_APP,
    ],
)
def create_ticket(body: Json) -> Response:
    """Ask to be paired

    With others who ask for the same `queue`, or the same game, seats, options and `rated`, nearest
    in rating first. If a partner is waiting, the ticket is `matched` at once. With `bot`, bots fill
    the table after a wait. A player has one ticket at a time, and asking for the same again returns
    it. An app enters one of its players with `player`.
    """
    key = idempotent_credentials(body).idempotency_key
    ticket = tickets.create(current_service(), current_caller(), body, key)
    return json_response(ticket_view(ticket), 201)


@blueprint.operation(
    "GET /tickets/<ticket_id>",
    "getTicket",
    token="player_or_app",
    query=TicketQuery,
    response=Ticket,
    rate_limit="streams",
)
def get_ticket(ticket_id: str, query: Json) -> Response:
    """Read or wait for your ticket

    Keep asking: a ticket expires when nobody has for 15 seconds. Once it is `matched`, read the
    match and its `commitment`, and post `…/seats` with `entropy` before its `expires_at`. If that
    room is cancelled through no fault of yours, this ticket is `waiting` again, in its old place.
    An app may follow any ticket of its players.
    """
    ticket = tickets.follow(current_service(), current_caller(), ticket_id, query["wait"])
    return json_response(ticket_view(ticket))


@blueprint.operation(
    "DELETE /tickets/<ticket_id>",
    "withdrawTicket",
    token="player_or_app",
    response=None,
    status=204,
    errors=[TICKET_MATCHED],
)
def withdraw_ticket(ticket_id: str) -> Response:
    """Withdraw your ticket, or as an app your player's"""
    tickets.withdraw(current_service(), current_caller(), ticket_id)
    return no_content()
