"""Sharing a worker's one core: long work runs in parts, and pauses while the clock sweep runs.

Each query of a clock's turn waits for every part that is ready to run. With a hundred long reads
under way, that would be seconds for one turn.
"""

import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from rummy_service.platform.concurrency.fairness import FairSemaphore

_POLL_SECONDS = 0.002
_LONGEST_STANDSTILL = 0.5
_LONGEST_QUEUE = 60
_GOLDEN_RATIO = 1.618
_EARLY_SECONDS = 0.01

# By thread, which under gevent is a greenlet.
_exempt: set[int] = set()
_urgent: set[int] = set()


class Throttle:
    """Lets one caller through for each pass of the worker's event loop."""

    def __init__(self) -> None:
        self._queue = FairSemaphore(1, _LONGEST_QUEUE)

    def wait(self) -> None:
        with self.alone():
            pass

    @contextmanager
    def alone(self) -> Iterator[None]:
        """The next caller waits for the block too, so a slow database's pool is not crowded."""
        with nullcontext() if threading.get_ident() in _exempt else self._queue:
            defer_to_clocks()
            yield


def breathe() -> None:
    """Lets the worker's other requests run."""
    time.sleep(0.001)


def until_tick(period: float) -> float:
    """The seconds until a multiple of `period`. Timers that end together wake a worker only once.

    Each process counts from its own moment, so a machine's workers do not all query at once.
    """
    left = period - (time.monotonic() + os.getpid() * _GOLDEN_RATIO) % period
    # A timer may end a little early, and must not then be set for the same tick again.
    return left if left > _EARLY_SECONDS else left + period


def defer_to_clocks() -> None:
    breathe()
    give_up = time.monotonic() + _LONGEST_STANDSTILL
    while _urgent and threading.get_ident() not in _urgent and time.monotonic() < give_up:
        time.sleep(_POLL_SECONDS)


@contextmanager
def exempt() -> Iterator[None]:
    """In the block this thread queues at no throttle."""
    with _among(_exempt):
        yield


@contextmanager
def clocks_first() -> Iterator[None]:
    """In the block, other threads' long work stands still."""
    with _among(_urgent):
        yield


@contextmanager
def _among(threads: set[int]) -> Iterator[None]:
    threads.add(ident := threading.get_ident())
    try:
        yield
    finally:
        threads.discard(ident)
