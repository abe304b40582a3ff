"""What a player or their app does with a ticket: ask for one, follow it, and withdraw it."""

import time
from contextlib import suppress
from functools import partial

from rummy_core.moves import Json
from rummy_service.accounts import players
from rummy_service.accounts.pools import GUESTS, pool_of
from rummy_service.accounts.queries import find_token
from rummy_service.features.matchmaking import holds, pairing, queries, queues, settling, terms
from rummy_service.features.matchmaking.errors import HAS_A_TICKET, TICKET_MATCHED, TICKET_NOT_FOUND
from rummy_service.features.matchmaking.queries import FOLLOW_MS, Ticket
from rummy_service.features.matchmaking.terms import Request
from rummy_service.features.ratings.queries import Key, rating_of
from rummy_service.matches.errors import RATED_PROGRAM
from rummy_service.matches.rooms import caps
from rummy_service.platform import idempotency
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Duplicate, Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.identity import (
    APP,
    IdempotencyKey,
    Principal,
    invalid_token,
    new_id,
    require_app,
    require_player,
)
from rummy_service.service import Service

_GRACE_MS = 500
"""The request that makes a ticket pairs it. The matchmaker steps in only if that one has not."""
_REREAD_SECONDS = 2
"""A nudge can be lost, and a withdrawal sends none."""

_ANOTHER = HAS_A_TICKET.template("another", "You already have ticket {ticket:text}.")
_NO_TICKET = TICKET_NOT_FOUND.template("id", "You have no ticket with that id.")
_TOO_LATE = TICKET_MATCHED.template(
    "too_late", "The ticket has match {match:text}; resign from that to decline it."
)


def create(service: Service, caller: Principal, body: Json, key: IdempotencyKey | None) -> Ticket:
    """Asking again for the same thing gives the same ticket, for as long as that one is open."""

    def act(ticket_id: str) -> Ticket:
        player = _entrant(service.db, caller, body.get("player"))
        return _create(service, player, _request_of(service.db, caller, body), key, ticket_id)

    def recall(done: idempotency.Done) -> Ticket:
        return _read(service, caller, done.id)

    def attempt(ticket_id: str) -> Ticket:
        return idempotency.idempotent(service.db, key, partial(act, ticket_id), recall)

    try:
        ticket = attempt(idempotency.id_for(key) if key else new_id())
    except Duplicate:
        # Another request of theirs came first, and this time its ticket will be seen. Or the key
        # made an earlier ticket, and has since expired.
        ticket = attempt(new_id())
    with suppress(Unavailable):
        _note_told(service.db, caller, ticket)
    return ticket


def follow(service: Service, caller: Principal, ticket_id: str, seconds: float) -> Ticket:
    """Waits for as long as the ticket does, up to `seconds`."""
    give_up = time.monotonic() + seconds
    ticket = _read(service, caller, ticket_id)
    # Not after a wait: whoever began it may have closed the tab since.
    _note_told(service.db, caller, ticket)
    if ticket.status != "waiting" or not seconds:
        return ticket
    # The new room nudges each of its players.
    with service.hub.inbox(ticket.player_id, 0, caller.token_hash) as inbox:
        while True:
            ticket = _read(service, caller, ticket_id)
            left = give_up - time.monotonic()
            if ticket.status != "waiting" or left <= 0 or inbox.dismissed:
                break
            inbox.wait(min(left, _REREAD_SECONDS))
    if find_token(service.db, caller.token_hash) is None:
        raise invalid_token()
    return ticket


def withdraw(service: Service, caller: Principal, ticket_id: str) -> None:
    while (ticket := _read(service, caller, ticket_id)).status == "waiting":
        with service.db.transaction() as tx:
            queries.update(tx, ticket, status="cancelled", closed_at=database_time(tx))
    if ticket.match_id:
        raise _TOO_LATE(match=ticket.match_id)


def cancel_among_guests(service: Service, player: str) -> None:
    """An adopted player has left that pool. Any room that the ticket had is closed by now."""
    now = database_time(service.db)
    for ticket in queries.of_player(service.db, player, now):
        if ticket.wants.pool == GUESTS:
            settling.settle(service, ticket, now)
            with service.db.transaction() as tx:
                queries.cancel(tx, ticket, now)


def _entrant(db: Database, caller: Principal, named: str | None) -> str:
    if named in (None, caller.id):
        return require_player(caller).id
    return players.get_visible(db, require_app(caller), named or "").id


def _request_of(db: Database, caller: Principal, body: Json) -> Request:
    asked = {name: value for name, value in body.items() if name not in ("queue", "player")}
    if "queue" in body:
        return queues.request_in(db, caller, pool_of(caller), body["queue"], asked)
    wants = terms.on_any_terms(pool_of(caller), **asked)
    if wants.rated:
        terms.check_rated_terms(wants)
    return wants


def _note_told(db: Database, caller: Principal, ticket: Ticket) -> None:
    if ticket.told is False and ticket.closed_at is None and caller.id == ticket.player_id:
        with db.transaction() as tx:
            queries.update(tx, ticket, told=True)


def _read(service: Service, caller: Principal, ticket_id: str) -> Ticket:
    find = queries.find_in_pool if caller.role == APP else queries.find
    if (ticket := find(service.db, caller.id, ticket_id)) is None:
        raise _NO_TICKET()
    return _kept_alive(service, ticket)


def _kept_alive(service: Service, ticket: Ticket) -> Ticket:
    now = database_time(service.db)
    ticket = settling.settle(service, ticket, now)
    if ticket.status == "waiting" and now - ticket.seen_at > FOLLOW_MS // 5:
        with service.db.transaction() as tx:
            # While it went unfollowed it was no candidate for others, so it must look for itself.
            lapsed = {"due_at": now} if now - ticket.seen_at > FOLLOW_MS else {}
            queries.update(tx, ticket, seen_at=now, **lapsed)
    return ticket


def _create(
    service: Service, player: str, wants: Request, key: IdempotencyKey | None, ticket_id: str
) -> Ticket:
    db, now = service.db, database_time(service.db)
    lately = queries.of_player(db, player, now - holds.MEMORY_MS)
    lately = [settling.settle(service, each, now) for each in lately]
    if held := next((each for each in lately if each.closed_at is None), None):
        if held.wants != wants:
            raise _ANOTHER(ticket=held.id)
        with db.transaction() as tx:
            # Or a late retry would enter the player a second time.
            idempotency.store_key(tx, key, idempotency.Done(held.id))
        return _kept_alive(service, held)
    if service.settings.limits:
        caps.check_live_matches(db, player, service.settings.limits)
    held_by, held_until = holds.held_by(db, player, wants), holds.held_until(db, lately, now)
    with db.transaction() as tx:
        [account] = players.hold(tx, [player])
        if account.program and wants.rated:
            raise RATED_PROGRAM(player=player)
        wants = wants._replace(pool=account.pool)
        ticket = Ticket(
            player_id=player,
            id=ticket_id,
            status="waiting",
            request=wants.to_text(),
            queue=wants.digest,
            rating=rating_of(tx, Key(player, wants.pool, wants.game)).points,
            created_at=now,
            held_until=held_until,
            held_by=held_by,
            seen_at=now,
            due_at=now + _GRACE_MS,
            rivals=lately[0].rivals if lately else "",
        )
        queries.add(tx, ticket)
        idempotency.store_key(tx, key, idempotency.Done(ticket.id))
    # The ticket is stored, so a failure from here on is no reason to refuse it.
    with suppress(Unavailable):
        pairing.pair(service, ticket)
        return queries.find(db, player, ticket.id) or ticket
    return ticket
