"""What a player does with a ticket: ask for one, follow it, and withdraw it."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256

import orjson

from rummy_core import seating
from rummy_core.game import Options
from rummy_core.games import GAMES
from rummy_core.moves import Json
from rummy_core.options import with_defaults
from rummy_service.accounts import players
from rummy_service.accounts.pools import GUESTS, pool_of
from rummy_service.accounts.queries import find_token
from rummy_service.features.matchmaking import pairing, queries, settling
from rummy_service.features.matchmaking.errors import HAS_A_TICKET, TICKET_MATCHED, TICKET_NOT_FOUND
from rummy_service.features.matchmaking.queries import FOLLOW_MS, Request, Ticket
from rummy_service.features.ratings.model import Rating
from rummy_service.features.ratings.queries import of_player as ratings_of
from rummy_service.matches.rated import left_early, rated_options
from rummy_service.matches.rooms import caps
from rummy_service.platform import idempotency
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Duplicate, Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.identity import IdempotencyKey, Principal, invalid_token, new_id
from rummy_service.service import Service

_MEMORY_MS = 3600_000
"""For how long a leaving counts against a player, and their last rivals are remembered."""
_FIRST_HOLD_MS, _LONGEST_HOLD_MS = 30_000, 900_000
_GRACE_MS = 500
"""The request that makes a ticket pairs it. The matchmaker steps in only if that one has not."""
_REREAD_SECONDS = 2
"""A nudge can be lost, and a withdrawal sends none."""

_ANOTHER = HAS_A_TICKET.template("another", "You already have ticket {ticket:text}.")
_NO_TICKET = TICKET_NOT_FOUND.template("id", "You have no ticket with that id.")
_TOO_LATE = TICKET_MATCHED.template(
    "too_late", "The ticket has match {match:text}; resign from that to decline it."
)


def request_of(
    player: Principal,
    *,
    game: str,
    seats: int | None = None,
    options: Options | None = None,
    rated: bool = False,
    bot: Json | None = None,
) -> Request:
    seats, chosen = seats or GAMES[game].seats[0], options or {}
    seating.check_seats(game, seats)
    filled = rated_options(game, chosen) if rated else with_defaults(GAMES[game], chosen)
    return Request(pool_of(player), game, seats, filled, rated, bot)


def create(
    service: Service, player: Principal, wants: Request, key: IdempotencyKey | None
) -> Ticket:
    """Asking again for the same thing gives the same ticket, for as long as that one is open."""

    def recall(done: idempotency.Done) -> Ticket:
        return _read(service, player.id, done.id)

    def attempt(ticket_id: str) -> Ticket:
        act = partial(_create, service, player, wants, key, ticket_id)
        return idempotency.idempotent(service.db, key, act, recall)

    try:
        return attempt(idempotency.id_for(key) if key else new_id())
    except Duplicate:
        # Another request of theirs came first, and this time its ticket will be seen. Or the key
        # made an earlier ticket, and has since expired.
        return attempt(new_id())


def follow(service: Service, player: Principal, ticket_id: str, seconds: float) -> Ticket:
    """Waits for as long as the ticket does, up to `seconds`."""
    give_up = time.monotonic() + seconds
    # The new room nudges each of its players.
    with service.hub.inbox(player.id, 0, player.token_hash) as inbox:
        while True:
            ticket = _read(service, player.id, ticket_id)
            left = give_up - time.monotonic()
            if ticket.status != "waiting" or left <= 0 or inbox.dismissed:
                break
            inbox.wait(min(left, _REREAD_SECONDS))
    if seconds and find_token(service.db, player.token_hash) is None:
        raise invalid_token()
    return ticket


def withdraw(service: Service, player: str, ticket_id: str) -> None:
    while (ticket := _read(service, player, ticket_id)).status == "waiting":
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


def _read(service: Service, player: str, ticket_id: str) -> Ticket:
    """Reading a ticket is what keeps it alive."""
    ticket = queries.find(service.db, player, ticket_id)
    if ticket is None:
        raise _NO_TICKET()
    now = database_time(service.db)
    ticket = settling.settle(service, ticket, now)
    if ticket.status == "waiting" and now - ticket.seen_at > FOLLOW_MS // 5:
        with service.db.transaction() as tx:
            # While it went unfollowed it was no candidate for others, so it must look for itself.
            lapsed = {"due_at": now} if now - ticket.seen_at > FOLLOW_MS else {}
            queries.update(tx, ticket, seen_at=now, **lapsed)
    return ticket


def _create(
    service: Service, player: Principal, wants: Request, key: IdempotencyKey | None, ticket_id: str
) -> Ticket:
    db, now = service.db, database_time(service.db)
    lately = queries.of_player(db, player.id, now - _MEMORY_MS)
    lately = [settling.settle(service, each, now) for each in lately]
    if held := next((each for each in lately if each.closed_at is None), None):
        if held.wants != wants:
            raise _ANOTHER(ticket=held.id)
        return _read(service, player.id, held.id)
    if service.settings.limits:
        caps.check_live_matches(db, player.id, service.settings.limits)
    held_until = _held_until(db, lately, now)
    with db.transaction() as tx:
        [account] = players.hold(tx, [player.id])
        wants = wants._replace(pool=account.pool)
        ticket = Ticket(
            player_id=player.id,
            id=ticket_id,
            status="waiting",
            request=_json(wants).decode(),
            queue=sha256(_json(wants._replace(bot=None))).hexdigest()[:32],
            rating=ratings_of(tx, player.id, wants.pool).get(wants.game, Rating()).points,
            created_at=now,
            held_until=held_until,
            seen_at=now,
            due_at=now + _GRACE_MS,
            rivals=lately[0].rivals if lately else "",
        )
        queries.add(tx, ticket)
        idempotency.store_key(tx, key, idempotency.Done(ticket.id))
    # The ticket is stored, so a failure from here on is no reason to refuse it.
    with suppress(Unavailable):
        pairing.pair(service, ticket)
        return queries.find(db, player.id, ticket.id) or ticket
    return ticket


def _held_until(db: Database, lately: Sequence[Ticket], now: int) -> int:
    """One leaving is free. Each further one doubles the wait, counted from the last."""
    left_at = []
    for ticket in lately:
        if ticket.abandoned is None and ticket.match_id:
            left = left_early(db, ticket.match_id, ticket.player_id)
            if left is not None:
                ticket = ticket._replace(
                    abandoned=left, closed_at=now if left else ticket.closed_at
                )
                queries.note_leaving(db, ticket)
        if ticket.abandoned:
            left_at.append(ticket.closed_at or 0)
    if len(left_at) < 2:
        return 0
    return max(left_at) + min(_FIRST_HOLD_MS << (len(left_at) - 2), _LONGEST_HOLD_MS)


def _json(wants: Request) -> bytes:
    return orjson.dumps(wants._asdict(), option=orjson.OPT_SORT_KEYS)
