"""Tickets' rows."""

from typing import Any, NamedTuple

import orjson
from sqlalchemy import Connection, Select, bindparam, case, func, select, tuple_

from rummy_service.features.matchmaking.tables import OPEN, WAITING, tickets
from rummy_service.features.matchmaking.terms import Request
from rummy_service.platform.db.clock import settled_time
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.sql import Now
from rummy_service.platform.jobs.lookout import SOON

FOLLOW_MS = 15_000
"""A ticket that nobody has asked after for this long expires."""

_KEPT_MS = 26 * 3600 * 1000
"""Longer than an idempotency key, which may name the ticket."""
BATCH = 100


class Ticket(NamedTuple):
    player_id: str
    id: str
    status: str
    request: str
    queue: str
    rating: int
    created_at: int
    held_until: int
    seen_at: int
    due_at: int | None
    rivals: str
    match_id: str | None = None
    abandoned: bool | None = None
    closed_at: int | None = None
    held_by: str | None = None
    told: bool | None = None

    @property
    def wants(self) -> Request:
        return Request(**orjson.loads(self.request))

    @property
    def queued_at(self) -> int:
        """A leaver's wait does not count as time in the queue."""
        return max(self.created_at, self.held_until)


_COLUMNS = tickets.c[Ticket._fields]
_ALL = select(*_COLUMNS)
_THE_TICKET = tickets.c.player_id == bindparam("player"), tickets.c.id == bindparam("ticket")
_UNFOLLOWED = tickets.c.seen_at < Now() - FOLLOW_MS
_READY = WAITING, tickets.c.held_until <= Now(), tickets.c.held_by.is_(None), ~_UNFOLLOWED
_AVAILABLE = _ALL.where(*_READY, tickets.c.queue == bindparam("queue")).limit(bindparam("limit"))
_QUEUED_AT = case(
    (tickets.c.held_until > tickets.c.created_at, tickets.c.held_until),
    else_=tickets.c.created_at,
)
_BACKLOG = select(func.count(), func.coalesce(Now() - func.min(_QUEUED_AT), 0)).where(*_READY)
_ORDER = tickets.c.rating, tickets.c.created_at
_ABOVE = _AVAILABLE.where(tickets.c.rating >= bindparam("rating")).order_by(*_ORDER)
_BELOW = _AVAILABLE.where(tickets.c.rating < bindparam("rating")).order_by(
    *(column.desc() for column in _ORDER)
)
DUE_SOON = select(tickets.c.id).where(OPEN, tickets.c.due_at <= SOON)
UNFOLLOWED = select(tickets.c.id).where(WAITING, _UNFOLLOWED)
_DUE = _ALL.where(OPEN, tickets.c.due_at <= Now()).order_by(tickets.c.due_at).limit(BATCH)
_FIND = _ALL.where(*_THE_TICKET)
_UPDATE = tickets.update().where(
    *_THE_TICKET,
    OPEN,
    tickets.c.status == bindparam("was"),
    tickets.c.match_id.is_not_distinct_from(bindparam("was_in", type_=tickets.c.id.type)),
)


def add(tx: Connection, ticket: Ticket) -> None:
    tx.execute(tickets.insert(), ticket._asdict())


def find(db: Reader, player: str, ticket_id: str) -> Ticket | None:
    return next(iter(_read(db, _FIND, player=player, ticket=ticket_id)), None)


def find_in_pool(db: Reader, pool: str, ticket_id: str) -> Ticket | None:
    found = _read(db, _ALL.where(tickets.c.id == ticket_id))
    return next((each for each in found if each.wants.pool == pool), None)


def of_player(db: Reader, player: str, since: int) -> list[Ticket]:
    """Newest first. An open ticket is among them, however old."""
    lately = tickets.c.closed_at.is_(None) | (tickets.c.closed_at >= since)
    query = _ALL.where(tickets.c.player_id == player, lately)
    return _read(db, query.order_by(tickets.c.created_at.desc()))


