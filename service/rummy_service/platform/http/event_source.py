"""A browser's `EventSource` stops for good at any status but 200, and retries a 200 that ends."""

from flask import Response, request

from rummy_service.platform.http.responses import EVENT_STREAM, event_stream


def wants_stream() -> bool:
    """Of the two kinds of answer, the one of higher quality; if level, the one named first."""
    named = [
        (kind.partition(";")[0].lower(), quality) for kind, quality in request.accept_mimetypes
    ]
    offered = [pair for pair in named if pair[0] in ("application/json", EVENT_STREAM) and pair[1]]
    return max(offered, key=lambda pair: pair[1], default=("", 0))[0] == EVENT_STREAM


def keep_retrying(response: Response) -> Response:
    """An `after_request` hook: a refusal that will pass becomes a stream of one `problem`.

    `EventSource` cannot send a token, so a client that does keeps the status, which it can read.
    """
    if response.status_code not in (429, 503) or not _is_event_source():
        return response
    wait_ms = 1000 * response.headers.get("Retry-After", 1, type=int)
    message = b"retry: %d\nevent: problem\ndata: %b\n" % (wait_ms, response.get_data().strip())
    # By the HTML standard, a message with no id would make it forget where to resume.
    last = request.headers.get("Last-Event-ID", "")
    if last.isascii() and last.isdecimal():
        message += b"id: %b\n" % last.encode()
    response.status_code = 200
    response.headers.update(event_stream(iter(())).headers)
    response.set_data(message + b"\n")
    return response


def _is_event_source() -> bool:
    return (
        request.path.endswith("/events")
        and "Authorization" not in request.headers
        and wants_stream()
    )
