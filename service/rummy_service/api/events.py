"""Following a match's log as it grows."""

import re

from flask import request

from rummy_core.moves import Json
from rummy_service.api.answers import Reply, answer, event_stream, no_content, page
from rummy_service.api.asking import current_service, reader
from rummy_service.api.bodies import InvalidFields
from rummy_service.api.resource import Resource, header
from rummy_service.api.schemas.events import EventPage, EventsQuery
from rummy_service.live import streams
from rummy_service.play.table import read_table

blueprint = Resource("events", "A match's log as it grows. It holds no hidden card.")

_STREAM = "text/event-stream"
_EVENT_ID = "^[0-9]{0,9}$"


@blueprint.operation(
    "GET /matches/<match_id>/events",
    "listEvents",
    token="optional",
    query=EventsQuery,
    headers=[
        header("Last-Event-ID", "Where a stream resumes; it overrides `after`.", pattern=_EVENT_ID)
    ],
    answers=EventPage,
    responses={
        200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}},
        204: {"description": "A stream was resumed after `match_ended`."},
    },
)
def list_events(match_id: str, query: Json) -> Reply:
    """Read, wait for or stream a match's events

    With `Accept: text/event-stream` the answer is a stream. Each event is an unnamed message whose
    `id` is its `seq`, a message named `heartbeat` carries the latest `seq`, and the stream closes
    after `match_ended`. A browser's `EventSource` cannot send a token, so give it `watch`.
    """
    service, limit = current_service(), query["limit"]
    after = _start(query)
    match = read_table(service.db, reader(query), match_id).match
    if wants_stream():
        if match.reason and after >= match.seq:
            return no_content()
        return event_stream(streams.match_stream(service, match_id, after, match.seq))
    seconds = 0 if match.reason else query["wait"]
    events = streams.poll(service, match_id, after, limit + 1, seconds)
    return answer(page(events[:limit], events[limit - 1]["seq"] if len(events) > limit else None))


def wants_stream() -> bool:
    """Of the two kinds of answer, the one of higher quality; if level, the one named first."""
    named = [
        (kind.partition(";")[0].lower(), quality) for kind, quality in request.accept_mimetypes
    ]
    offered = [pair for pair in named if pair[0] in ("application/json", _STREAM) and pair[1]]
    return max(offered, key=lambda pair: pair[1], default=("", 0))[0] == _STREAM


def _start(query: Json) -> int:
    last = request.headers.get("Last-Event-ID", "").strip()
    if not re.fullmatch(_EVENT_ID, last):
        raise InvalidFields([("Last-Event-ID", "Must be the `id` of a message of this stream.")])
    return int(last) if last else max(query["after"], int(query.get("cursor", 0)))
