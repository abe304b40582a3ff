"""Giving each request an id, and counting and logging its answer.

This wraps the whole app, because Flask's hooks would cost a move several times as much.
"""

import re
from collections.abc import Callable, Iterable
from random import Random
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from rummy_service.api.answers import PROBLEM_CODE
from rummy_service.ops import logs
from rummy_service.ops.addresses import Addresses
from rummy_service.play.callers import ID
from rummy_service.service import Service

ADDRESS = "rummy.address"
"""Where the WSGI environment holds the client's address."""

_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
_PROBES = frozenset(("/healthz", "/readyz", "/metrics"))
_UNROUTED = "none"
# An id that is taken from a request is logged, so nothing that looks like a token will do.
_REQUEST_ID = re.compile(r"(?!.*rummy_)[\w.:=-]{1,200}", re.ASCII)


def observed(app: WSGIApplication, service: Service) -> WSGIApplication:
    addresses, metrics = Addresses(service.settings.proxies), service.metrics
    logging_all, random = service.settings.log_level == "info", Random()

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _REQUEST_ID.fullmatch(request_id)):
            request_id = f"{random.getrandbits(80):020x}"
        logs.request_id.set(request_id)
        environ[ADDRESS] = address = addresses.of(environ)

        def start(
            status_line: str, headers: list[tuple[str, str]], *rest: Any
        ) -> Callable[[bytes], object]:
            seconds, status = perf_counter() - began, int(status_line[:3])
            method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _METHODS else "OTHER"
            # The route's pattern stands in for the path, in which a client may have put anything.
            request = environ.get("werkzeug.request")
            route = request.url_rule.rule if request and request.url_rule else _UNROUTED
            metrics.count_request(method, route, status, seconds)
            if status >= 500 or (logging_all and route not in _PROBES):
                facts = {
                    "request_id": request_id,
                    "method": method,
                    "route": route,
                    "match_id": _match_id(request),
                    "status": status,
                    "code": environ.get(PROBLEM_CODE),
                    "ms": int(seconds * 10_000) / 10,
                    "address": address,
                }
                logs.journal.add("error" if status >= 500 else "info", "request", facts)
            return start_response(status_line, [*headers, ("X-Request-ID", request_id)], *rest)

        return app(environ, start)

    return serve


def _match_id(request: Any) -> str | None:
    given = request.view_args.get("match_id", "").lower() if request and request.view_args else ""
    return given if ID.fullmatch(given) else None
