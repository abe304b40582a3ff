"""Looking up many keys in few queries."""

import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Generic, TypeVar

import gevent
from gevent import monkey

from rummy_service.platform.db.errors import Unavailable

T = TypeVar("T")
V = TypeVar("V")

_BATCH = 250
_LONGEST_GATHER_SECONDS = 0.03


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
    """One query for all who ask before the worker's event loop runs out of work."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._gathering: _Batch[T, V] | None = None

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
                _gather()
            finally:
                with self._guard:
                    self._gathering = None
            batch.found = look_up(list(batch.keys))
        finally:
            batch.done.set()


def _gather() -> None:
    """Waits only while the worker has other things to do, so it costs a quiet one nothing."""
    if monkey.is_module_patched("socket"):
        with gevent.Timeout(_LONGEST_GATHER_SECONDS, False):  # type: ignore[arg-type]
            gevent.idle()
