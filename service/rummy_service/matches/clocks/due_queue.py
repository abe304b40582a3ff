"""A process's queue of one kind of due work: round-robin by creator, skipping locked matches."""

import time
from collections import deque
from typing import NamedTuple

from rummy_service.matches.clocks import due
from rummy_service.matches.clocks.due import Due
from rummy_service.platform.db.database import Database

_FRESH_SECONDS = 0.1
"""A creator gets a second visit in a round only this soon, or a newcomer would wait for it."""
_RETRY_SECONDS = (0.1, 3)
_FORGET_SECONDS = 60


class _Skip(NamedTuple):
    since: float
    retry_at: float


class DueQueue:
    def __init__(self, db: Database, name: str) -> None:
        self._db = db
        self._name = name
        self._round: deque[Due] = deque()
        self._looked_at = 0.0
        self._skips: dict[str, _Skip] = {}
        self.lag_seconds = 0.0
        """How late the most overdue match was at the last look, apart from those skipped."""

    @property
    def has_unserved_creator(self) -> bool:
        return bool(self._round) and self._round[0].rank == 1

    def next(self) -> Due | None:
        is_stale = time.monotonic() - self._looked_at > _FRESH_SECONDS
        if not self._round or (is_stale and self._round[0].rank > 1):
            self._look()
        return self._round.popleft() if self._round else None

    def drop_round(self) -> None:
        self._round.clear()

    def skip(self, match_id: str) -> None:
        """The longer a match has been locked, the less often it is tried."""
        now, (least, most) = time.monotonic(), _RETRY_SECONDS
        since = self._skips[match_id].since if self.was_skipped(match_id) else now
        self._skips[match_id] = _Skip(since, now + min(max((now - since) / 2, least), most))

    def was_skipped(self, match_id: str) -> bool:
        return match_id in self._skips

    def forget(self, match_id: str) -> None:
        self._skips.pop(match_id, None)

    def _look(self) -> None:
        now = time.monotonic()
        self._skips = {
            match_id: skip
            for match_id, skip in self._skips.items()
            if now - skip.retry_at < _FORGET_SECONDS
        }
        resting = [match_id for match_id, skip in self._skips.items() if now < skip.retry_at]
        self._round = deque(due.next_round(self._db, self._name, resting))
        self._looked_at = time.monotonic()
        late = (each.late_ms for each in self._round if not self.was_skipped(each.match_id))
        self.lag_seconds = max(late, default=0) / 1000
