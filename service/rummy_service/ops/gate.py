"""The two checks that every API request passes, at a cost that a move does not notice."""

from collections.abc import Iterable
from math import ceil
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

import orjson
from flask import Response

from rummy_core.refusals import Rule
from rummy_service.api.problems import CONTENT_TYPE
from rummy_service.ops.counts import machine_counts
from rummy_service.ops.requests import ADDRESS
from rummy_service.refusals import RATE_LIMITED, UNAVAILABLE, problem_json, status_of
from rummy_service.service import Service


def gated(app: WSGIApplication, service: Service) -> WSGIApplication:
    limits, counts = service.settings.limits, machine_counts()

    def flooding(environ: WSGIEnvironment) -> Response | None:
        assert limits
        # The token comes first, so that a runaway client does not use up its neighbours' share.
        for whose, who, rates in (
            ("token", token_of(environ), limits.requests.token),
            ("address", environ[ADDRESS], limits.requests.address),
        ):
            for rate in rates if who else ():
                key = (whose, who, rate.seconds)
                if counts.add(key, rate.seconds) > rate.most:
                    return too_many(environ, f"requests for one {whose}", rate, counts.read(key)[1])
        return None

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ.get("PATH_INFO", "").startswith("/v1/"):
            if service.unfit:
                return _refusal(environ, UNAVAILABLE, service.unfit, 1)(environ, start_response)
            if limits and (refusal := flooding(environ)):
                return refusal(environ, start_response)
        return app(environ, start_response)

    return serve


def token_of(environ: WSGIEnvironment) -> str:
    """As presented, valid or not, however its header is spelt. Empty if there is none."""
    words = environ.get("HTTP_AUTHORIZATION", "").split()
    return words[-1] if words else ""


def too_many(environ: WSGIEnvironment, what: str, limit: object, seconds: float) -> Response:
    wait = max(ceil(seconds), 1)
    detail = f"The limit on {what} is {limit}. Try again in {wait} s."
    return _refusal(environ, RATE_LIMITED, detail, wait)


def _refusal(environ: WSGIEnvironment, rule: Rule, detail: str, wait: int) -> Response:
    """As `api.problems.problem`, which needs Flask's context."""
    environ["rummy.problem"] = rule.code
    body = orjson.dumps(problem_json(rule, detail), option=orjson.OPT_APPEND_NEWLINE)
    headers = {"Cache-Control": "no-store", "Retry-After": str(wait)}
    return Response(body, status_of(rule), headers, content_type=CONTENT_TYPE)
