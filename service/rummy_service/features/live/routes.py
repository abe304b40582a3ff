"""Following a match's log as it grows, or all of a player's matches at once."""

import math
import re

from flask import Response, abort, request

from rummy_core.messages import Template
from rummy_core.moves import Json
from rummy_core.refusals import ALREADY_RESIGNED, MATCH_OVER
from rummy_service.features.live import emotes, streams
from rummy_service.features.live.schemas import (
    EventPage,
    EventsQuery,
    NewEmote,
    NudgesQuery,
    SentEmote,
)
from rummy_service.matches import hands
from rummy_service.matches.api.paths import MATCH_PATHS
from rummy_service.matches.api.views import hand_view, match_view
from rummy_service.matches.errors import NOT_SEATED
from rummy_service.matches.loaded import LoadedMatch
from rummy_service.matches.permissions import Permission
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.http.blueprint import ApiBlueprint, header, stream_of
from rummy_service.platform.http.context import (
    credentials,
    current_player,
    current_principal,
    current_service,
)
from rummy_service.platform.http.event_source import wants_stream
from rummy_service.platform.http.parser import InvalidFields
from rummy_service.platform.http.problems import too_many
from rummy_service.platform.http.responses import event_stream, json_response, no_content, page

blueprint = ApiBlueprint(
    "events", "A match's log as it grows. It holds no hidden card.", paths=MATCH_PATHS
)
nudges_blueprint = ApiBlueprint("nudges", tag="players")

_EVENT_ID = "^[0-9]{0,9}$"
_MOST_VIEWS = 100

_STREAM_VIEW = Template("field.stream_view", "A stream carries no views; use a long poll.")
_BAD_EVENT_ID = Template("field.bad_event_id", "Must be the `id` of a message of this stream.")


@blueprint.operation(
    "GET /matches/<match_id>/events",
    "listEvents",
    token="optional",
    query=EventsQuery,
    headers=[
        header("Last-Event-ID", "Where a stream resumes; it overrides `after`.", pattern=_EVENT_ID)
    ],
    response=EventPage,
    rate_limit="streams",
    responses={
        200: stream_of("Event"),
        204: {"description": "A stream was resumed after `match_ended`."},
    },
)
def list_events(match_id: str, query: Json) -> Response:
    """Read, wait for or stream a match's events

    With `Accept: text/event-stream` the answer is a stream. Each event is an unnamed message whose
    `id` is its `seq`, a message named `heartbeat` carries the latest `seq`, and the stream closes
    after `match_ended`. A browser's `EventSource` cannot send a token, so give it `watch`.
    It would not retry a 429 or 503, so a stream that is asked for with no token gets those as a
    200 with one message named `problem`. A stream or a wait ends when its token stops working.

    With `view`, the answer also has the `match` and its latest `hand` as they are now.

    With `emotes`, a stream also has messages named `emote`, each a `SentEmote`. For two minutes
    after the match's end, a wait or a resumed stream then stays open for them.
    """
    service, caller = current_service(), current_principal()
    limit = min(query["limit"], _MOST_VIEWS) if query["view"] else query["limit"]
    after = _start(query)
    loaded = load_match(service.db, credentials(query), match_id)
    match = loaded.match
    is_over, listener = match.reason and after >= match.seq, None
    left = (emotes.seconds_left(loaded) if query["emotes"] else 0) if match.reason else math.inf
    if query["emotes"]:
        # A stream closes with the match. Its client should miss nothing while it reconnects.
        cursor = query.get("emote_cursor", match.at - 1 if is_over and wants_stream() else None)
        listener = emotes.Listener(service.db, match_id, loaded.caller, cursor and int(cursor))
    if wants_stream():
        if query["view"]:
            raise InvalidFields([("view", _STREAM_VIEW())])
        if is_over and not left:
            return no_content()
        seconds = left if is_over else math.inf
        return event_stream(
            streams.match_stream(service, caller, match_id, after, match.seq, listener, seconds)
        )
    seconds = min(query["wait"], left)
    events, heard = streams.poll(service, caller, match_id, after, limit + 1, seconds, listener)
    body = page(events[:limit], events[limit - 1]["seq"] if len(events) > limit else None)
    if listener:
        body |= {"emotes": heard, "emote_cursor": str(listener.cursor)}
    if query["view"]:
        # A wait that ran out may have seen changes that have no event, such as a new deadline.
        if (seconds and not events) or after + len(events) > match.seq:
            loaded = load_match(service.db, credentials(query), match_id)
        body |= _views(loaded, range(after + 1, after + 1 + len(body["items"])))
    return json_response(body)


def _views(loaded: LoadedMatch, seqs: range) -> Json:
    service, seat = current_service(), loaded.viewing_seat
    views: Json = {
        "match": match_view(loaded, service.settings),
        "hands": [hand_view(then, seat) for then in hands.after_each(service.db, loaded, seqs)],
    }
    if latest := loaded.match.hand_number:
        views["hand"] = hand_view(hands.hand_at(service.db, loaded, latest), seat)
    return views


@blueprint.operation(
    "POST /matches/<match_id>/emotes",
    "sendEmote",
    token="player",
    body=NewEmote,
    response=SentEmote,
    errors=[NOT_SEATED, ALREADY_RESIGNED, MATCH_OVER],
)
def send_emote(match_id: str, body: Json) -> Response:
    """Say something to the table

    For seated players, from the room until two minutes after the end, six times a minute. It goes
    to whoever follows the match's events with `emotes`, but never across a block. No log holds it.
    """
    service = current_service()
    loaded = load_match(service.db, credentials(), match_id, Permission.TAKE_PART)
    try:
        sent = emotes.send(service, loaded, current_player().id, body["emote"])
    except emotes.TooSoon as refusal:
        abort(too_many("emotes for one seat", f"{emotes.PER_MINUTE} a minute", refusal.seconds))
    return json_response(sent.view())


@nudges_blueprint.operation(
    "GET /players/me/events",
    "followMyMatches",
    token="player",
    query=NudgesQuery,
    response=None,
    rate_limit="streams",
    responses={200: stream_of("Nudge")},
)
def follow_my_matches(query: Json) -> Response:
    """Hear when any of your matches wants you

    A stream of server-sent events. Each unnamed message is a `Nudge`: a match of yours has started,
    ended, come to your turn, invites you, offers a rematch, or is ready and waiting for you. It
    opens with a `turn` for each match that is at your turn. Messages named `heartbeat` keep it
    open. It does not resume: once connected, list your matches.
    """
    service = current_service()
    return event_stream(streams.player_stream(service, current_player(), query["all"]))


def _start(query: Json) -> int:
    last = request.headers.get("Last-Event-ID", "").strip()
    if not re.fullmatch(_EVENT_ID, last):
        raise InvalidFields([("Last-Event-ID", _BAD_EVENT_ID())])
    return int(last) if last else max(query["after"], int(query.get("cursor", 0)))
