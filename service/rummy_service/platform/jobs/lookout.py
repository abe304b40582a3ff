"""One query that looks for the work of every loop, so that a loop with none can rest."""

import time
from collections.abc import Iterable, Mapping
from threading import Event

from sqlalchemy import Label, Select, Text, literal_column, select, union_all

from rummy_service.platform.db.citus.shards import SHARDED_BY
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.scans import SCAN_TIME, scan
from rummy_service.platform.jobs.loop import Loop, Work

SECONDS = 0.5
_SHARDS_SECONDS = 1
_HORIZON_MS = 1500
SOON = SCAN_TIME + _HORIZON_MS
"""What falls due before the next look must be seen by this one."""


class Lookout:
    def __init__(self, db: Database, signals: Mapping[str, Event]) -> None:
        self._db, self._signals = db, signals
        self._idle: frozenset[str] = frozenset()
        self._good_until = self._shards_due = 0.0
        self._on_shards: set[str] = set()

    def watch(self, loops: Iterable[Loop]) -> None:
        """Call this before `look`."""
        work = [(loop.name, each) for loop in loops for each in loop.work]
        self._names = frozenset(name for name, _ in work)
        self._all = _any_rows(work)
        self._unsharded = _any_rows([pair for pair in work if not _is_sharded(pair[1])])
        # With the shard key in each part, Citus sends a shard all the parts as one query.
        parts = (each.add_columns(_named(name)) for name, each in work if _is_sharded(each))
        self._sharded = select(union_all(*parts).subquery().c.loop).distinct()

    def look(self) -> None:
        """Wakes the resting loops that have work. If it fails, each must look for itself."""
        began, busy = time.monotonic(), set(self._names)
        try:
            busy = self._with_work()
        finally:
            woken, self._idle = self._idle & busy, self._names - busy
            self._good_until = began + _HORIZON_MS / 1000
            for name in woken:
                self._signals[name].set()

    def rules_out(self, name: str) -> bool:
        """Whether this loop has no work now, and will be woken when it has."""
        return name in self._idle and time.monotonic() < self._good_until

    def _with_work(self) -> set[str]:
        if not self._db.shards.exist:
            return set(self._db.read(self._all)[0])
        if (now := time.monotonic()) >= self._shards_due:
            self._on_shards = {name for (name,) in scan(self._db, self._sharded)}
            self._shards_due = now + _SHARDS_SECONDS - SECONDS / 2
        return self._on_shards.union(self._db.read(self._unsharded)[0])


def _any_rows(work: Iterable[tuple[str, Work]]) -> Select[*tuple[str, ...]]:
    """One row, with the loop's name for each kind of work that there is, and else null."""
    return select(
        *(select(_named(name)).where(each.exists()).scalar_subquery() for name, each in work)
    )


def _named(name: str) -> Label[str]:
    return literal_column(f"CAST('{name}' AS TEXT)", Text).label("loop")


def _is_sharded(work: Work) -> bool:
    return any(getattr(table, "name", None) in SHARDED_BY for table in work.columns_clause_froms)
