"""When a match next needs the service, and which of its players to nudge."""

from collections.abc import Collection

import orjson

from rummy_service.play.table import Table
from rummy_service.settings import Settings

BOT_GRACE_MS = 1000
"""The request that hands a bot its turn plays it. The sweep steps in only if that one has not."""

_FAR_MS = 60_000


def due_at(table: Table, settings: Settings) -> int | None:
    match = table.match
    if match.status == "waiting":
        return table.room.created_at + int(settings.room_seconds * 1000)
    if match.turn is None:
        return None
    if match.seats[match.turn.seat].bot:
        return match.at + (0 if bots_only(table) else BOT_GRACE_MS)
    return match.deadline or match.turn_began + int(settings.idle_seconds * 1000)


def next_look(table: Table, settings: Settings) -> int | None:
    """A distant time that is merely too early is kept: an unchanged index makes a cheaper move."""
    due, planned = due_at(table, settings), table.standing.due_at
    if due is not None and planned is not None and table.now + _FAR_MS < planned <= due:
        return planned
    return due


def bots_only(table: Table) -> bool:
    return all(seat.bot for seat in table.match.seats)


def nudges(before: Table, after: Table) -> str:
    """The match's latest nudge for each player, with those that this change calls for."""
    reason, players = _news(before, after)
    if not players:
        return before.standing.nudges
    match = after.match
    latest = dict.fromkeys(players, (match.id, match.seq, reason, match.at))
    return orjson.dumps(orjson.loads(before.standing.nudges) | latest).decode()


def _news(before: Table, after: Table) -> tuple[str, Collection[str]]:
    match, was = after.match, before.match
    if match.status != was.status:
        return "ended" if match.reason else "started", after.members
    if match.turn and was.turn:
        seat = match.seats[match.turn.seat]
        is_new = (match.turn.seat, match.deals) != (was.turn.seat, was.deals)
        return "turn", [seat.player] if is_new and seat.player and not seat.resigned else []
    # A room that has filled and does not start by itself waits for its creator.
    filled = match.full and not was.full and not after.is_creator
    return "ready", [after.room.creator] if filled else []


def rematch_nudges(old: Table) -> str:
    """An offer is made by the old match, where a client finds the link to the new one."""
    others = old.members - {old.caller.id if old.caller else ""}
    nudge = (old.match.id, old.match.seq, "rematch", old.now)
    return orjson.dumps(dict.fromkeys(others, nudge)).decode()
