"""Counts that expire, in a table of fixed size that every worker of a machine shares.

There is no lock, so a killed worker cannot leave one held. Two workers that count one key in the
same microsecond may lose a count, which a rate limit can afford. The gunicorn master imports this.
"""

import mmap
import time
from typing import Protocol

_WAYS = 4
_FIELDS = _KEY, _COUNT, _END = range(3)
_SLOT = len(_FIELDS)
_BUCKET = _WAYS * _SLOT


class Counter(Protocol):
    def add(self, key: object, seconds: int, amount: int = 1) -> int: ...

    def read(self, key: object) -> tuple[int, float]: ...


class Counts:
    def __init__(self, buckets: int = 2**16) -> None:
        self._buckets = buckets
        # Anonymous, so it is shared with the processes forked from this one and with no others.
        self._cells = memoryview(mmap.mmap(-1, buckets * _BUCKET * 8)).cast("q")

    def add(self, key: object, seconds: float, amount: int = 1) -> int:
        """The key's new count. The first count opens a window of `seconds`."""
        cells, key_hash, now = self._cells, hash(key), _now()
        # Every request comes this way, and nearly every key is in its bucket's first slot.
        first = key_hash % self._buckets * _BUCKET
        at_first = cells[first + _KEY] == key_hash and cells[first + _END] > now
        slot = first if at_first else self._slot(key_hash, now)
        if slot is None:
            slot = self._slot_to_evict(key_hash, now)
            cells[slot + _KEY], cells[slot + _COUNT] = key_hash, 0
            cells[slot + _END] = now + int(seconds * 1000)
        cells[slot + _COUNT] = count = cells[slot + _COUNT] + amount
        return count

    def read(self, key: object) -> tuple[int, float]:
        """The key's count, and the seconds left of its window."""
        now = _now()
        slot = self._slot(hash(key), now)
        if slot is None:
            return 0, 0.0
        return self._cells[slot + _COUNT], (self._cells[slot + _END] - now) / 1000

    def _bucket(self, key_hash: int) -> range:
        first = key_hash % self._buckets * _BUCKET
        return range(first, first + _BUCKET, _SLOT)

    def _slot(self, key_hash: int, now: int) -> int | None:
        cells = self._cells
        for slot in self._bucket(key_hash):
            if cells[slot + _KEY] == key_hash and cells[slot + _END] > now:
                return slot
        return None

    def _slot_to_evict(self, key_hash: int, now: int) -> int:
        """The lowest count goes first, so a flood of new keys frees nobody who is at a limit."""
        cells = self._cells
        return min(
            self._bucket(key_hash),
            key=lambda slot: cells[slot + _COUNT] if cells[slot + _END] > now else 0,
        )


def _now() -> int:
    return time.monotonic_ns() // 1_000_000


_shared: Counts | None = None


def share_with_workers() -> None:
    """Call this before they are forked. They also inherit the seed of `hash`."""
    global _shared
    _shared = Counts()


def machine_counts() -> Counts:
    """The table of this gunicorn, or a new one for an app that runs outside it."""
    return _shared or Counts()
