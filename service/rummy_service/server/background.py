"""Running the loops, beside requests or in `rummy worker`. Under gevent a thread is a greenlet."""

import logging
import threading
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from rummy_service.features import installed
from rummy_service.platform import idempotency
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.http.health import check_schema, check_writable
from rummy_service.platform.jobs import lookout, outbox
from rummy_service.platform.jobs.loop import PURGE_SECONDS, Loop
from rummy_service.platform.jobs.runner import Handler, JobRunner
from rummy_service.platform.telemetry import logs
from rummy_service.service import Service

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5


def handlers() -> dict[str, list[Handler]]:
    """What each topic of the outbox sets off."""
    by_topic = defaultdict(list)
    for feature in installed():
        for topic, handler in feature.jobs.items():
            by_topic[topic].append(handler)
    return dict(by_topic)


def loops(service: Service) -> Iterator[Loop]:
    """The platform's, then each feature's."""
    db, metrics = service.db, service.metrics
    jobs, feed = JobRunner(service, handlers()), JobRunner(service, handlers(), feed=True)

    def measure() -> None:
        metrics.workers.set(1)
        metrics.jobs_lag.set(max(jobs.lag_seconds, feed.lag_seconds))
        metrics.open_streams.set(service.hub.waiting)
        metrics.pool_size.set(db.pool_size)
        metrics.pool_in_use.set(db.connections_in_use)
        metrics.database_nodes_down.set(len(db.shards.nodes_down))

    def probe_nodes() -> None:
        if db.shards.nodes_down:
            db.shards.probe()

    logs.buffer.on_first_line = service.signals["log"].set
    yield Loop("log", logs.buffer.flush, 60, "monitoring", gather=0.1, measure=measure)
    yield Loop("schema", partial(check_schema, service), 3, "monitoring")
    yield Loop("nodes", probe_nodes, 1, "monitoring")
    yield Loop("write probe", partial(check_writable, service), 3, "monitoring")
    yield Loop("lookout", service.lookout.look, lookout.SECONDS)
    yield Loop("jobs", jobs.run, 0.5, work=[outbox.WORK[False]])
    yield Loop(outbox.FEED, feed.run, 0.5, work=[outbox.WORK[True]], gather=0.1)
    yield Loop("purge", partial(idempotency.purge, db), PURGE_SECONDS)
    for feature in installed():
        yield from feature.loops(service)


class Background:
    """Runs until the service's hub is closed."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self.loops = {loop.name: loop for loop in loops(service)}
        service.lookout.watch(self.loops.values())
        self._threads: list[threading.Thread] = []

    def start(self, *, serving: bool = True) -> None:
        """A process that is not `serving` has no clients to wake, and is there for the jobs."""
        self.start_monitoring()
        self._start(Loop("send", self._service.relay.send, 0, "serving"))
        wanted = {"serving": serving, "job": not serving or self._service.settings.web_jobs}
        for loop in self.loops.values():
            if wanted.get(loop.role):
                self._start(loop)

    def start_monitoring(self) -> None:
        self.measure()
        self._start(Loop("gauges", self.measure, 1, "monitoring"))
        for loop in self.loops.values():
            if loop.role == "monitoring":
                self._start(loop)

    def stop(self) -> None:
        self._service.hub.close()
        self._service.relay.wake()
        for signal in list(self._service.signals.values()):
            signal.set()
        for thread in self._threads:
            thread.join(2)
        for loop in self.loops.values():
            loop.close()
        self._service.close()

    def measure(self) -> None:
        for loop in self.loops.values():
            loop.measure()

    def _start(self, loop: Loop) -> None:
        thread = threading.Thread(target=self._repeat, args=(loop,), name=loop.name, daemon=True)
        self._threads.append(thread)
        thread.start()

    def _repeat(self, loop: Loop) -> None:
        closed, failing = self._service.hub.closed, False
        while not closed.is_set():
            try:
                self._run_and_pause(loop)
                failing = False
            except Unavailable as error:
                if not failing:
                    logger.warning("%s is waiting for the database: %s", loop.name, error)
                failing = True
                closed.wait(max(loop.pause, _RETRY_SECONDS))
            except Exception:
                logger.exception("%s failed", loop.name)
                closed.wait(max(loop.pause, 10 * _RETRY_SECONDS))

    def _run_and_pause(self, loop: Loop) -> None:
        service = self._service
        closed, signal = service.hub.closed, service.signals[loop.name]
        signal.clear()
        may_run = not (loop.role == "job" and service.schema_mismatch)
        has_more = may_run and loop.run()
        pause = loop.rest if service.lookout.rules_out(loop.name) else loop.pause
        if has_more or not pause or closed.is_set() or signal.wait(pacing.until_tick(pause)):
            closed.wait(loop.gather)
