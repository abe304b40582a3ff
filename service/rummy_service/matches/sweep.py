"""Doing what has fallen due: bots' turns, clocks, idle seats and unstarted rooms."""

import logging
import time
from collections.abc import Callable

from rummy_core import referee
from rummy_core.refusals import Refusal
from rummy_service.db.errors import Unavailable
from rummy_service.identity import SYSTEM
from rummy_service.matches import bots, log, schedule
from rummy_service.matches.draft import Draft
from rummy_service.matches.loading import load_match
from rummy_service.matches.move_path import Outcome, change
from rummy_service.matches.permissions import Permission
from rummy_service.matches.queries import due
from rummy_service.refusals import MATCH_NOT_FOUND, MATCH_QUARANTINED, OVERTAKEN
from rummy_service.service import Service

logger = logging.getLogger(__name__)

_VISIT_SECONDS = 0.25


class Sweep:
    """One of two lanes. Tables of bots alone have their own, so that they never delay a clock."""

    def __init__(self, service: Service, *, bots_only: bool) -> None:
        self._service = service
        self._bots_only = bots_only
        self._excused_until = 0
        self.lag_seconds = 0.0
        """How late the most overdue match was at the last look."""

    def run(self) -> bool:
        """Visits what is due now. True if there was anything."""
        service = self._service
        if service.schema_mismatch:
            return False
        if not self._bots_only:
            self._beat()
        found = due.oldest(service.db, bots_only=self._bots_only)
        self.lag_seconds = found[0].late_ms / 1000 if found else 0.0
        for match_id, _ in found:
            if service.hub.closed.is_set():
                break
            if due.claim(service.db, match_id):
                self._visit_safely(match_id)
            log.give_way()
        return bool(found)

    def _beat(self) -> None:
        idle_ms = int(self._service.settings.idle_seconds * 1000)
        self._excused_until = due.beat(self._service.db, idle_ms)

    def _visit_safely(self, match_id: str) -> None:
        try:
            self._visit(match_id)
        except Unavailable:
            raise
        except Exception as error:
            # One damaged match must not stop the others; it falls due again when its lease ends.
            if not (
                isinstance(error, Refusal)
                and error.rule in (OVERTAKEN, MATCH_NOT_FOUND, MATCH_QUARANTINED)
            ):
                logger.exception("the sweep failed on match %s", match_id)

    def _visit(self, match_id: str) -> None:
        service = self._service
        loaded = load_match(service.db, SYSTEM, match_id)
        match = loaded.timed
        if schedule.bot_to_move(match):
            outcome = Outcome(loaded, [], {})
        elif match.deadline is not None and match.deadline <= loaded.now:
            onlooker = bots.onlooker_of(service.db, match)
            outcome = bots.finish_turn(service, loaded, onlooker, referee.STAND_IN, "clock")
        elif match.turn and loaded.now < self._excused_until and match.deadline is None:
            # Extend the idle deadline by the length of the outage.
            due.postpone(service.db, match_id, match.seq, self._excused_until)
            return
        else:
            outcome = change(
                service, SYSTEM, match_id, Permission.SYSTEM, self._end_what_is_overdue
            )
        rest = _long_rest() if self._bots_only else log.give_way
        bots.play_bots(service, outcome, _VISIT_SECONDS, rest)

    def _end_what_is_overdue(self, draft: Draft) -> None:
        """If nothing is, saving the match still sets the time of its next visit."""
        loaded, scribe = draft.before, draft.scribe
        match, due_at = loaded.match, schedule.due_at(loaded, self._service.settings)
        if due_at is None or loaded.now < due_at:
            return
        if match.turn is None:
            scribe.write(referee.expire(match))
        elif match.deadline is None and not schedule.bot_to_move(match):
            scribe.write(referee.resign(match, match.turn.seat, "idle"))


def _long_rest() -> Callable[[], None]:
    """Rests three times as long as the last turn took: bots alone get a quarter of a worker."""
    woke = time.monotonic()

    def rest() -> None:
        nonlocal woke
        time.sleep(3 * (time.monotonic() - woke))
        woke = time.monotonic()

    return rest
