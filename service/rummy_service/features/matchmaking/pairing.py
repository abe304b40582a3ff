"""Turning waiting tickets into a match. Any number of processes may do so at once."""

from collections.abc import Sequence

from rummy_core.refusals import Refusal
from rummy_service.accounts import blocks, players
from rummy_service.features.matchmaking import queries
from rummy_service.features.matchmaking.choice import Choice, choose
from rummy_service.features.matchmaking.queries import Ticket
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
    now = database_time(db)
    choice = Choice(due_at=ticket.held_until) if now < ticket.held_until else _look(db, ticket, now)
    if not choice.table:
        with db.transaction() as tx:
            queries.update(tx, ticket, due_at=choice.due_at)
        return ()
    try:
        _make_match(service, choice.table, now)
    except _Taken:
        return ()
    return choice.table


def _look(db: Database, ticket: Ticket, now: int) -> Choice:
    for window in _WINDOWS:
        others, has_more = queries.neighbours(db, ticket, window)
        ids = [each.player_id for each in (ticket, *others)]
        blocked = blocks.among(db, ids) if others else set()
        choice = choose(ticket, others, blocked, now)
        if len(choice.table) == ticket.wants.seats or not (has_more and blocked):
            break
    return choice


def _make_match(service: Service, table: Sequence[Ticket], now: int) -> None:
    wants, match_id = table[0].wants, new_id()
    seats = [SeatPlan(kept_for=each.player_id) for each in table]
    bots = [SeatPlan(bot=wants.bot["level"])] * (wants.seats - len(table)) if wants.bot else []
    plan = Plan(
        MATCHMAKER,
        wants.pool,
        wants.game,
        wants.options,
        seats + bots,
        deal_when="entropy",
        rated=wants.rated and not bots,
    )
    matched = {"status": "matched", "match_id": match_id, "due_at": now + SIT_MS}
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
