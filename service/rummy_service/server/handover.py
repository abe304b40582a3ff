"""On SIGHUP gunicorn stops the old workers as soon as it has forked the new ones, which then take
seconds to load. This tells an old worker to serve on until one of them is up.
"""

import mmap
import time
from typing import Any

_LAST_OLD_AGE, _GIVE_UP_AT = _FIELDS = range(2)

# Anonymous, so it is shared with the workers that the master forks. A worker's age is its number.
_shared = memoryview(mmap.mmap(-1, 8 * len(_FIELDS))).cast("q")


def begin(arbiter: Any) -> None:
    """The master's `on_reload` hook. A new worker has gunicorn's `timeout` in which to load."""
    _shared[_LAST_OLD_AGE] = arbiter.worker_age
    _shared[_GIVE_UP_AT] = int(time.monotonic() + (arbiter.cfg.timeout or 30))


def worker_is_up(age: int) -> None:
    if age > _shared[_LAST_OLD_AGE]:
        _shared[_GIVE_UP_AT] = 0


def is_under_way() -> bool:
    return time.monotonic() < _shared[_GIVE_UP_AT]
