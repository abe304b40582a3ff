"""Building responses.

A route's schema describes its answer but does not dump it, which would cost more CPU than the rules
do. Tests hold every real answer to the spec.
"""

from collections.abc import Iterator, Mapping, Sequence

import orjson
from flask import Response

from rummy_core.moves import Json

EVENT_STREAM = "text/event-stream"
_NO_STORE = {"Cache-Control": "no-store"}


def json_response(
    body: object,
    status: int = 200,
    *,
    seq: int | None = None,
    headers: Mapping[str, str] | None = None,
    content_type: str = "application/json",
) -> Response:
    fields = {**_NO_STORE, **(headers or {})}
    if seq is not None:
        fields["ETag"] = f'"{seq}"'
    content = orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE)
    return Response(content, status, fields, content_type=content_type)


def json_stream(parts: Iterator[bytes]) -> Response:
    return Response(parts, headers=_NO_STORE, content_type="application/json")


def no_content() -> Response:
    response = Response(status=204, headers=_NO_STORE)
    del response.content_type
    return response


def event_stream(messages: Iterator[bytes]) -> Response:
    # The last header keeps nginx from holding messages back.
    headers = _NO_STORE | {"X-Accel-Buffering": "no"}
    return Response(messages, headers=headers, content_type=EVENT_STREAM)


def page(items: Sequence[object], cursor: object = None) -> Json:
    return {"items": items, "next": None if cursor is None else str(cursor)}
