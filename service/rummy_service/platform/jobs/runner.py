"""Running the outbox's jobs: at least once each, in any number of processes."""

import logging
from collections.abc import Callable, Mapping, Sequence

from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.outbox import Job
from rummy_service.service import Service

logger = logging.getLogger(__name__)

Handler = Callable[[Service, Sequence[Job]], None]
"""Takes jobs of one topic. It may get a job twice, or two of a match out of order."""

_BATCH = 100
_FEED_BATCH = 500
_LONGEST_BACKOFF_MS = 600_000


class JobRunner:
    """Runs one of two lanes: the feed's jobs, or all the others."""

    def __init__(
        self, service: Service, handlers: Mapping[str, Sequence[Handler]], *, feed: bool = False
    ) -> None:
        self._service = service
        self._handlers = handlers
        self._feed = feed
        self.lag_seconds = 0.0
        """The age of the oldest job that was due at the last look."""

    def run(self) -> bool:
        """Runs a batch of what is due. True if there was anything."""
        service = self._service
        due = outbox.due(service.db, _FEED_BATCH if self._feed else _BATCH, feed=self._feed)
        self.lag_seconds = max((each.late_ms for each in due), default=0) / 1000
        if due:
            attempts = {each.job: each.attempts for each in due}
            claimed = outbox.claim(service.db, list(attempts))
            for topic in {job.topic for job in claimed}:
                self._run_topic([job for job in claimed if job.topic == topic], attempts)
        return bool(due)

    def _run_topic(self, jobs: Sequence[Job], attempts: Mapping[Job, int]) -> None:
        service, first = self._service, jobs[0]
        try:
            for handler in self._handlers[first.topic]:
                handler(service, jobs)
        except Unavailable:
            raise
        except Exception:
            if len(jobs) > 1:
                # One bad job must not hold back the rest of its batch.
                for job in jobs:
                    self._run_topic([job], attempts)
                return
            logger.exception("the %s job of match %s failed", first.topic, first.match_id)
            service.metrics.jobs_failed.labels(first.topic).inc()
            backoff = min(1000 * 2 ** min(attempts[first], 10), _LONGEST_BACKOFF_MS)
            outbox.retry_later(service.db, first, backoff)
        else:
            outbox.finish(service.db, jobs)
