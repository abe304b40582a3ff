"""Rate limits: Flask-Limiter on the costly routes, and a plain count of all API requests."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from flask import Flask, Response, request
from flask_limiter import Limiter, RateLimitExceeded
from limits.storage import Storage

from rummy_service.platform.concurrency.counts import machine_counts
from rummy_service.platform.environment import Rate
from rummy_service.platform.http.access_log import client_address
from rummy_service.platform.http.clients import counted_against, recognise_app
from rummy_service.platform.http.context import is_api_call
from rummy_service.platform.http.open_requests import OpenRequests
from rummy_service.platform.http.open_streams import OpenStreams
from rummy_service.platform.http.problems import too_many
from rummy_service.platform.http.quotas import COUNTS
from rummy_service.platform.identity import hash_token
from rummy_service.settings import Allowance, Limits, Settings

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
    """Call this once the routes are registered. Each names its limit in `rate_limit`."""
    _limit_all_requests(app, limits.requests)
    views = app.view_functions
    kinds = {name: kind for name in views if (kind := getattr(views[name], "rate_limit", None))}
    open_requests = OpenRequests(limits.open_requests)
    for endpoint, view in views.items():
        if hasattr(view, "rate_limit"):
            waits = view.rate_limit == "streams"
            views[endpoint] = (open_requests.paced if waits else open_requests.queued)(view)
    limiter = Limiter(
        client_address,
        app=app,
        storage_uri=settings.rate_limit_url or "machine://",
        storage_options=dict(_STORE_TIMEOUTS),
        in_memory_fallback_enabled=bool(settings.rate_limit_url),
        key_prefix="rummy",
    )
    limiter.request_filter(lambda: request.endpoint not in kinds)
    open_streams = OpenStreams(limits)
    for endpoint, kind in kinds.items():
        if kind == "streams":
            views[endpoint] = open_streams.counted(views[endpoint])
        allowance = getattr(limits, kind)
        for whose in ("token", "address", "app"):
            what = "sign-ins" if (kind, whose) == ("guests", "app") else kind
            for rate in getattr(allowance, whose):
                limit = _limit(limiter, f"{what} for one {whose}", partial(_key, whose), rate)
                views[endpoint] = limit(views[endpoint])
    app.register_error_handler(RateLimitExceeded, partial(_exceeded, limiter))


def _limit_all_requests(app: Flask, allowance: Allowance) -> None:
    """Always counted on this machine, so that a move never waits for Redis."""
    counts = app.extensions[COUNTS] = machine_counts()

    @app.before_request
    def refuse_a_flood() -> Response | None:
        if not is_api_call():
            return None
        recognise_app(counts, allowance.address)
        for whose, who in counted_against().items():
            for rate in getattr(allowance, whose):
                key = (whose, who, rate.seconds)
                if counts.add(key, rate.seconds) > rate.most:
                    return too_many(f"requests for one {whose}", rate, counts.read(key)[1])
        return None


def _limit(limiter: Limiter, what: str, key_func: Callable[[], str], rate: Rate) -> Any:
    return limiter.shared_limit(
        f"{rate.most}/{rate.unit}",
        scope=what,
        key_func=key_func,
        exempt_when=lambda: not key_func(),
        error_message=str(rate),
    )


def _key(whose: str) -> str:
    """Of a token, part of a hash, since the key may be stored on another machine."""
    who = counted_against().get(whose, "")
    return hash_token(who)[:12].hex() if who and whose == "token" else who


def _exceeded(limiter: Limiter, error: RateLimitExceeded) -> Response:
    breached = limiter.current_limit
    seconds = breached.window[0] - time.time() if breached else 1
    return too_many(str(error.limit.scope), error.description, seconds)
