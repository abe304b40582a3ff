"""Whom a request counts against: an app, or else both its token and its address."""

from flask import g

from rummy_core.refusals import Refusal
from rummy_service.platform.concurrency.counts import Counts
from rummy_service.platform.environment import Rate
from rummy_service.platform.http.access_log import client_address
from rummy_service.platform.http.context import authenticate, presented_token
from rummy_service.platform.identity import looks_like_app_token, require_app


def counted_against() -> dict[str, str]:
    """The token comes first, so that a runaway client does not use up its neighbours' share."""
    if "counted_app" in g:
        return {"app": g.counted_app}
    token = presented_token()
    return {"token": token, "address": client_address()} if token else {"address": client_address()}


def recognise_app(counts: Counts, per_address: tuple[Rate, ...]) -> None:
    """Only a token that works frees its caller from the address's limits.

    Checking one costs a query, so an address that has sent too many bad ones gets no more checks.
    """
    if not looks_like_app_token(presented_token()):
        return
    failures = {rate: ("bad app token", client_address(), rate.seconds) for rate in per_address}
    if any(counts.read(key)[0] >= rate.most for rate, key in failures.items()):
        return
    try:
        g.counted_app = require_app(authenticate()).id
    except Refusal:
        for rate, key in failures.items():
            counts.add(key, rate.seconds)
