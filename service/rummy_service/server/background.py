"""The loops beside requests, or in `rummy worker`. Under gevent these threads are greenlets."""

import logging
import threading
from collections.abc import Callable, Sequence

from rummy_service.features.feeds import retention
from rummy_service.features.feeds.appending import append_to_feeds
from rummy_service.features.feeds.dispatcher import Dispatcher
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.live.revocation import dismiss_revoked
from rummy_service.features.matchmaking import job as matchmaker
from rummy_service.features.matchmaking import queries as tickets
from rummy_service.features.players.recording import record_results
from rummy_service.features.ratings.leaderboard import unlist_inactive
from rummy_service.features.ratings.rating import rate_matches
from rummy_service.matches import topics
from rummy_service.matches.clocks.sweep import Sweep
from rummy_service.matches.store import heads, quarantine
from rummy_service.platform import idempotency
from rummy_service.platform.db.citus import scanner
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.http.health import check_schema, check_writable
from rummy_service.platform.jobs.outbox import FEED
from rummy_service.platform.jobs.runner import Handler, JobRunner
from rummy_service.platform.pubsub.relay import CATCH_UP_SECONDS
from rummy_service.platform.telemetry import logs
from rummy_service.service import Service

logger = logging.getLogger(__name__)

HANDLERS: dict[str, Sequence[Handler]] = {
    FEED: [append_to_feeds],
    topics.MATCH_ENDED: [record_results, rate_matches],
}
"""What each topic of the outbox sets off."""

_GAUGE_SECONDS = 0.25
_FLUSH_SECONDS = 0.1
_SCHEMA_SECONDS = 2
_NODES_SECONDS = 1
_PROBE_SECONDS = 3
_REVOCATION_SECONDS = 2
_QUARANTINE_SECONDS = 5
_BACKFILL_SECONDS = 5
_SWEEP_SECONDS = 0.2
_BOTS_SWEEP_SECONDS = 0.5
_LEDGER_SECONDS = 0.5
_PAIRING_SECONDS = 0.4
_EXPIRY_SECONDS = 2
_PURGE_SECONDS = 60
_GATHER_SECONDS = 0.1
"""Between two runs of the feed's loops, so that a busy worker handles its items in batches."""
_RETRY_SECONDS = 0.5
_YIELD_SECONDS = 0.001


