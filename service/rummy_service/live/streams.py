"""Waiting for a client: long polls and server-sent events. No wait holds a database connection."""

import time
from collections.abc import Iterator

import orjson

from rummy_core.events import Event
from rummy_service.play import log
from rummy_service.service import Service
from rummy_service.storage.database import Unavailable

_RECONNECT = b"retry: 1000\n\n"
_PAGE = 200


def poll(service: Service, match_id: str, after: int, limit: int, seconds: float) -> list[Event]:
    """The next events, as soon as there are any; none once the time is up."""
    give_up = time.monotonic() + seconds
    # Watching starts before the first look, so that no event can fall between the two.
    with service.hub.watch(match_id) as watcher:
        while not (events := log.following(service.db, match_id, after, limit)):
            while watcher.seq <= after:
                left = give_up - time.monotonic()
                if left <= 0 or service.hub.closed.is_set():
                    return []
                watcher.wait(left)
        return events


def match_stream(service: Service, match_id: str, after: int, head: int) -> Iterator[bytes]:
    """Every event after `after`, to the match's end. On any trouble it ends: clients resume."""
    hub, beat = service.hub, service.settings.heartbeat_seconds
    with hub.watch(match_id) as watcher:
        watcher.seq = max(watcher.seq, head)
        yield _RECONNECT
        # A client that asks from beyond the head is sent nothing until then, but its stream still
        # reads the log, so that it ends with the match.
        read, behind, next_beat = min(after, head), True, 0.0
        while not hub.closed.is_set():
            if behind:
                try:
                    messages, read, ended = _next_page(service, match_id, read, after)
                except Unavailable:
                    return
                watcher.seq = max(watcher.seq, read)
                if messages:
                    yield messages
                    # An idle stream should not keep its last page alive.
                    del messages
                if ended:
                    return
            elif (left := next_beat - time.monotonic()) > 0:
                watcher.wait(left)
            else:
                yield b'event: heartbeat\ndata: {"seq":%d}\n\n' % watcher.seq
                next_beat = time.monotonic() + beat
            behind = watcher.seq > read


def player_stream(service: Service, player: str, since: int) -> Iterator[bytes]:
    hub, heartbeat = service.hub, b"event: heartbeat\ndata: {}\n\n"
    with hub.inbox(player, since) as inbox:
        yield _RECONNECT + heartbeat
        while not hub.closed.is_set():
            if not inbox.wait(service.settings.heartbeat_seconds):
                yield heartbeat
            while inbox.unread:
                match_id, seq, reason, _ = inbox.unread.pop(next(iter(inbox.unread)))
                nudge = {"match_id": match_id, "seq": seq, "reason": reason}
                yield b"data: %b\n\n" % orjson.dumps(nudge)


def _next_page(service: Service, match_id: str, read: int, after: int) -> tuple[bytes, int, bool]:
    events = log.following(service.db, match_id, read, _PAGE)
    if not events:
        return b"", read, False
    wanted = (event for event in events if event["seq"] > after)
    messages = b"".join(b"id: %d\ndata: %b\n\n" % (e["seq"], orjson.dumps(e)) for e in wanted)
    return messages, events[-1]["seq"], events[-1]["type"] == "match_ended"
