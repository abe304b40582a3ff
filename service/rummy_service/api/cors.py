"""Letting any page call the API. Tokens travel in a header and never in a cookie, so this is safe.

It wraps the whole app, so that errors carry the headers too, at a cost that a move can afford.
"""

from collections.abc import Callable, Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

_ALWAYS = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Idempotency-Key, Location, Retry-After, X-Request-ID"),
]
_PREFLIGHT = [
    *_ALWAYS,
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    (
        "Access-Control-Allow-Headers",
        "Authorization, Cache-Control, Content-Type, Idempotency-Key, If-Match, Last-Event-ID, "
        "X-Request-ID",
    ),
    ("Access-Control-Max-Age", "86400"),
]


def with_cors(app: WSGIApplication) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ["PATH_INFO"]
        # Only a page sends `Origin`; others are spared the bytes. But a cache may keep the spec.
        if not (path == "/openapi.json" or ("HTTP_ORIGIN" in environ and path.startswith("/v1/"))):
            return app(environ, start_response)
        if (
            environ["REQUEST_METHOD"] == "OPTIONS"
            and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
        ):
            start_response("204 No Content", list(_PREFLIGHT))
            return []

        def start(
            status: str, headers: list[tuple[str, str]], *rest: Any
        ) -> Callable[[bytes], object]:
            return start_response(status, headers + _ALWAYS, *rest)

        return app(environ, start)

    return serve
