"""The loops that find what has fallen due, clocks before bots, and let no match hold them up."""

import logging
import time
from collections import deque
from collections.abc import Callable
from contextlib import nullcontext, suppress
from typing import Literal

from rummy_core.refusals import Refusal
from rummy_service.matches.clocks import due, jumps, liveness, outages, overdue
from rummy_service.matches.clocks.due_queue import DueQueue
from rummy_service.matches.clocks.overdue import LOCK_MS
from rummy_service.matches.errors import MATCH_NOT_FOUND, MATCH_QUARANTINED, OVERTAKEN
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.errors import Locked, Unavailable
from rummy_service.platform.identity import SYSTEM
from rummy_service.platform.jobs import outbox
from rummy_service.service import Service

logger = logging.getLogger(__name__)

Lane = Literal["clocks", "replies", "bots"]
"""People's deadlines, bots' replies to people, and tables of bots alone."""

# How long each kind of work may go on in one pass.
_CLOCKS_SECONDS = 0.25
_ROUND_SECONDS = 1
_OTHER_SECONDS = 0.1
_STALLED_SECONDS = 3


class Sweep:
    """Each lane has its own loop: in a busy worker, one bot's turn can take seconds."""

    def __init__(self, service: Service, lane: Lane) -> None:
        self._service = service
        self._lane = lane
        self._clocks = lane == "clocks"
        self._queue = DueQueue(service.db, lane)
        self._owed_time: deque[str] = deque()
        self._may_wait = True
        self._skipped = service.metrics.counter(
            "rummy_locked_matches_skipped",
            "Times that the sweep waited for a due match's lock, and gave up.",
        )
        self._set_back = service.metrics.counter(
            "rummy_clock_set_back", "Times that the database's clock was found to have gone back."
        )
        self._beat_at = 0
        self._nodes_down_at_beat = service.db.shards.nodes_down
        self._lag = self._last_lag = 0.0
        """The worst that this pass has seen, and the one before."""
        self._has_failed = False
        self._pass_began: float | None = None
        """Of the pass under way, or of the first of those that have failed in a row."""

    @property
    def failing(self) -> bool:
        return self._has_failed or self._busy_seconds() > _STALLED_SECONDS

    @property
    def lag_seconds(self) -> float:
        """How late the most overdue match is. While the sweep cannot look, it assumes the worst."""
        seen = max(self._last_lag, self._lag)
        return seen + (self._busy_seconds() if self.failing else 0)

    def run(self) -> bool:
        """Visits what is due now. True if there was anything."""
        self._pass_began = self._pass_began or time.monotonic()
        try:
            with nullcontext() if self._lane == "bots" else pacing.exempt():
                found = self._pass()
        except Exception:
            self._has_failed = True
            # The rest of the round may be on a node that is down.
            self._queue.drop_round()
            raise
        self._has_failed, self._pass_began = False, None
        self._last_lag, self._lag = self._lag, 0.0
        return found

    def _busy_seconds(self) -> float:
        began = self._pass_began
        return 0 if began is None else time.monotonic() - began

    def _pass(self) -> bool:
        queue, self._may_wait = self._queue, True
        if not self._clocks:
            pacing.defer_to_clocks()
            return self._repeat(self._visit_next, _OTHER_SECONDS)
        with pacing.clocks_first():
            self._beat()
            found = self._repeat(self._visit_next, _CLOCKS_SECONDS)
            # Long work stays paused until each creator in this round has had one visit.
            self._repeat(lambda: queue.has_unserved_creator and self._visit_next(), _ROUND_SECONDS)
        return self._repeat(self._credit_next, _OTHER_SECONDS) or found

    def _repeat(self, step: Callable[[], bool], seconds: float) -> bool:
        stop, found = time.monotonic() + seconds, False
        while time.monotonic() < stop and not self._service.hub.closed.is_set() and step():
            found = True
            pacing.defer_to_clocks()
        return found

    def _beat(self) -> None:
        db = self._service.db
        self._nodes_down_at_beat = db.shards.nodes_down
        self._beat_at, ends_outage, set_back_ms = liveness.beat(db, after_failure=self._has_failed)
        if set_back_ms:
            logger.warning("the database's clock has gone back by %d s", set_back_ms // 1000)
            self._set_back.inc()
            outbox.wake(self._service, jumps.JOB)
        if ends_outage:
            # Each would get its time back when it fell due, but would show the old deadline.
            self._owed_time = deque(due.on_the_clock(db))

    def _credit_next(self) -> bool:
        if not self._owed_time:
            return False
        with suppress(Locked):
            self._safely(self._owed_time.popleft(), self._give_time_back)
        return True

    def _give_time_back(self, loaded: LoadedMatch) -> bool:
        return outages.give_time_back(self._service, loaded, LOCK_MS)

    def _visit_next(self) -> bool:
        queue = self._queue
        if self._clocks and self._service.lookout.rules_out(self._lane):
            # This lane also runs when it has nothing but the heartbeat to see to.
            return False
        found = queue.next()
        self._lag = max(self._lag, queue.lag_seconds)
        if found is None:
            return False
        # One match a pass is waited for, or a player could dodge the clock by keeping theirs busy.
        waits = self._may_wait and queue.was_skipped(found.match_id)
        self._may_wait &= not waits
        try:
            if due.claim(self._service.db, found.match_id, LOCK_MS if waits else 0):
                self._safely(found.match_id, self._visit)
        except Locked:
            queue.skip(found.match_id)
            if waits:
                logger.warning("the sweep skipped match %s, which is locked", found.match_id)
                self._skipped.inc()
        else:
            queue.forget(found.match_id)
        return True

    def _visit(self, loaded: LoadedMatch) -> None:
        nodes_differ = self._service.db.shards.nodes_down != self._nodes_down_at_beat
        if self._clocks and (nodes_differ or loaded.now - self._beat_at > liveness.LATE_MS):
            # Since this pass began, a node may have come back, or the database been frozen.
            self._beat()
        if not self._give_time_back(loaded):
            overdue.act(self._service, loaded)

    def _safely(self, match_id: str, act: Callable[[LoadedMatch], object]) -> None:
        """One match must not stop the others. It falls due again when its lease ends."""
        db = self._service.db
        try:
            act(load_match(db, SYSTEM, match_id))
        except Unavailable:
            raise
        except Exception as error:
            expected = (OVERTAKEN, MATCH_NOT_FOUND, MATCH_QUARANTINED)
            if not (isinstance(error, Refusal) and error.error_code in expected):
                logger.exception("the sweep failed on match %s", match_id)
                # The next load works from the log, which mends the match or quarantines it.
                due.drop_snapshot(db, match_id)
