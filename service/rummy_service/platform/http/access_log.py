"""Giving each request an id, and counting and logging its response."""

import random
import re
from time import perf_counter
from typing import NamedTuple

from flask import Flask, Request, Response, g, request

from rummy_service.platform.http.addresses import Addresses
from rummy_service.platform.identity import ID
from rummy_service.platform.telemetry import logs
from rummy_service.service import Service

_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))
_PROBES = frozenset(("/healthz", "/readyz", "/metrics"))
_UNROUTED = "none"
# An id that is taken from a request is logged, so nothing that looks like a token will do.
_REQUEST_ID = re.compile(r"(?!.*rummy_)[\w.:=-]{1,200}", re.ASCII)


class Arrival(NamedTuple):
    began: float
    request_id: str
    address: str


def client_address() -> str:
    arrival: Arrival = g.arrival
    return arrival.address


def add_access_log(app: Flask, service: Service) -> None:
    """Call this before any other hook is added, so that it sees what they answer too."""
    addresses, log_all = Addresses(service.settings.proxies), service.settings.log_level == "info"

    @app.before_request
    def note_arrival() -> None:
        environ = request.environ
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if not (request_id and _REQUEST_ID.fullmatch(request_id)):
            request_id = f"{random.getrandbits(80):020x}"
        logs.request_id.set(request_id)
        g.arrival = Arrival(perf_counter(), request_id, addresses.of(environ))

    @app.after_request
    def record(response: Response) -> Response:
        if "arrival" not in g:
            note_arrival()
        began, request_id, address = g.arrival
        seconds, status, rule = perf_counter() - began, response.status_code, request.url_rule
        method = request.method if request.method in _METHODS else "OTHER"
        # The route's pattern stands in for the path, in which a client may have put anything.
        route = rule.rule if rule else _UNROUTED
        service.metrics.count_request(method, route, status, seconds)
        if status >= 500 or (log_all and route not in _PROBES):
            fields = {
                "request_id": request_id,
                "method": method,
                "route": route,
                "match_id": _match_id(request),
                "app_id": principal.app_id if (principal := g.get("principal")) else None,
                "status": status,
                "code": g.get("problem_code"),
                "ms": int(seconds * 10_000) / 10,
                "address": address,
            }
            logs.buffer.add("error" if status >= 500 else "info", "request", fields)
        response.headers.add("X-Request-ID", request_id)
        return response


def _match_id(request: Request) -> str | None:
    given = (request.view_args or {}).get("match_id", "").lower()
    return given if ID.fullmatch(given) else None
