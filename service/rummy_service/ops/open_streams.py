"""How many streams and long polls one client may hold open at once.

Each worker counts its own, since its connections are what this protects, and the count of a worker
that is killed must die with it.
"""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import request
from werkzeug.wsgi import ClosingIterator

from rummy_service.api.answers import Reply
from rummy_service.ops.gate import token_of, too_many
from rummy_service.ops.requests import ADDRESS

_RETRY_SECONDS = 5

Holder = tuple[str, str]


class OpenStreams:
    def __init__(self, for_a_token: int, for_an_address: int) -> None:
        self._most = {"token": for_a_token, "address": for_an_address}
        self._open: Counter[Holder] = Counter()

    def counted(self, view: Callable[..., Any]) -> Callable[..., Reply]:
        @wraps(view)
        def counting(**values: Any) -> Reply:
            environ = request.environ
            holders = [("token", token_of(environ)), ("address", environ[ADDRESS])]
            holders = [(whose, who) for whose, who in holders if who]
            for whose, who in holders:
                if self._open[whose, who] >= self._most[whose]:
                    what = f"open streams and long polls for one {whose}"
                    return too_many(what, self._most[whose], _RETRY_SECONDS)
            self._open.update(holders)
            try:
                reply: Reply = view(**values)
            except BaseException:
                self._release(holders)
                raise
            if isinstance(reply.body, bytes):
                self._release(holders)
            else:
                reply.body = ClosingIterator(reply.body, lambda: self._release(holders))
            return reply

        return counting

    def _release(self, holders: list[Holder]) -> None:
        for holder in holders:
            self._open[holder] -= 1
            if not self._open[holder]:
                del self._open[holder]
