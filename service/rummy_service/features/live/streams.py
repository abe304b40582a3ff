"""Waiting for a client: long polls and server-sent events. No wait holds a database connection."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import orjson

from rummy_core.events import Event
from rummy_core.moves import Json
from rummy_service.features.live.emotes import Listener
from rummy_service.features.live.revocation import is_revoked
from rummy_service.matches.api import lists
from rummy_service.matches.store import heads, log
from rummy_service.matches.store.listing import Filters
from rummy_service.matches.store.quarantine import Quarantined
from rummy_service.platform.concurrency.pacing import Throttle
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.identity import Principal, invalid_token
from rummy_service.platform.pubsub.hub import Inbox, Watcher
from rummy_service.platform.pubsub.notices import Nudge
from rummy_service.service import Service

_RECONNECT = b"retry: 1000\n\n"
_EMOTE = b"event: emote\ndata: %b\n\n"
_PAGE = 10
"""A stream that is not being read holds this many events in memory."""
_CATCHING_UP = Throttle()
_MOST_TURNS = 200
_LONGEST_COMMIT_MS = 30_000
"""From the time stamped on a change to its commit."""


def poll(
    service: Service,
    caller: Principal | None,
    match_id: str,
    after: int,
    limit: int,
    seconds: float,
    listener: Listener | None,
) -> tuple[list[Event], list[Json]]:
    """The next events and emotes, as soon as there are any; none once the time is up."""
    give_up = time.monotonic() + seconds
    # Watching starts before the first look, so that no event can fall between the two.
    with _watching(service, caller, match_id, listener) as (watcher, new_emotes):
        events, emotes = log.following(service.db, match_id, after, limit), new_emotes()
        if events or emotes or not seconds:
            return events, emotes
        while (
            not (events or emotes or watcher.dismissed) and (left := give_up - time.monotonic()) > 0
        ):
            if watcher.seq > after:
                events = watcher.take(after)[:limit] or _announced(service, match_id, after, limit)
            else:
                watcher.wait(left)
                emotes = new_emotes()
        is_vouched = not emotes and _is_vouched(watcher, after, after + len(events))
        if not is_vouched and is_revoked(service, watcher):
            raise invalid_token()
        return events, emotes


def match_stream(
    service: Service,
    caller: Principal | None,
    match_id: str,
    after: int,
    head: int,
    listener: Listener | None,
    seconds: float,
) -> Iterator[bytes]:
    """Every event after `after`, to the match's end. On any trouble it ends: clients resume."""
    beat, give_up = service.settings.heartbeat_seconds, time.monotonic() + seconds
    with _watching(service, caller, match_id, listener) as (watcher, new_emotes):
        watcher.seq = max(watcher.seq, head)
        yield _RECONNECT
        # A client that asks from beyond the head is sent nothing until then, but its stream still
        # reads the log, so that it ends with the match.
        read, behind, next_beat = min(after, head), True, 0.0
        while not watcher.dismissed and time.monotonic() < give_up:
            try:
                messages = b"".join(_EMOTE % orjson.dumps(each) for each in new_emotes())
                ended = is_vouched = False
                if behind:
                    was = read
                    events, read, ended = _next_page(service, match_id, read, after, watcher)
                    is_vouched = not messages and _is_vouched(watcher, was, read)
                    messages += events
                    del events
                if messages and not is_vouched and is_revoked(service, watcher):
                    return
            except (Unavailable, Quarantined):
                return
            watcher.seq = max(watcher.seq, read)
            if messages:
                yield messages
                # An idle stream should not keep its last page alive.
                del messages
            if ended:
                return
            if not behind:
                if (left := next_beat - time.monotonic()) > 0:
                    watcher.wait(min(left, give_up - time.monotonic()))
                else:
                    yield b'event: heartbeat\ndata: {"seq":%d}\n\n' % watcher.seq
                    next_beat = time.monotonic() + beat
            behind = watcher.seq > read


def _is_vouched(watcher: Watcher, after: int, last: int) -> bool:
    return after + 1 in watcher.vouched and last in watcher.vouched


@contextmanager
def _watching(
    service: Service, caller: Principal | None, match_id: str, listener: Listener | None
) -> Iterator[tuple[Watcher, Callable[[], list[Json]]]]:
    with service.hub.watch(match_id, caller.token_hash if caller else None) as watcher:
        if listener is None:
            yield watcher, list
        else:
            with service.hub.watch_too(listener.channel, watcher) as twin:
                yield watcher, lambda: listener.take(twin.seq)


def player_stream(service: Service, player: Principal, wants_changes: bool) -> Iterator[bytes]:
    # Asked before the stream begins, so that an outage is still a 503.
    since = database_time(service.db) - _LONGEST_COMMIT_MS
    return _nudges(service, player, since, wants_changes)


def _nudges(
    service: Service, player: Principal, since: int, wants_changes: bool
) -> Iterator[bytes]:
    hub, heartbeat = service.hub, b"event: heartbeat\ndata: {}\n\n"
    with hub.inbox(player.id, since, player.token_hash, wants_changes=wants_changes) as inbox:
        try:
            _start_from_now(service, player, inbox)
        except Unavailable:
            yield _RECONNECT
            return
        yield _RECONNECT + heartbeat
        while not inbox.dismissed:
            if not (inbox.unread or inbox.wait(service.settings.heartbeat_seconds)):
                yield heartbeat
            news, inbox.unread = inbox.unread, {}
            try:
                if news and is_revoked(service, inbox):
                    return
            except Unavailable:
                return
            for match_id, seq, reason, _ in news.values():
                nudge = {"match_id": match_id, "seq": seq, "reason": reason}
                yield b"data: %b\n\n" % orjson.dumps(nudge)


def _start_from_now(service: Service, player: Principal, inbox: Inbox) -> None:
    """Skips the nudges already committed, which no timestamp could single out, and queues turns."""
    for notice in heads.of_players(service.db, [player.id], 2 * _LONGEST_COMMIT_MS):
        inbox.skip(notice)
    playing = Filters(player.id, status=["playing"])
    mine = lists.list_matches(service.db, player, playing, None, _MOST_TURNS, lists.at_callers_turn)
    for loaded in mine.items:
        match = loaded.match
        inbox.unread.setdefault(match.id, Nudge(match.id, match.seq, "turn", match.at))


def _announced(service: Service, match_id: str, after: int, limit: int) -> list[Event]:
    """Events that are known to have been committed. Waiting for lost ones would never end."""
    if events := log.following(service.db, match_id, after, limit):
        return events
    # If the match's row counts them, this finds the damage. If not, a failover has lost them.
    for head in heads.of_matches(service.db, [match_id]):
        list(log.read(service.db, match_id, range(after + 1, head.seq + 1)))
    raise Unavailable(f"match {match_id} has gone back to an earlier state")


def _next_page(
    service: Service, match_id: str, read: int, after: int, watcher: Watcher
) -> tuple[bytes, int, bool]:
    head = watcher.seq
    if head - read > _PAGE:
        with _CATCHING_UP.alone():
            events = _announced(service, match_id, read, _PAGE)
    elif head > read:
        events = watcher.take(read) or _announced(service, match_id, read, _PAGE)
    else:
        events = log.following(service.db, match_id, read, _PAGE)
    if not events:
        return b"", read, False
    wanted = (event for event in events if event["seq"] > after)
    messages = b"".join(b"id: %d\ndata: %b\n\n" % (e["seq"], orjson.dumps(e)) for e in wanted)
    return messages, events[-1]["seq"], events[-1]["type"] == "match_ended"
