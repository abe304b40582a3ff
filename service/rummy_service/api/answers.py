"""Turning JSON into a response."""

import zlib
from collections.abc import Iterator, Sequence

import orjson
from flask import Response, request

from rummy_core.moves import Json

_WORTH_COMPRESSING = 600


def answer(
    body: object,
    status: int = 200,
    *,
    seq: int | None = None,
    headers: Sequence[tuple[str, str]] = (),
    content_type: str = "application/json",
) -> Response:
    content = orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE)
    fields = [("Cache-Control", "no-store"), ("Vary", "Accept-Encoding"), *headers]
    if seq is not None:
        fields.append(("ETag", f'"{seq}"'))
    if len(content) >= _WORTH_COMPRESSING and _takes_gzip():
        content = _gzip(content)
        fields.append(("Content-Encoding", "gzip"))
    return Response(content, status, fields, content_type=content_type)


def no_content() -> Response:
    response = Response(status=204, headers={"Cache-Control": "no-store"})
    del response.headers["Content-Type"]
    return response


def event_stream(messages: Iterator[bytes]) -> Response:
    # The second header keeps nginx from holding messages back.
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return Response(messages, content_type="text/event-stream", headers=headers)


def page(items: Sequence[object], cursor: object = None) -> Json:
    return {"items": items, "next": None if cursor is None else str(cursor)}


def _takes_gzip() -> bool:
    accepted = request.environ.get("HTTP_ACCEPT_ENCODING", "").lower()
    return "gzip" in accepted and ("q=" not in accepted or request.accept_encodings["gzip"] > 0)


def _gzip(content: bytes) -> bytes:
    # Setting up zlib's usual tables takes longer than compressing a move's answer does.
    window, memory = (11, 3) if len(content) < 8192 else (15, 8)
    packer = zlib.compressobj(1, zlib.DEFLATED, 16 + window, memory)
    return packer.compress(content) + packer.flush()
