"""The two checks that every API request passes, at a cost that a move does not notice."""

from collections.abc import Iterable
from math import ceil
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from rummy_service.api.answers import Reply
from rummy_service.api.problems import try_again
from rummy_service.ops.counts import machine_counts
from rummy_service.ops.requests import ADDRESS
from rummy_service.refusals import RATE_LIMITED, UNAVAILABLE
from rummy_service.service import Service


def gated(app: WSGIApplication, service: Service) -> WSGIApplication:
    limits, counts = service.settings.limits, machine_counts()

    def flooding(environ: WSGIEnvironment) -> Reply | None:
        assert limits
        # The token comes first, so that a runaway client does not use up its neighbours' share.
        for whose, who, rates in (
            ("token", token_of(environ), limits.requests.token),
            ("address", environ[ADDRESS], limits.requests.address),
        ):
            for rate in rates if who else ():
                key = (whose, who, rate.seconds)
                if counts.add(key, rate.seconds) > rate.most:
                    return too_many(f"requests for one {whose}", rate, counts.read(key)[1])
        return None

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if environ["PATH_INFO"].startswith("/v1/"):
            if service.unfit:
                return try_again(UNAVAILABLE, service.unfit)(environ, start_response)
            if limits and (refusal := flooding(environ)):
                return refusal(environ, start_response)
        return app(environ, start_response)

    return serve


def token_of(environ: WSGIEnvironment) -> str:
    """As presented, valid or not, however its header is spelt. Empty if there is none."""
    words = environ.get("HTTP_AUTHORIZATION", "").split()
    return words[-1] if words else ""


def too_many(what: str, limit: object, seconds: float) -> Reply:
    wait = max(ceil(seconds), 1)
    detail = f"The limit on {what} is {limit}. Try again in {wait} s."
    return try_again(RATE_LIMITED, detail, wait)
