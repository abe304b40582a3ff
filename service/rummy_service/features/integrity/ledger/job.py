"""The job that keeps the ledger. Any number of processes may run it; one writes at a time."""

import logging
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from math import ceil

from sqlalchemy import Connection, Integer, Text, bindparam

from rummy_service.features.integrity.ledger import (
    handover,
    pending,
    queries,
    survey,
    trust,
    writer,
)
from rummy_service.features.integrity.ledger.index import Index
from rummy_service.features.integrity.ledger.memory import Memory
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.pending import Pending
from rummy_service.features.integrity.ledger.queries import Row
from rummy_service.features.integrity.ledger.records import (
    BROKEN,
    DAMAGED,
    FAILOVER,
    FIRST,
    UNKNOWN_KEY,
    WAITS,
    LedgerHead,
    Start,
    read_head,
)
from rummy_service.platform import operator_log
from rummy_service.platform.db import home
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.jobs.loop import Work
from rummy_service.platform.keys.signing import SigningKey
from rummy_service.service import Service

logger = logging.getLogger(__name__)

BATCH = 1000
PATIENCE_SECONDS = 3
"""How long work is left to a machine with another key, before this one starts its own ledger."""


class _Overtaken(Exception):
    """Another process is writing, or has written since the ledger was read."""


