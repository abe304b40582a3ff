"""The loop that sends what is due. No send holds a database connection, or another app's slot."""

import _thread
import logging
import time
from collections import Counter, defaultdict, deque

from rummy_core.moves import Json
from rummy_service.features.feeds import deliveries, endpoints, items, secret_store
from rummy_service.features.feeds.deliveries import Attempt, AttemptResult
from rummy_service.features.feeds.sending import CONNECTIONS, Failure, Sender
from rummy_service.platform.db.errors import Unavailable
from rummy_service.service import Service

logger = logging.getLogger(__name__)

SIGNAL = "webhooks"
_OVERLOADED = (429, 502, 504)
_ASIDE_SECONDS = 5
_FAILURE_SECONDS = 1
"""A failure holds its slot this long, which caps what a dead receiver's backlog can cost."""


class Dispatcher:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._sender = Sender()
        self._in_flight: Counter[str] = Counter()
        self._slots: dict[str, int] = {}
        self._finished: deque[AttemptResult] = deque()
        self._failing: set[str] = set()
        self._set_aside: dict[str, float] = {}
        self._attempts = service.metrics.counter(
            "rummy_webhooks", "Attempts at a webhook.", "outcome"
        )
        # A series that began at 1 would hide its first increase from an alert.
        self._attempts.labels("failed")

    @property
    def busy(self) -> bool:
        return any(self._in_flight.values())

    def run(self) -> None:
        """Records what has finished, and starts what is due."""
        due, finished = deliveries.apps_with_work(self._service.db), self._take_finished()
        for app in due | finished.keys():
            slots = self._slots[app] = _slots_after(
                self._slots.get(app, CONNECTIONS), finished[app]
            )
            free = max(slots - self._in_flight[app], 0) if app in due else 0
            if not (free or finished[app]) or time.monotonic() < self._set_aside.get(app, 0):
                continue
            try:
                self._advance(app, finished[app], free)
            except Unavailable:
                raise
            except Exception:
                # One app's damaged rows must not stop the others' webhooks.
                logger.exception("the webhooks of app %s cannot be sent", app)
                self._set_aside[app] = time.monotonic() + _ASIDE_SECONDS

    def close(self) -> None:
        self._sender.close()

    def _advance(self, app: str, outcomes: list[AttemptResult], free: int) -> None:
        """If the database is away, these outcomes are lost, and their webhooks are sent again."""
        with self._service.db.transaction() as tx:
            deliveries.settle(tx, app, outcomes)
            receiver = deliveries.open_receiver(tx, app)
            attempts = deliveries.claim(tx, app, receiver, free) if receiver and free else []
            url = endpoints.whole_url(tx, app) if attempts else None
            keys = secret_store.keys(tx, app) if attempts else []
            bodies = items.shown_to(tx, app, [attempt.item for attempt in attempts])
        if outcomes:
            self._report(app, outcomes)
        for attempt, body in zip(attempts, bodies, strict=True):
            # `Thread.start` waits for each thread to run, behind every request of a busy worker.
            _thread.start_new_thread(self._send, (attempt, url, keys, body))
            self._in_flight[app] += 1

    def _send(self, attempt: Attempt, url: str | None, keys: list[bytes], body: Json) -> None:
        began = time.monotonic()
        try:
            failure = self._sender.send(url, keys, body)
        except Exception:
            logger.exception("sending a webhook of app %s failed", attempt.app)
            failure = Failure("the service failed: see its log")
        took_ms = int((time.monotonic() - began) * 1000)
        if failure:
            time.sleep(max(began + _FAILURE_SECONDS - time.monotonic(), 0))
        self._finished.append(AttemptResult(attempt, failure, took_ms))
        self._service.signals[SIGNAL].set()

    def _take_finished(self) -> dict[str, list[AttemptResult]]:
        by_app: dict[str, list[AttemptResult]] = defaultdict(list)
        for _ in range(len(self._finished)):
            outcome = self._finished.popleft()
            by_app[outcome.attempt.app].append(outcome)
            self._in_flight[outcome.attempt.app] -= 1
        return by_app

    def _report(self, app: str, outcomes: list[AttemptResult]) -> None:
        for each in outcomes:
            word = "failed" if each.retry_at and not each.is_gone else "abandoned"
            self._attempts.labels(word if each.failure else "delivered").inc()
        # One line when an app's trouble begins, and not one for each attempt.
        error = next((each.failure.why for each in outcomes if each.failure), None)
        if error is None:
            self._failing.discard(app)
        elif app not in self._failing:
            self._failing.add(app)
            logger.warning("webhooks of app %s are failing: %s", app, error)


def _slots_after(slots: int, outcomes: list[AttemptResult]) -> int:
    """An overloaded receiver gets one webhook at a time, and one more for each that it takes."""
    for each in outcomes:
        if each.failure is None:
            slots = min(slots + 1, CONNECTIONS)
        elif each.failure.status in _OVERLOADED:
            slots = 1
    return slots
