"""Choosing whom a ticket is paired with: a pure function, with no queries."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from rummy_service.features.matchmaking.queries import Ticket

FIRST_RANGE = 200
WIDENING = 40
"""How many points a ticket's range grows by each second."""

_RECHECK_MS = 3000
"""A block may be lifted, or a neighbour may leave, and neither makes a ticket due."""


class Choice(NamedTuple):
    table: Sequence[Ticket] = ()
    """Empty if the ticket must wait. With too few for the seats, bots take the rest."""
    due_at: int | None = None
    """When to look again. A newcomer to the queue does its own looking."""


def choose(
    ticket: Ticket, others: Sequence[Ticket], blocked: Collection[frozenset[str]], now: int
) -> Choice:
    def preference(other: Ticket) -> tuple[bool, int, int]:
        return _just_met(ticket, other), abs(other.rating - ticket.rating), other.queued_at

    def gather(candidates: Sequence[Ticket]) -> list[Ticket]:
        table = [ticket]
        for other in candidates:
            pairs = (frozenset((other.player_id, each.player_id)) for each in table)
            if len(table) < wants.seats and not any(pair in blocked for pair in pairs):
                table.append(other)
        return table

    wants, others = ticket.wants, sorted(others, key=preference)
    # The last rivals will do only if the table cannot be filled without them, at any range.
    fresh = [other for other in others if not _just_met(ticket, other)]
    suitable = fresh if len(gather(fresh)) == wants.seats else others
    in_range = [other for other in suitable if _in_range_at(ticket, other) <= now]
    if len(table := gather(in_range)) == wants.seats:
        return Choice(table)
    times = [at for other in suitable if (at := _in_range_at(ticket, other)) > now]
    times += [now + _RECHECK_MS] if others else []
    if wants.bot:
        bots_at = ticket.queued_at + 1000 * wants.bot["after_seconds"]
        if bots_at <= now:
            return Choice(gather([other for other in in_range if other.wants.bot]))
        times.append(bots_at)
    return Choice(due_at=min(times, default=None))


def _just_met(one: Ticket, other: Ticket) -> bool:
    return other.player_id in one.rivals or one.player_id in other.rivals


def _in_range_at(one: Ticket, other: Ticket) -> int:
    """The range of whichever has waited longer decides."""
    beyond = abs(one.rating - other.rating) - FIRST_RANGE
    return 0 if beyond <= 0 else min(one.queued_at, other.queued_at) + 1000 * beyond // WIDENING
