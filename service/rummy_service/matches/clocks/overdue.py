"""Doing what has fallen due in one match: a bot's turn, a clock, an idle seat, an old room."""

import time
from collections.abc import Callable

from rummy_core import referee
from rummy_service.matches import bots
from rummy_service.matches.clocks import due, schedule
from rummy_service.matches.draft import Draft
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.move_path import Committed, change
from rummy_service.matches.permissions import Permission
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.identity import SYSTEM
from rummy_service.service import Service

LOCK_MS = 100
"""The longest that the sweep waits for one match."""

_REPLY_SECONDS = 0.1
_TABLE_SECONDS = 0.25


def act(service: Service, loaded: LoadedMatch) -> None:
    match, outcome = loaded.timed, Committed(loaded, [], {})
    if schedule.bot_to_move(match) and schedule.bots_only(match):
        rest = _long_rest()
        bots.play_bots(service, outcome, _TABLE_SECONDS, rest, LOCK_MS)
        rest()
        return
    if schedule.bot_to_move(match):
        outcome = bots.play_bots(service, outcome, _REPLY_SECONDS, lock_ms=LOCK_MS)
    elif match.deadline is not None and match.deadline <= loaded.now:
        onlooker = bots.onlooker_of(service.db, match)
        # A log that is ahead of the clock must show a whole turn too.
        late = loaded._replace(now=max(loaded.now, loaded.match.deadline or 0))
        outcome = bots.finish_turn(service, late, onlooker, referee.STAND_IN, "clock", LOCK_MS)
    else:
        outcome = _end_what_is_overdue(service, match.id)
    after = outcome.loaded.match
    if outcome.events and schedule.bot_to_move(after):
        # No request will play that turn, so it takes its place in the queue at once.
        due.release(service.db, after.id, after.seq)
        service.signals["replies"].set()


def _end_what_is_overdue(service: Service, match_id: str) -> Committed:
    """If nothing is, saving the match still sets the time of its next visit."""

    def decide(draft: Draft) -> None:
        loaded, scribe = draft.before, draft.scribe
        match, due_at = loaded.match, schedule.due_at(loaded, service.settings)
        if due_at is None or loaded.now < due_at:
            return
        if match.turn is None and loaded.room.owner.member:
            scribe.write(referee.expire(match))
        elif match.turn is None:
            draft.cancel(loaded.room.owner.kind)
        elif match.deadline is None and not schedule.bot_to_move(match):
            scribe.write(referee.resign(match, match.turn.seat, "idle"))

    return change(service, SYSTEM, match_id, Permission.SYSTEM, decide, lock_ms=LOCK_MS)


def _long_rest() -> Callable[[], None]:
    """Rests three times as long as the last turn took: bots alone get a quarter of a worker."""
    woke = time.monotonic()

    def rest() -> None:
        nonlocal woke
        time.sleep(3 * (time.monotonic() - woke))
        pacing.defer_to_clocks()
        woke = time.monotonic()

    return rest
