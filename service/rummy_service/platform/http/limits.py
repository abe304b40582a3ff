"""Rate limits: one on all API requests, and one more on each costly route."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from flask import Flask, Response

from rummy_service.platform.concurrency.counts import Counter, machine_counts
from rummy_service.platform.http.clients import counted_against, recognise_app
from rummy_service.platform.http.context import is_api_call
from rummy_service.platform.http.open_requests import OpenRequests
from rummy_service.platform.http.open_streams import OpenStreams
from rummy_service.platform.http.quotas import COUNTS, spend
from rummy_service.settings import Allowance, Limits, Settings

View = Callable[..., Any]


def add_limits(app: Flask, settings: Settings, limits: Limits) -> None:
    """Call this once the routes are registered. Each names its limit in `rate_limit`."""
    counts = app.extensions[COUNTS] = machine_counts()
    shared: Counter = counts
    if settings.rate_limit_url:
        # Its libraries are slow to import, and most servers can do without them.
        from rummy_service.platform.concurrency.redis_counts import RedisCounts

        shared = RedisCounts(settings.rate_limit_url, counts)

    @app.before_request
    def refuse_a_flood() -> None:
        """Always counted on this machine, so that a move never waits for Redis."""
        if is_api_call():
            recognise_app(counts, limits.requests.address)
            spend(counts, "requests", limits.requests)

    open_requests, open_streams = OpenRequests(limits.open_requests), OpenStreams(limits)
    for endpoint, view in app.view_functions.items():
        if hasattr(view, "rate_limit"):
            kind = view.rate_limit
            if kind == "streams":
                guarded = open_streams.counted(open_requests.paced(view))
            else:
                guarded = open_requests.queued(view)
            if kind:
                guarded = _limited(guarded, shared, kind, getattr(limits, kind))
            app.view_functions[endpoint] = guarded


def _limited(view: View, counts: Counter, kind: str, allowance: Allowance) -> View:
    @wraps(view)
    def within_limit(**values: str) -> Response:
        what = "sign-ins" if kind == "guests" and "app" in counted_against() else kind
        spend(counts, what, allowance)
        response: Response = view(**values)
        return response

    return within_limit
