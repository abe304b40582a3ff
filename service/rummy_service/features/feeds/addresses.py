"""Looking up receivers' hosts.

gevent's resolver has ten threads for the whole process, and a timeout frees none of them. So each
host here has a thread of its own, and one look-up at a time, which all of its webhooks share.
"""

import socket
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from gevent import monkey, threadpool

_FRESH_SECONDS = 30

_getaddrinfo = monkey.get_original("socket", "getaddrinfo")


class Host:
    def __init__(self, name: str) -> None:
        self._name = name
        is_gevent = monkey.is_module_patched("threading")
        self._thread = (threadpool.ThreadPoolExecutor if is_gevent else ThreadPoolExecutor)(1)
        self._guard = threading.Lock()
        self._look_up: Future[Any] | None = None
        self._asked_at = 0.0
        self._failed_at: dict[str, float] = {}

    def addresses(self, seconds: float) -> list[str]:
        """The one that failed last comes last. Empty if there is none, or no answer in time."""
        with self._guard:
            look_up = self._look_up
            is_old = time.monotonic() > self._asked_at + _FRESH_SECONDS
            if look_up is None or (look_up.done() and (is_old or not look_up.result())):
                look_up = self._look_up = self._thread.submit(self._resolve)
                self._asked_at = time.monotonic()
        try:
            found = look_up.result(seconds)
        except TimeoutError:
            return []
        self._failed_at = {each: self._failed_at.get(each, 0) for each in found}
        return sorted(found, key=self._failed_at.__getitem__)

    def has_failed_at(self, address: str) -> None:
        self._failed_at[address] = time.monotonic()

    def _resolve(self) -> list[str]:
        try:
            found = _getaddrinfo(self._name, None, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError):
            return []
        return list(dict.fromkeys(address[0] for *_, address in found))
