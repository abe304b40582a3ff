"""Prometheus metrics. Under gunicorn each worker writes a file, and a scrape adds them all up."""

import os
from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import Any, TypeVar

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from rummy_core.events import Event

M = TypeVar("M")

_FOLDER = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        self._requests = Counter(
            "rummy_requests", "Requests answered.", ["method", "route", "status"], registry=registry
        )
        self._latency = Histogram(
            "rummy_request_seconds",
            "Time until an answer begins.",
            ["method", "route"],
            buckets=_BUCKETS,
            registry=registry,
        )
        moves = Counter("rummy_moves", "Moves committed.", ["game", "by"], registry=registry)
        ended = Counter(
            "rummy_matches_ended", "Matches ended.", ["game", "reason"], registry=registry
        )
        # Looking labels up costs more than counting does.
        self._moves, self._ended = cache(moves.labels), cache(ended.labels)
        self._request_series = cache(self._series)

        def total(name: str, about: str) -> Gauge:
            return Gauge(name, about, multiprocess_mode="livesum", registry=registry)

        self.workers = total("rummy_workers", "Workers that are running.")
        self.open_streams = total("rummy_open_streams", "Event streams and long polls held open.")
        self.pool_in_use = total("rummy_pool_in_use", "Database connections lent out.")
        self.pool_size = total("rummy_pool_size", "Database connections that may be lent out.")
        self.database_writable = Gauge(
            "rummy_database_writable",
            "1 if the latest trial write was committed, and 0 if not.",
            multiprocess_mode="livemostrecent",
            registry=registry,
        )
        self._declared: dict[str, Any] = {}
        self.database_nodes_down = self.gauge(
            "rummy_database_nodes_down",
            "Worker nodes of a sharded database that hold matches and do not answer.",
        )
        self.jobs_lag = self.gauge(
            "rummy_jobs_lag_seconds", "The age of the oldest job that was due at the last look."
        )
        self.jobs_failed = self.counter(
            "rummy_jobs_failed", "Attempts at a job that failed.", "topic"
        )

    def gauge(self, name: str, about: str, *labels: str) -> Gauge:
        """A scrape gives the highest of any running worker's. A name is declared only once."""
        return self._once(name, partial(Gauge, name, about, labels, multiprocess_mode="livemax"))

    def counter(self, name: str, about: str, *labels: str) -> Counter:
        return self._once(name, partial(Counter, name, about, labels))

    def _once(self, name: str, declare: Callable[..., M]) -> M:
        if name not in self._declared:
            self._declared[name] = declare(registry=self.registry)
        metric: M = self._declared[name]
        return metric

    def count_request(self, method: str, route: str, status: int, seconds: float) -> None:
        count, observe = self._request_series(method, route, status)
        count()
        observe(seconds)

    def count_events(self, game: str, events: Iterable[Event]) -> None:
        for event in events:
            if event["type"] == "move_made":
                self._moves(game, event["data"]["by"]).inc()
            elif event["type"] == "match_ended":
                self._ended(game, event["data"]["reason"]).inc()

    def text(self) -> bytes:
        if _FOLDER not in os.environ:
            return generate_latest(self.registry)
        everyone = CollectorRegistry()
        MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
        return generate_latest(everyone)

    def _series(
        self, method: str, route: str, status: int
    ) -> tuple[Callable[[], None], Callable[[float], None]]:
        requests = self._requests.labels(method, route, status)
        return requests.inc, self._latency.labels(method, route).observe