class Background:
    """Runs until the service's hub is closed."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._threads: list[threading.Thread] = []
        self.sweep = Sweep(service, "clocks")
        self.replies_sweep = Sweep(service, "replies")
        self.bots_sweep = Sweep(service, "bots")
        self.jobs = JobRunner(service, HANDLERS)
        self.feed_jobs = JobRunner(service, HANDLERS, feed=True)
        self.webhooks = Dispatcher(service)

    def start(self, *, serving: bool = True) -> None:
        """A process that is not `serving` has no clients to wake, and is there for the jobs."""
        relay = self._service.relay
        self.start_monitoring()
        self.repeat("send", relay.send, 0)
        if serving:
            self.repeat("listen", lambda: relay.listen(heads), 0)
            self.repeat("catch up", lambda: relay.catch_up(heads), CATCH_UP_SECONDS)
            self.repeat("revocation", lambda: dismiss_revoked(self._service), _REVOCATION_SECONDS)
        if not serving or self._service.settings.web_jobs:
            self._start_jobs()

    def start_monitoring(self) -> None:
        service = self._service
        service.metrics.workers.set(1)
        service.metrics.pool_size.set(service.db.pool_size)
        self._read_gauges()
        self.repeat("gauges", self._read_gauges, _GAUGE_SECONDS)
        self.repeat("quarantine", self._count_quarantined, _QUARANTINE_SECONDS)
        self.repeat("log", logs.buffer.flush, _FLUSH_SECONDS)
        self.repeat("schema", lambda: check_schema(service), _SCHEMA_SECONDS)
        self.repeat("nodes", self._probe_nodes_down, _NODES_SECONDS)
        self.repeat("write probe", lambda: check_writable(service), _PROBE_SECONDS)

    def repeat(self, name: str, job: Callable[[], bool | None], pause: float) -> None:
        """Runs `job` again and again, with no pause after a run that returns True."""
        thread = threading.Thread(
            target=self._loop, args=(name, job, pause), name=name, daemon=True
        )
        self._threads.append(thread)
        thread.start()

    def stop(self) -> None:
        self._service.hub.close()
        self._service.relay.wake()
        self._service.jobs_queued.set()
        self._service.feed_queued.set()
        self._service.webhooks_queued.set()
        for thread in self._threads:
            thread.join(2)
        self.webhooks.close()
        self._service.close()

    def _start_jobs(self) -> None:
        db = self._service.db
        self.repeat("shard scan", self._service.scanner.scan, scanner.SECONDS)
        self.repeat("sweep", self.sweep.run, _SWEEP_SECONDS)
        self.repeat("replies' sweep", self.replies_sweep.run, _SWEEP_SECONDS)
        self.repeat("bots' sweep", self.bots_sweep.run, _BOTS_SWEEP_SECONDS)
        self.repeat("jobs", self.jobs.run_or_wait, 0)
        self.repeat("feed", self.feed_jobs.run_or_wait, _GATHER_SECONDS)
        self.repeat("webhooks", self.webhooks.run_and_wait, _GATHER_SECONDS)
        self.repeat("feed purge", lambda: retention.purge(self._service), _PURGE_SECONDS)
        self.repeat("backfill", lambda: topics.queue_missed_endings(db), _BACKFILL_SECONDS)
        self.repeat("ledger", LedgerJob(self._service).run, _LEDGER_SECONDS)
        self.repeat("pairing", lambda: matchmaker.run(self._service), _PAIRING_SECONDS)
        self.repeat("ticket expiry", lambda: matchmaker.expire(self._service), _EXPIRY_SECONDS)
        self.repeat("ticket purge", lambda: tickets.purge(db), _PURGE_SECONDS)
        self.repeat("leaderboards", lambda: unlist_inactive(db), _PURGE_SECONDS)
        self.repeat("purge", lambda: idempotency.purge(db), _PURGE_SECONDS)

    def _read_gauges(self) -> None:
        service, metrics = self._service, self._service.metrics
        metrics.jobs_lag.set(max(self.jobs.lag_seconds, self.feed_jobs.lag_seconds))
        metrics.open_streams.set(service.hub.waiting)
        metrics.pool_in_use.set(service.db.connections_in_use)
        lanes = {"people": (self.sweep, self.replies_sweep), "bots": (self.bots_sweep,)}
        for lane, sweeps in lanes.items():
            metrics.sweep_lag.labels(lane).set(max(sweep.lag_seconds for sweep in sweeps))
            metrics.sweep_failing.labels(lane).set(any(sweep.failing for sweep in sweeps))
        metrics.database_nodes_down.set(len(service.db.shards.nodes_down))

    def _probe_nodes_down(self) -> None:
        if self._service.db.shards.nodes_down:
            self._service.db.shards.probe()

    def _count_quarantined(self) -> None:
        self._service.metrics.matches_quarantined.set(quarantine.count(self._service.db))

    def _loop(self, name: str, job: Callable[[], bool | None], pause: float) -> None:
        closed, failing = self._service.hub.closed, False
        while not closed.is_set():
            try:
                wait = 0 if job() else pause
                failing = False
            except Unavailable as error:
                if not failing:
                    logger.warning("%s is waiting for the database: %s", name, error)
                wait, failing = max(pause, _RETRY_SECONDS), True
            except Exception:
                logger.exception("%s failed", name)
                wait = max(pause, 10 * _RETRY_SECONDS)
            # On SQLite a query never yields, so a loop with a backlog would hold the worker.
            closed.wait(wait or _YIELD_SECONDS)
