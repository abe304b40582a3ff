"""How many streams and long polls one client may hold open at once.

Each worker counts its own, since its connections are what this protects, and the count of a worker
that is killed must die with it.
"""

from collections import Counter
from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Response

from rummy_service.platform.http.clients import counted_against
from rummy_service.platform.http.problems import too_many
from rummy_service.settings import Limits

_RETRY_SECONDS = 5

Holder = tuple[str, str]


class OpenStreams:
    def __init__(self, limits: Limits) -> None:
        self._most = {
            "token": limits.open_streams_token,
            "address": limits.open_streams_address,
            "app": limits.open_streams_app,
        }
        self._open: Counter[Holder] = Counter()

    def counted(self, view: Callable[..., Any]) -> Callable[..., Response]:
        @wraps(view)
        def counting(**values: Any) -> Response:
            holders = list(counted_against().items())
            for whose, who in holders:
                if self._open[whose, who] >= self._most[whose]:
                    what = f"open streams and long polls for one {whose}"
                    return too_many(what, self._most[whose], _RETRY_SECONDS)
            self._open.update(holders)
            try:
                response: Response = view(**values)
            except BaseException:
                self._release(holders)
                raise
            if response.is_streamed:
                response.call_on_close(lambda: self._release(holders))
            else:
                self._release(holders)
            return response

        return counting

    def _release(self, holders: list[Holder]) -> None:
        for holder in holders:
            self._open[holder] -= 1
            if not self._open[holder]:
                del self._open[holder]