class LedgerJob:
    def __init__(self, service: Service, *, recovering: bool = False) -> None:
        self._service, self._db, self._is_recovering = service, service.db, recovering
        self._memory = Memory(service.settings)
        self._accepted: Row | None = None
        self._has_signed = False
        self._lag_gauge = service.metrics.gauge(
            "rummy_ledger_lag_seconds",
            "For how long a match has been seen waiting to enter the ledger.",
        )
        self._alarms = service.metrics.counter(
            "rummy_ledger_alarms",
            "Ledgers started after the first, and logs that contradicted one.",
            "reason",
        )
        self._waiting: tuple[float, set[tuple[str, int]]] = (0, set())

    def work(self) -> list[Work]:
        """Logs and commands to enter, and a head that this process has not checked."""
        accepted = bindparam("accepted", type_=Text, callable_=self._accepted_head)
        entered = bindparam("entered", type_=Integer, callable_=self._entered_commands)
        return [*pending.work(), queries.current_unless(accepted), operator_log.after(entered)]

    def _accepted_head(self) -> str:
        return self._accepted.head if self._accepted else ""

    def _entered_commands(self) -> int:
        return read_head(self._accepted.head).commands if self._accepted else 0

    def run(self) -> bool:
        """Does one step of what is due. True if there may be more to do at once."""
        work = pending.find(self._db, BATCH) + pending.of_features(self._db, BATCH)
        waited = self._lag(work)
        self._lag_gauge.set(waited)
        with suppress(_Overtaken):
            try:
                return self._step(work, waited)
            except LedgerDamaged as damage:
                logger.error("the ledger is damaged, and is being mended: %s", damage)
                self._mend(or_start=True)
                return True
        return False

    def catch_up(self) -> None:
        while self.run():
            pass

    def take_over(self) -> None:
        """Signs with this machine's key, so that no earlier one is needed, unless it may not."""
        while not self._has_signed and self.objection() != UNKNOWN_KEY:
            if not self.run():
                time.sleep(0.05)

    def objection(self) -> str | None:
        """Why the current ledger must not be extended."""
        try:
            row, seen = self._current()
            return trust.objection(self._db, row, self._service.keyring.trusted(), seen)
        except LedgerDamaged:
            return DAMAGED

    def begin(self) -> Row:
        """The current ledger, once there is one."""
        while not (row := queries.current(self._db)):
            with suppress(_Overtaken):
                self._step([], 0)
        return row

    def start(self, reason: str) -> Start:
        """A new ledger, whatever the state of the last."""
        while True:
            with suppress(_Overtaken):
                return self._start(queries.current(self._db), reason)
            time.sleep(0.05)

    def mend(self) -> bool:
        """Makes tiles and the index again from the entries. False if those are damaged too."""
        while True:
            with suppress(_Overtaken):
                return self._mend(or_start=False)
            time.sleep(0.05)

    def _current(self) -> tuple[Row | None, list[LedgerHead]]:
        """The current ledger, and the heads that it must hold."""
        seen, elsewhere = self._memory.recall(), self._memory.recall_any()
        row = queries.current(self._db)
        return row, seen + [head for head in elsewhere if row and head.origin == row.origin]

    def _step(self, work: Sequence[Pending], waited: float) -> bool:
        db, standing = self._db, self._standing()
        (row, seen), read_from = self._current(), db.last_server
        is_due = bool(work) or not standing.is_current
        if row and row == self._accepted and not is_due and not self._has_new_commands(row):
            return False
        reason = trust.objection(db, row, self._service.keyring.trusted(), seen)
        if reason == UNKNOWN_KEY and waited < PATIENCE_SECONDS:
            return False
        if reason := reason or (FAILOVER if standing.may_have_lost_commits else None):
            self._start(row, reason)
            return True
        assert row is not None
        head = read_head(row.head)
        # A new key signs once with nothing to add, so that the old one can be let go.
        if is_due or not self._has_signed or self._has_new_commands(row):
            head = self._extend(row, head, work)
            pending.mark(db, work)
        else:
            # To remember a head that a failover then lost would be to raise a false alarm.
            db.check_server(read_from)
            db.await_standby(row.head)
            self._accepted = row
        self._memory.keep(head)
        return len(work) >= BATCH

    def _extend(self, row: Row, head: LedgerHead, work: Sequence[Pending]) -> LedgerHead:
        key, settings = self._key(), self._service.settings
        waits = {name: max(getattr(head, name), ceil(getattr(settings, name))) for name in WAITS}
        with self._locked(row) as tx:
            # In the transaction that signs, so that no failover can come in between.
            standing = self._standing(tx)
            if standing.may_have_lost_commits:
                raise _Overtaken
            if not standing.is_current:
                home.note_timeline(tx, standing.place)
            entries = [entry for each in work for entry in each.entries]
            head, refused = writer.extend(tx, key, head._replace(**waits), entries)
        if not self._has_signed:
            self._service.keyring.remember()
            handover.sign_past_ledgers(self._db, key)
            self._has_signed = True
        for entry in refused:
            logger.error("match %s contradicts the ledger; run `rummy audit`", entry.match_id)
            self._alarms.labels("contradiction").inc()
        return head

    def _start(self, last: Row | None, reason: str, nodes: Mapping[int, bytes] = {}) -> Start:
        key = self._key()
        with self._locked(last) as tx:
            home.note_timeline(tx, self._standing(tx).place)
            queries.save_nodes(tx, nodes)
            record, head = writer.start(tx, key, last, reason, adopt_index=bool(nodes))
        self._service.keyring.remember()
        self._memory.keep(head)
        if reason != FIRST:
            logger.log(logging.ERROR if reason in BROKEN else logging.WARNING, record.why)
            self._alarms.labels(reason).inc()
        return record

    def _mend(self, *, or_start: bool) -> bool:
        db, heads = self._db, []
        rows = queries.every(db)
        for row in rows:
            with suppress(LedgerDamaged):
                heads.append(read_head(row.head))
        if not rows or not heads:
            return not rows
        last, head, found = rows[-1], heads[-1], survey.survey(db, heads)
        stored = survey.stored_nodes(db)
        is_whole = found.index_root == head.index_root
        # An index that is as it was signed outranks entries that are not.
        keep = not is_whole and Index(head.index_root, stored).is_intact()
        nodes = {} if keep else survey.wrong_nodes(stored, found.nodes)
        if is_whole and head not in found.ruined and (nodes or found.tiles or not or_start):
            with self._locked(last) as tx:
                queries.save_nodes(tx, nodes)
                for number, tiles in found.tiles.items():
                    queries.save_tiles(tx, number, tiles)
            return not found.ruined
        if or_start:
            self._start(last, DAMAGED, nodes)
        return False

    def _standing(self, tx: Connection | None = None) -> home.Standing:
        """To extend a restored ledger would be to sign a second tree under its origin."""
        standing = home.standing(self._db, tx)
        if not self._is_recovering:
            standing.check()
        return standing

    def _key(self) -> SigningKey:
        """A machine that runs on with a revoked key must not start ledger after ledger."""
        self._service.keyring.check_not_revoked()
        return self._service.keyring.key()

    def _has_new_commands(self, row: Row) -> bool:
        head = read_head(row.head)
        return operator_log.follow(self._db, head.commands, head.commands_hash)[0] > head.commands

    def _lag(self, work: Sequence[Pending]) -> float:
        """For how many seconds some of this work has been seen to wait."""
        now, due = time.monotonic(), {(each.match_id, each.entered) for each in work}
        since, waiting = self._waiting
        self._waiting = (since, waiting & due) if waiting & due else (now, due)
        return now - self._waiting[0]

    @contextmanager
    def _locked(self, row: Row | None) -> Iterator[Connection]:
        try:
            with self._db.transaction() as tx:
                if not queries.lock(tx, row):
                    raise _Overtaken
                yield tx
        except Duplicate:
            raise _Overtaken from None
