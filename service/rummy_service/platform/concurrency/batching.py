"""Looking up many keys in few queries."""

import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from rummy_service.platform.db.errors import Unavailable

T = TypeVar("T")
V = TypeVar("V")

_BATCH = 250
_BUSY_GATHER_SECONDS = 0.005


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
        self._under_way = 0

    def get(
        self, keys: Collection[T], look_up: Callable[[Sequence[T]], Mapping[T, V]]
    ) -> Mapping[T, V]:
        """The answer is from a query that began after this call, and has others' keys too."""
        with self._guard:
            leads = self._gathering is None
            batch = self._gathering = self._gathering or _Batch()
            batch.keys.update(keys)
        if leads:
            self._answer(batch, look_up)
        else:
            batch.done.wait()
        if batch.found is None:
            raise Unavailable("a query that several requests shared has failed")
        return batch.found

    def _answer(self, batch: _Batch[T, V], look_up: Callable[[Sequence[T]], Mapping[T, V]]) -> None:
        try:
            try:
                # Requests that arrived together, and streams that one event woke, get to join in.
                time.sleep(_BUSY_GATHER_SECONDS if self._under_way else 0)
            finally:
                with self._guard:
                    self._gathering = None
                    self._under_way += 1
            batch.found = look_up(list(batch.keys))
        finally:
            with self._guard:
                self._under_way -= 1
            batch.done.set()
