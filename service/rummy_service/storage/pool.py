"""Connections, lent in order of arrival.

Under gevent, an ordinary pool lets a busy keep-alive client take back the connection that it has
just returned, again and again, while others starve. Here a returned turn goes to whoever has
waited longest. Connections are made on demand, so an outage fails at once and heals at once.
"""

import threading
from collections import deque
from collections.abc import Callable
from typing import Generic, Protocol, TypeVar

from rummy_service.storage.database import Unavailable


class Closable(Protocol):
    def close(self) -> None: ...


C = TypeVar("C", bound=Closable)


class Pool(Generic[C]):
    def __init__(self, connect: Callable[[], C], size: int, patience: float) -> None:
        self._connect = connect
        self.size = size
        self._patience = patience
        self._guard = threading.Lock()
        self._idle: list[C] = []
        self._queue: deque[threading.Event] = deque()
        self.in_use = 0

    def take(self) -> C:
        self._wait_for_turn()
        try:
            return self._idle.pop()
        except IndexError:
            pass
        try:
            return self._connect()
        except BaseException:
            self._pass_turn()
            raise

    def give_back(self, connection: C, *, broken: bool = False) -> None:
        if broken:
            # What broke one connection has most likely broken the idle ones too.
            connection.close()
            self.close()
        else:
            self._idle.append(connection)
        self._pass_turn()

    def close(self) -> None:
        while True:
            try:
                connection = self._idle.pop()
            except IndexError:
                return
            connection.close()

    def _wait_for_turn(self) -> None:
        with self._guard:
            if self.in_use < self.size:
                self.in_use += 1
                return
            turn = threading.Event()
            self._queue.append(turn)
        try:
            if not turn.wait(self._patience):
                raise Unavailable(f"no connection came free in {self._patience:g} s")
        except BaseException:
            with self._guard:
                if not turn.is_set():
                    self._queue.remove(turn)
                    raise
            self._pass_turn()
            raise

    def _pass_turn(self) -> None:
        with self._guard:
            if self._queue:
                self._queue.popleft().set()
            else:
                self.in_use -= 1
