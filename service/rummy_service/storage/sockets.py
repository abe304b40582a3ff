"""Waiting on a connection's socket: as one greenlet of a worker, or as a whole thread."""

import select

import gevent
from gevent import monkey

_READ, _WRITE = 1, 2


class Socket:
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor

    def wait(self, seconds: float, *, writing: bool = False) -> None:
        """Until the socket is ready, or `TimeoutError`."""
        poll = select.poll()
        poll.register(self._descriptor, select.POLLOUT if writing else select.POLLIN)
        if not poll.poll(seconds * 1000):
            raise TimeoutError

    def close(self) -> None:
        pass


class _Cooperative(Socket):
    """It keeps its watchers, since each new one costs two system calls."""

    def __init__(self, descriptor: int) -> None:
        self._hub = hub = gevent.get_hub()
        # Of higher priority, so that requests under way go on before new ones begin.
        self._reading = hub.loop.io(descriptor, _READ, priority=1)
        self._writing = hub.loop.io(descriptor, _WRITE)

    def wait(self, seconds: float, *, writing: bool = False) -> None:
        # Of lower priority, so that an answer which has come wins over a timer that is also due.
        timer = self._hub.loop.timer(seconds, priority=-1)
        timer.start(gevent.getcurrent().throw, TimeoutError, update=True)
        try:
            self._hub.wait(self._writing if writing else self._reading)
        finally:
            timer.close()

    def close(self) -> None:
        self._reading.close()
        self._writing.close()


def socket_of(descriptor: int) -> Socket:
    return _Cooperative(descriptor) if monkey.is_module_patched("socket") else Socket(descriptor)
