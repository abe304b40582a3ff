"""Counting what a client spends of an allowance, and refusing what goes beyond it."""

from collections.abc import Mapping

import orjson
from flask import abort, current_app

from rummy_service.platform.concurrency.counts import Counter
from rummy_service.platform.http.clients import counted_against
from rummy_service.platform.http.context import current_service
from rummy_service.platform.http.problems import too_many
from rummy_service.settings import Allowance

COUNTS = "rummy.counts"
"""Where `app.extensions` holds the machine's counts, if there are limits."""


def spend(counts: Counter, what: str, allowance: Allowance, amount: int = 1) -> None:
    for whose, who in counted_against().items():
        for rate in getattr(allowance, whose):
            key = (what, whose, who, rate.seconds)
            if counts.add(key, rate.seconds, amount) > rate.most:
                abort(too_many(f"{what} for one {whose}", rate, counts.read(key)[1]))


def spend_on_metadata(metadata: Mapping[str, str] | None) -> None:
    """Limits the bytes that one client may have the service keep. Each machine counts its own."""
    if metadata and (limits := current_service().settings.limits):
        size = len(orjson.dumps(metadata))
        spend(current_app.extensions[COUNTS], "bytes of metadata", limits.metadata, size)
