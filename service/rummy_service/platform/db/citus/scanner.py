"""One scan of all shards each second, so that a loop with no work can skip its own."""

import time

from sqlalchemy import Select, literal_column, select, union_all

from rummy_service.platform.db.database import Database
from rummy_service.platform.db.scans import SCAN_TIME, scan

Work = Select[str]
"""Selects the shard key of each row that a loop has to see to."""

SECONDS = 1
_HORIZON_MS = 1500
SOON = SCAN_TIME + _HORIZON_MS
"""What falls due before the next scan must be seen by this one."""


class ShardScanner:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._asked: set[Work] = set()
        self._absent: set[Work] = set()
        self._good_until = 0.0

    def scan(self) -> None:
        if self._db.shards.exist and (kinds := list(self._asked)):
            began = time.monotonic()
            # With the shard key in each part, Citus sends a shard all the parts as one query.
            parts = (
                work.add_columns(literal_column(str(number)).label("kind"))
                for number, work in enumerate(kinds)
            )
            found = scan(self._db, select(union_all(*parts).subquery().c.kind).distinct())
            self._absent = set(kinds) - {kinds[number] for (number,) in found}
            self._good_until = began + _HORIZON_MS / 1000

    def expect(self, work: Work) -> None:
        """For work that this process has just made."""
        self._absent.discard(work)

    def rules_out(self, *kinds: Work) -> bool:
        """Later scans look for whatever has been asked about."""
        self._asked.update(kinds)
        return self._absent.issuperset(kinds) and time.monotonic() < self._good_until
