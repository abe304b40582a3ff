"""Working through the matches that are due to be packed, in any number of processes."""

import logging
import random
import time
from contextlib import suppress

from sqlalchemy import BigInteger, bindparam, case, select

from rummy_core.match import Match
from rummy_service.features.integrity.ledger import sealing
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.matches.store import encryption, log, packing, quarantine, rows, snapshots
from rummy_service.matches.store.locks import try_lock
from rummy_service.matches.store.tables import matches
from rummy_service.platform.db.errors import Locked, Unavailable
from rummy_service.platform.db.scans import SCAN_TIME, scan
from rummy_service.platform.db.sql import database_time
from rummy_service.service import Service

logger = logging.getLogger(__name__)

BATCH = 100
REST = 4
"""After each match, for this many times as long as it took. A busy worker thus packs slowly."""
_RETRY_MS = 3_600_000

_DUE_FROM = SCAN_TIME - bindparam("wait", type_=BigInteger)
_DUE = (
    select(matches.c.id, matches.c.pack_from, _DUE_FROM - matches.c.pack_from)
    .where(matches.c.pack_from <= _DUE_FROM)
    .order_by(matches.c.pack_from)
    .limit(BATCH)
)
_THIS = matches.c.id == bindparam("match")
_PACK_FROM = select(matches.c.pack_from).where(_THIS)


class Packer:
    def __init__(self, service: Service) -> None:
        self._service, self._db = service, service.db
        self._wait_ms = round(service.settings.pack_seconds * 1000)
        self._lag = service.metrics.gauge(
            "rummy_packing_lag_seconds", "For how long the oldest unpacked match has been due."
        )
        self._outcomes = service.metrics.counter(
            "rummy_packings", "Attempts to pack a match.", "outcome"
        )

    def run(self) -> bool:
        """Sees to a batch. True if there may be more."""
        due = list(scan(self._db, _DUE, {"wait": self._wait_ms}))
        self._lag.set(max((late for *_, late in due), default=0) / 1000)
        # Other processes have found the same matches, and had better start elsewhere.
        random.shuffle(due)
        done = 0
        for match_id, pack_from, _ in due:
            if self._service.hub.closed.is_set():
                break
            began = time.monotonic()
            with suppress(Locked):
                if self._db.read(_PACK_FROM, {"match": match_id}) == [(pack_from,)]:
                    self._see_to(match_id)
                done += 1
            time.sleep(min(REST * (time.monotonic() - began), 1))
        return bool(done) and len(due) >= BATCH

    def _see_to(self, match_id: str) -> None:
        """Whatever is wrong with a match, it leaves the head of the queue."""
        try:
            with quarantine.on_damage(self._db):
                if self._pack(match_id):
                    self._outcomes.labels("packed").inc()
        except quarantine.Quarantined:
            self._outcomes.labels("quarantined").inc()
            self._put_off(match_id)
        except Unavailable:
            raise
        except Exception:
            logger.exception("match %s cannot be packed for now; run `rummy audit`", match_id)
            self._outcomes.labels("put_off").inc()
            self._put_off(match_id)

    def _pack(self, match_id: str) -> bool:
        db = self._db
        if (found := rows.read(db, match_id)) is None:
            return False
        if why := found[0].room.quarantine:
            raise quarantine.Quarantined(match_id, why)
        stored = encryption.opened(db, found[0])
        match = snapshots.from_log(db, stored, stored.state.seq)
        if not match.reason:
            raise packing.NotProven
        self._hold_to_ledger(match)
        return packing.pack(db, stored, match)

    def _hold_to_ledger(self, match: Match) -> None:
        """Refuses a log that the ledger contradicts."""
        first = log.first(self._db, match.id)
        head = Entry(match.id, match.seq, match.hash)
        sealing.proof_of(self._service, head, first["hash"] if first else None, True)

    def _put_off(self, match_id: str) -> None:
        """One in quarantine leaves the queue, until `rummy matches rebuild`."""
        # Citus takes no clock inside a CASE.
        retry_from = database_time(self._db) + _RETRY_MS - self._wait_ms
        later = case((matches.c.quarantine.is_(None), retry_from))
        with self._db.transaction() as tx:
            if not try_lock(tx, match_id):
                raise Locked("the match is locked")
            tx.execute(matches.update().where(_THIS).values(pack_from=later), {"match": match_id})
