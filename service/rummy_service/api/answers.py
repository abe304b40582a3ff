"""Turning JSON into a reply."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from werkzeug.http import parse_accept_header
from werkzeug.wsgi import ClosingIterator

from rummy_core.moves import Json

PROBLEM_CODE = "rummy.problem"
"""Where the WSGI environment holds the code of a refusal, for the log."""

_STATUS_LINES = {status.value: f"{status.value} {status.phrase}" for status in HTTPStatus}
_NO_STORE = ("Cache-Control", "no-store")
_WORTH_COMPRESSING = 600


@dataclass(slots=True)
class Reply:
    """A WSGI app that sends one answer. Flask's `Response` would check and copy every header."""

    status: int
    headers: list[tuple[str, str]]
    body: bytes | Iterable[bytes]
    problem_code: str | None = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        body, headers = self.body, self.headers
        if isinstance(body, bytes):
            if len(body) >= _WORTH_COMPRESSING and _takes_gzip(environ):
                body, headers = _gzip(body), [*headers, ("Content-Encoding", "gzip")]
            body, headers = [body], [*headers, ("Content-Length", str(len(body)))]
        environ[PROBLEM_CODE] = self.problem_code
        start_response(_STATUS_LINES[self.status], headers)
        if environ["REQUEST_METHOD"] == "HEAD":
            return ClosingIterator((), getattr(body, "close", None))
        return body


def answer(
    body: object,
    status: int = 200,
    *,
    seq: int | None = None,
    headers: Sequence[tuple[str, str]] = (),
    content_type: str = "application/json",
) -> Reply:
    fields = [("Content-Type", content_type), _NO_STORE, ("Vary", "Accept-Encoding"), *headers]
    if seq is not None:
        fields.append(("ETag", f'"{seq}"'))
    return Reply(status, fields, orjson.dumps(body, option=orjson.OPT_APPEND_NEWLINE))


def no_content(*headers: tuple[str, str]) -> Reply:
    return Reply(204, [_NO_STORE, *headers], ())


def event_stream(messages: Iterator[bytes]) -> Reply:
    # The last header keeps nginx from holding messages back.
    headers = [("Content-Type", "text/event-stream"), _NO_STORE, ("X-Accel-Buffering", "no")]
    return Reply(200, headers, messages)


def page(items: Sequence[object], cursor: object = None) -> Json:
    return {"items": items, "next": None if cursor is None else str(cursor)}


def _takes_gzip(environ: WSGIEnvironment) -> bool:
    accepted = environ.get("HTTP_ACCEPT_ENCODING", "").lower()
    return "gzip" in accepted and (
        "q=" not in accepted or parse_accept_header(accepted).quality("gzip") > 0
    )


def _gzip(content: bytes) -> bytes:
    # Setting up zlib's usual tables takes longer than compressing a move's answer does.
    window, memory = (12, 5) if len(content) < 8192 else (15, 8)
    packer = zlib.compressobj(1, zlib.DEFLATED, 16 + window, memory)
    return packer.compress(content) + packer.flush()
