"""Flask-Limiter on the costly routes: guests, matches, analysis and streams."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask, request
from flask_limiter import Limiter, RateLimitExceeded
from limits.storage import Storage

from rummy_service.api.answers import Reply
from rummy_service.environment import Rate
from rummy_service.ops.counts import machine_counts
from rummy_service.ops.gate import token_of, too_many
from rummy_service.ops.open_streams import OpenStreams
from rummy_service.ops.requests import ADDRESS
from rummy_service.play.callers import hash_token
from rummy_service.settings import Limits, Settings

_STREAMS = ("events.list_events", "players.follow_my_matches")
_ENDPOINTS = {
    "guests": ("players.create_player",),
    "matches": ("matches.create_match", "matches.rematch"),
    "analysis": (
        "analysis.analyse_gin_hand",
        "analysis.analyse_gin_showdown",
        "analysis.analyse_rummy_meld",
        "analysis.analyse_rummy_hand",
        "audit.audit_match",
    ),
    "streams": _STREAMS,
}
_STORE_TIMEOUTS: dict[str, Any] = {"socket_timeout": 0.25, "socket_connect_timeout": 0.25}


class MachineStorage(Storage):
    """The library's own memory is one worker's alone, and it scans every key as it counts."""

    STORAGE_SCHEME = ["machine"]  # noqa: RUF012

    def __init__(self, uri: str | None = None, **options: Any) -> None:
        super().__init__(uri)
        self._counts = machine_counts()

    @property
    def base_exceptions(self) -> type[Exception]:
        return ValueError

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        return self._counts.add(key, expiry, amount)

    def get(self, key: str) -> int:
        return self._counts.read(key)[0]

    def get_expiry(self, key: str) -> float:
        return time.time() + self._counts.read(key)[1]

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        raise NotImplementedError("The table keeps no keys by which to find its own counts.")

    def clear(self, key: str) -> None:
        self._counts.forget(key)


def add_limits(app: Flask, settings: Settings, limits: Limits) -> None:
    limiter = Limiter(
        _address,
        # It hooks into every request of the app that it is given, so it is given a spare one.
        app=Flask(__name__),
        storage_uri=settings.rate_limit_url or "machine://",
        storage_options=dict(_STORE_TIMEOUTS),
        in_memory_fallback_enabled=bool(settings.rate_limit_url),
        key_prefix="rummy",
    )
    app.extensions["limiter"] = {limiter}
    views = app.view_functions
    open_streams = OpenStreams(limits.open_streams_token, limits.open_streams_address)
    for endpoint in _STREAMS:
        views[endpoint] = open_streams.counted(views[endpoint])
    for kind, endpoints in _ENDPOINTS.items():
        allowance = getattr(limits, kind)
        for whose, key_func, rates in (
            ("token", _token, allowance.token),
            ("address", _address, allowance.address),
        ):
            for rate in rates:
                limit = _limit(limiter, f"{kind} for one {whose}", key_func, rate)
                views.update({endpoint: limit(views[endpoint]) for endpoint in endpoints})
    app.register_error_handler(RateLimitExceeded, partial(_exceeded, limiter))


def _limit(limiter: Limiter, what: str, key_func: Callable[[], str], rate: Rate) -> Any:
    return limiter.shared_limit(
        f"{rate.most}/{rate.unit}",
        scope=what,
        key_func=key_func,
        exempt_when=lambda: not key_func(),
        error_message=str(rate),
    )


def _address() -> str:
    address: str = request.environ[ADDRESS]
    return address


def _token() -> str:
    """Part of a hash, since the key may be stored on another machine."""
    token = token_of(request.environ)
    return token and hash_token(token)[:12].hex()


def _exceeded(limiter: Limiter, error: RateLimitExceeded) -> Reply:
    breached = limiter.current_limit
    seconds = breached.window[0] - time.time() if breached else 1
    return too_many(str(error.limit.scope), error.description, seconds)
