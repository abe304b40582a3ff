"""How many of one client's requests a worker handles at once. The rest wait in that client's queue.

A rate alone lets a minute's allowance arrive in one instant, ahead of everybody else's work.
"""

from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, wraps
from typing import Any
from weakref import WeakValueDictionary

from flask import Response

from rummy_service.platform.concurrency.fairness import FairSemaphore
from rummy_service.platform.concurrency.pacing import Throttle
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.http.access_log import client_address
from rummy_service.platform.http.context import presented_token
from rummy_service.platform.http.problems import too_many

View = Callable[..., Any]

_WAIT_SECONDS = 10
_MOST_WAITING = 200
_UNPACED = 2
"""A client with more requests under way than this is paced like any long work."""


class _Client:
    def __init__(self, most: int) -> None:
        self._queue = FairSemaphore(most, _WAIT_SECONDS)
        self._under_way = 0

    @cached_property
    def _throttle(self) -> Throttle:
        return Throttle()

    def take_place(self, held: ExitStack) -> bool:
        if len(self._queue.waiters) >= _MOST_WAITING:
            return False
        try:
            held.enter_context(self._queue)
        except Unavailable:
            return False
        # The client must be remembered for as long as it holds a place.
        held.callback(lambda: self)
        return True

    def serve(self, view: View, values: dict[str, str]) -> Response:
        self._under_way += 1
        try:
            if self._under_way > _UNPACED:
                self._throttle.wait()
            response: Response = view(**values)
            return response
        finally:
            self._under_way -= 1


class OpenRequests:
    def __init__(self, most: int) -> None:
        self._most = most
        self._clients: WeakValueDictionary[tuple[str, str], _Client] = WeakValueDictionary()

    def queued(self, view: View) -> View:
        @wraps(view)
        def in_turn(**values: str) -> Response:
            whose, client = self._caller()
            with ExitStack() as held:
                if not client.take_place(held):
                    return too_many(f"open requests for one {whose}", self._most, 1)
                response = client.serve(view, values)
                if response.is_streamed:
                    response.call_on_close(held.pop_all().close)
                return response

        return in_turn

    def paced(self, view: View) -> View:
        """For a view that waits by design, and so takes no place."""

        @wraps(view)
        def in_turn(**values: str) -> Response:
            return self._caller()[1].serve(view, values)

        return in_turn

    def _caller(self) -> tuple[str, _Client]:
        token = presented_token()
        key = ("token", token) if token else ("address", client_address())
        return key[0], self._clients.setdefault(key, _Client(self._most))
