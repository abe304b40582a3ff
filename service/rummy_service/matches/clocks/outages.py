"""Giving a room, or the person on turn, the time back that an outage took."""

from collections.abc import Sequence

from rummy_service.matches.clocks import liveness, schedule
from rummy_service.matches.clocks.liveness import Outage
from rummy_service.matches.draft import Draft
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import change
from rummy_service.matches.permissions import Permission
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service
from rummy_service.settings import Settings

_RECONNECT_MS = 5000
"""The least that is left of a turn after an outage, if a whole turn is as long."""


def give_time_back(service: Service, loaded: LoadedMatch, lock_ms: int) -> bool:
    """True if the turn was owed any."""
    if loaded.match.reason or schedule.bot_to_move(loaded.match):
        return False
    outages = liveness.outages_since(service.db, loaded.waiting_since)
    if _restart(loaded, outages, service.settings) is None:
        return False

    def decide(draft: Draft) -> None:
        if (start := _restart(draft.before, outages, service.settings)) is not None:
            draft.state = draft.state._replace(clock_from=start)
            draft.room = draft.room._replace(credited_until=outages[-1].ended_at)

    change(service, SYSTEM, loaded.room.id, Permission.SYSTEM, decide, lock_ms=lock_ms)
    return True


def _restart(loaded: LoadedMatch, outages: Sequence[Outage], settings: Settings) -> int | None:
    """When the turn must count as having begun, or None if it is owed nothing."""
    since = loaded.waiting_since
    end = loaded.timed.deadline or schedule.expires_at(loaded, settings)
    if end is None:
        return None
    start, length = since, end - since
    credited = loaded.room.credited_until or 0
    counted_from = since if loaded.is_ahead(credited) else max(since, credited)
    for began_at, ended_at in outages:
        if ended_at > counted_from and began_at < start + length:
            left = start + length - max(start, began_at)
            start = ended_at + min(max(left, _RECONNECT_MS), length) - length
    return start if start > since else None
