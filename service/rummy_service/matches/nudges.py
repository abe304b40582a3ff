"""Which of a match's players a change concerns, and why. See `pubsub.notices` for the form."""

from collections.abc import Collection

import orjson

from rummy_service.matches.loaded import LoadedMatch, newly_on_turn
from rummy_service.platform.pubsub.notices import CHANGED


def updated(before: LoadedMatch, after: LoadedMatch) -> str:
    """The match's latest nudge for each player, with those that this change calls for."""
    match = after.match
    if match.seq == before.match.seq and _as_shown(before) == _as_shown(after):
        return before.state.nudges
    # The database's clock is read before the lock is, so it may trail the change before.
    at, everyone = max(match.at, after.now), before.members | after.members
    nudges = orjson.loads(before.state.nudges)
    if not before.match.deals:
        nudges = {player: nudge for player, nudge in nudges.items() if player in everyone}
    reason, players = _news(before, after)
    nudges |= dict.fromkeys(players, (match.id, match.seq, reason, at))
    nudges[CHANGED] = (match.id, match.seq, CHANGED, at, sorted(everyone))
    return orjson.dumps(nudges).decode()


def for_rematch(old: LoadedMatch) -> str:
    """An offer is made by the old match, where a client finds the link to the new one."""
    nudge = (old.match.id, old.match.seq, "rematch", old.now)
    return orjson.dumps(dict.fromkeys(old.members - {old.caller}, nudge)).decode()


def _as_shown(loaded: LoadedMatch) -> object:
    """What a view shows that no event records."""
    seats = [(seat.kept_for, loaded.is_present(n)) for n, seat in enumerate(loaded.seats)]
    return loaded.room.rematch, loaded.state.clock_from, seats


def _news(before: LoadedMatch, after: LoadedMatch) -> tuple[str, Collection[str]]:
    match, was = after.match, before.match
    if match.status != was.status:
        return "ended" if match.reason else "started", after.members
    if match.turn and was.turn:
        mover = newly_on_turn(was, match)
        return "turn", [mover] if mover else []
    if not was.seq and not match.rematch_of and not (match.full and after.room.deal_when):
        named = [seat.kept_for for seat in after.seats]
        return "invited", [player for player in named if player and player != after.caller]
    if not match.full or was.full:
        return "ready", []
    # A room that has filled and has not started is waiting for somebody.
    awaited = after.awaited() if after.room.deal_when else [after.room.owner.member]
    return "ready", [player for player in awaited if player and player != after.caller]