def history(db: Reader, player: str, limit: int, before: tuple[int, str] | None) -> list[Ticket]:
    """All that are still kept, newest first. `before` is a time and an id."""
    key = tickets.c.created_at, tickets.c.id
    query = _ALL.where(tickets.c.player_id == player, *([tuple_(*key) < before] if before else []))
    return _read(db, query.order_by(*(column.desc() for column in key)).limit(limit))


def neighbours(db: Reader, ticket: Ticket, limit: int) -> tuple[list[Ticket], bool]:
    """The others that are nearest in rating on each side, and whether there may be more."""
    params = {"queue": ticket.queue, "rating": ticket.rating, "limit": limit}
    sides = [_read(db, side, **params) for side in (_ABOVE, _BELOW)]
    others = [each for side in sides for each in side if each.player_id != ticket.player_id]
    return others, any(len(side) == limit for side in sides)


def due(db: Reader) -> list[Ticket]:
    return _read(db, _DUE)


def unfollowed(db: Reader) -> list[Ticket]:
    return _read(db, UNFOLLOWED.with_only_columns(*_COLUMNS).limit(BATCH))


def backlog(db: Reader) -> tuple[int, int]:
    """How many tickets wait only for partners, and the longest such wait in ms."""
    [(count, longest)] = rows(db, _BACKLOG)
    return count, longest


def update(tx: Connection, ticket: Ticket, **values: Any) -> bool:
    """False, and no change, unless the ticket is still open, in that status and that match."""
    was = {"player": ticket.player_id, "ticket": ticket.id}
    was_in = {"was": ticket.status, "was_in": ticket.match_id}
    return bool(tx.execute(_UPDATE, values | was | was_in).rowcount)


def cancel(tx: Connection, ticket: Ticket, now: int) -> None:
    """If it is still open, whatever has become of it since it was read."""
    still_open = tickets.update().filter_by(player_id=ticket.player_id, id=ticket.id).where(OPEN)
    tx.execute(still_open.values(status="cancelled", match_id=None, closed_at=now))


def cancel_waiting(tx: Connection, queue: str) -> None:
    """Any that is being paired just now is left to the matchmaker, which rules out a deadlock."""
    key = tickets.c.player_id, tickets.c.id
    free = select(*key).where(WAITING, tickets.c.queue == queue).with_for_update(skip_locked=True)
    cancelled = tickets.update().values(status="cancelled", closed_at=Now())
    tx.execute(cancelled.where(tuple_(*key).in_(free)))


def note_leaving(db: Database, ticket: Ticket) -> None:
    update = tickets.update().filter_by(player_id=ticket.player_id, id=ticket.id)
    with db.transaction() as tx:
        tx.execute(update.values(abandoned=ticket.abandoned, closed_at=ticket.closed_at))


def bring_forward(db: Database, longest_hold_ms: int) -> None:
    """For after the clock has been set back: no ticket waits for a time that was read from it."""
    latest = dict.fromkeys(("created_at", "seen_at", "due_at", "closed_at"), 0)
    for name, ahead in (latest | {"held_until": longest_hold_ms}).items():
        with db.transaction() as tx:
            tx.execute(
                tickets.update().where(tickets.c[name] > Now() + ahead).values({name: Now()})
            )


def remove_all(db: Database, player: str) -> None:
    with db.transaction() as tx:
        tx.execute(tickets.delete().where(tickets.c.player_id == player))


def purge(db: Database) -> bool:
    """Drops some old tickets. True if there may be more."""
    key = tickets.c.player_id, tickets.c.id
    is_old = tickets.c.created_at < settled_time(db) - _KEPT_MS, tickets.c.closed_at.is_not(None)
    old = [tuple(row) for row in db.read(select(*key).where(*is_old).limit(BATCH))]
    if old:
        with db.transaction() as tx:
            tx.execute(tickets.delete().where(tuple_(*key).in_(old)))
    return len(old) == BATCH


def _read(db: Reader, query: Select[*tuple[Any, ...]], **params: object) -> list[Ticket]:
    return [Ticket(*row) for row in rows(db, query, params)]
