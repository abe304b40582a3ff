"""Turning waiting tickets into a match. Any number of processes may do so at once."""

from collections.abc import Sequence

from rummy_core.refusals import Refusal
from rummy_service.accounts import blocks, players
from rummy_service.features.matchmaking import holds, queries, queues, terms
from rummy_service.features.matchmaking.choice import Choice, choose
from rummy_service.features.matchmaking.queries import Ticket
from rummy_service.features.matchmaking.queues import Queue
from rummy_service.matches.clocks.schedule import SIT_MS
from rummy_service.matches.move_path import publish
from rummy_service.matches.owners import MATCHMAKER
from rummy_service.matches.rooms.creation import Plan, SeatPlan, create_match
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.identity import SYSTEM, new_id
from rummy_service.service import Service

_WINDOWS = (8, 64, 512)
"""How many neighbours to read on each side. The first is enough unless they are blocked."""


class _Taken(Exception):
    """Another process has matched or closed one of the tickets, or is about to close one."""


def pair(service: Service, ticket: Ticket) -> Sequence[Ticket]:
    """The tickets that now have a match. One that lost a race stays due, to be tried again."""
    db = service.db
    now, wants = database_time(db), ticket.wants
    if ticket.held_by:
        ticket = _hold(db, ticket, holds.held_by(db, ticket.player_id, wants), now)
    queue = queues.find(db, wants.pool, wants.queue) if wants.queue else None
    if wants.edition != (queue and queue.request.edition):
        with db.transaction() as tx:
            queries.update(tx, ticket, status="cancelled", closed_at=now)
        return ()
    if ticket.held_by:
        return ()
    choice = Choice(due_at=ticket.held_until) if now < ticket.held_until else _look(db, ticket, now)
    if not choice.table:
        with db.transaction() as tx:
            queries.update(tx, ticket, due_at=choice.due_at)
        return ()
    # Any of them may have begun another match since they asked.
    for each in choice.table:
        if match_id := holds.held_by(db, each.player_id, wants):
            _hold(db, each, match_id, now)
            return ()
    try:
        _make_match(service, choice.table, queue, now)
    except _Taken:
        return ()
    return choice.table


def _hold(db: Database, ticket: Ticket, match_id: str | None, now: int) -> Ticket:
    """With None it is released, and the way that match was left may cost a wait."""
    until = ticket.held_until
    if match_id is None:
        lately = queries.of_player(db, ticket.player_id, now - holds.MEMORY_MS)
        until = max(now, holds.held_until(db, lately, now))
    due_at = now + holds.RECHECK_MS if match_id else now
    with db.transaction() as tx:
        queries.update(tx, ticket, held_by=match_id, held_until=until, due_at=due_at)
    return ticket._replace(held_by=match_id, held_until=until)


def _look(db: Database, ticket: Ticket, now: int) -> Choice:
    for window in _WINDOWS:
        others, has_more = queries.neighbours(db, ticket, window)
        ids = [each.player_id for each in (ticket, *others)]
        blocked = blocks.among(db, ids) if others else set()
        choice = choose(ticket, others, blocked, now)
        if len(choice.table) == ticket.wants.seats or not (has_more and blocked):
            break
    return choice


def _make_match(service: Service, table: Sequence[Ticket], queue: Queue | None, now: int) -> None:
    wants, match_id = table[0].wants, new_id()
    seats = [SeatPlan(kept_for=each.player_id) for each in table]
    bots = [SeatPlan(bot=wants.bot["level"])] * (wants.seats - len(table)) if wants.bot else []
    plan = Plan(
        MATCHMAKER,
        wants.pool,
        wants.game,
        terms.options_of_table([each.wants for each in table]),
        seats + bots,
        deal_when="entropy",
        rated=wants.rated and not bots,
        queue=wants.queue,
        metadata=queue.metadata if queue else None,
    )
    matched = {"status": "matched", "match_id": match_id, "told": False, "due_at": now + SIT_MS}
    with service.db.transaction() as tx:
        # The fixed order rules out a deadlock.
        for each in sorted(table):
            rivals = ",".join(other.player_id for other in table if other is not each)
            if not queries.update(tx, each, rivals=rivals, **matched):
                raise _Taken
        try:
            accounts = players.hold(tx, [each.player_id for each in table])
        except Refusal:
            raise _Taken from None
        if any(account.pool != wants.pool for account in accounts):
            raise _Taken
        outcome = create_match(service, tx, SYSTEM, plan, match_id)
    publish(service, outcome)
