"""A limit on the bytes that one client may have the service keep. Each machine counts its own."""

from collections.abc import Mapping

import orjson
from flask import abort, current_app

from rummy_service.platform.http.clients import counted_against
from rummy_service.platform.http.context import current_service
from rummy_service.platform.http.problems import too_many

COUNTS = "rummy.counts"
"""Where `app.extensions` holds the machine's counts, if there are limits."""


def spend_on_metadata(metadata: Mapping[str, str] | None) -> None:
    if not (metadata and (limits := current_service().settings.limits)):
        return
    counts, size = current_app.extensions[COUNTS], len(orjson.dumps(metadata))
    for whose, who in counted_against().items():
        for rate in getattr(limits.metadata, whose):
            key = ("metadata", whose, who, rate.seconds)
            if counts.add(key, rate.seconds, size) > rate.most:
                abort(too_many(f"bytes of metadata for one {whose}", rate, counts.read(key)[1]))
