"""Sharing an audit out among processes, with a fixed amount of work in flight."""

import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from itertools import islice
from multiprocessing import get_context
from typing import Self, TypeVar

from rummy_service.platform.db import open_database
from rummy_service.platform.db.database import Database
from rummy_service.settings import Settings

T = TypeVar("T")
R = TypeVar("R")

BATCH = 50


class AuditPool:
    def __init__(self, settings: Settings, db: Database, jobs: int) -> None:
        self._settings, self._db, self._jobs = settings, db, jobs
        # Spawned, since a forked child would share this process's connections. Ctrl-C reaches
        # every process, and only this one should answer it.
        self._pool = (
            None
            if jobs == 1
            else ProcessPoolExecutor(
                jobs, get_context("spawn"), signal.signal, (signal.SIGINT, signal.SIG_IGN)
            )
        )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    def map(self, task: Callable[[Database, T], R], items: Iterable[T]) -> Iterator[R]:
        """In order. An executor's own `map` would first read every item into memory."""
        if self._pool is None:
            yield from (task(self._db, item) for item in items)
            return
        waiting = iter(items)
        in_flight: deque[Future[list[R]]] = deque()
        while batch := list(islice(waiting, BATCH)):
            in_flight.append(self._pool.submit(_work, self._settings, task, batch))
            if len(in_flight) > 4 * self._jobs:
                yield from in_flight.popleft().result()
        for future in in_flight:
            yield from future.result()


_own_database = cache(open_database)


def _work(settings: Settings, task: Callable[[Database, T], R], batch: list[T]) -> list[R]:
    db = _own_database(settings)
    return [task(db, item) for item in batch]
