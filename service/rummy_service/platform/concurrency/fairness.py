"""First come, first served, in front of the engine's pool.

Under gevent, a busy keep-alive client takes back the connection that it has just returned before
any waiter wakes, again and again, while others starve. Stock semaphores allow the same.
"""

import threading
from collections import deque

from gevent import monkey

from rummy_service.platform.db.errors import Unavailable

# Far cheaper than gevent's, and safe since nothing waits while it is held.
_native_lock = monkey.get_original("_thread", "allocate_lock")


class FairSemaphore:
    def __init__(self, size: int, timeout: float) -> None:
        self.size = size
        self.in_use = 0
        self.waiters: deque[threading.Event] = deque()
        self._timeout = timeout
        self._guard = _native_lock()

    def __enter__(self) -> None:
        with self._guard:
            if self.in_use < self.size:
                self.in_use += 1
                return
            granted = threading.Event()
            self.waiters.append(granted)
        try:
            if not granted.wait(self._timeout):
                raise Unavailable(f"no connection came free in {self._timeout:g} s")
        except BaseException:
            with self._guard:
                if not granted.is_set():
                    self.waiters.remove(granted)
                    raise
            self.__exit__()
            raise

    def __exit__(self, *_: object) -> None:
        with self._guard:
            if self.waiters:
                self.waiters.popleft().set()
            else:
                self.in_use -= 1
