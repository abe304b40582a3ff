"""Looking up many keys in few queries."""

import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from rummy_service.platform.db.errors import Unavailable

T = TypeVar("T")
V = TypeVar("V")

_BATCH = 250


def batches(keys: Sequence[T]) -> Iterator[Sequence[T]]:
    """Each is for one query. The worker's requests run between them."""
    for start in range(0, len(keys), _BATCH):
        if start:
            time.sleep(0.001)
        yield keys[start : start + _BATCH]


class _Batch(Generic[T, V]):
    def __init__(self) -> None:
        self.keys: set[T] = set()
        self.found: Mapping[T, V] | None = None
        self.done = threading.Event()


class SharedLookup(Generic[T, V]):
    """One query for all who ask in the same turn of the worker's event loop."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._gathering: _Batch[T, V] | None = None

    def get(self, key: T, look_up: Callable[[Sequence[T]], Mapping[T, V]]) -> V | None:
        """The answer is from a query that began after this call."""
        with self._guard:
            leads = self._gathering is None
            batch = self._gathering = self._gathering or _Batch()
            batch.keys.add(key)
        if leads:
            self._answer(batch, look_up)
        else:
            batch.done.wait()
        if batch.found is None:
            raise Unavailable("a query that several requests shared has failed")
        return batch.found.get(key)

    def _answer(self, batch: _Batch[T, V], look_up: Callable[[Sequence[T]], Mapping[T, V]]) -> None:
        try:
            try:
                # Requests that arrived together, and streams that one event woke, get to join in.
                time.sleep(0)
            finally:
                with self._guard:
                    self._gathering = None
            batch.found = look_up(list(batch.keys))
        finally:
            batch.done.set()
