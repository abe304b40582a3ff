"""Keeping one listener subscribed to what this process's clients watch, as they come and go."""

import socket
import time
from contextlib import suppress
from typing import Self

from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.pubsub import routing
from rummy_service.platform.pubsub.hub import Hub
from rummy_service.platform.pubsub.notices import Heads, Notice

LINGER_SECONDS = 2.5
"""A key outlasts its last waiter by one to two of these, so a run of long polls subscribes once."""
_GATHER_SECONDS = 0.02
"""New keys share a round trip, and a poll that is answered at once never subscribes."""
_RETRY_SECONDS = 0.5
_PURGE_SECONDS = 300
_BATCH = 250
_ENDED_WITHIN_MS = 10_000


class Subscriptions:
    """Waiters only ask. All else is done by the thread that listens."""

    def __init__(self, db: Database, hub: Hub, heads: Heads, listener: int) -> None:
        self._db, self._hub, self._heads, self._listener = db, hub, heads, listener
        self._held: set[str] = set()
        self._idle: set[str] = set()
        self._asked: set[str] = set()
        self._due: float | None = None
        self._next_pruning = 0.0
        self._next_purge: float | None = None

    def __enter__(self) -> Self:
        self._alarm, self._trigger = socket.socketpair()
        self._alarm.setblocking(False)
        self._trigger.setblocking(False)
        self._hub.on_new_key = self._ask
        for key in [*self._hub.watchers, *self._hub.inboxes]:
            self._ask(key)
        return self

    def __exit__(self, *_: object) -> None:
        self._hub.on_new_key = None
        self._alarm.close()
        self._trigger.close()

    def fileno(self) -> int:
        """Readable when `seconds_to_wait` has become shorter."""
        return self._alarm.fileno()

    def seconds_to_wait(self, at_most: float) -> float:
        with suppress(BlockingIOError):
            self._alarm.recv(1024)
        return at_most if self._due is None else min(at_most, self._due - time.monotonic())

    def update(self) -> list[Notice]:
        """Does what is due. Gives the changes that new subscriptions may have come too late for."""
        now = time.monotonic()
        if now >= self._next_pruning:
            self._next_pruning = now + LINGER_SECONDS
            self._prune()
        if self._due is None or now < self._due:
            return []
        self._due = None
        asked = [self._asked.pop() for _ in range(min(len(self._asked), _BATCH))]
        if self._asked:
            self._due = now
        try:
            return self._subscribe([key for key in asked if self._is_watched(key)])
        except Unavailable:
            self._asked.update(filter(self._is_watched, asked))
            self._due = time.monotonic() + _RETRY_SECONDS
            return []

    def _subscribe(self, keys: list[str]) -> list[Notice]:
        if not keys:
            return []
        self._purge()
        routing.add(self._db, self._listener, keys)
        self._held.update(keys)
        # Only now: a change is either committed by this time, or its sender will find the rows.
        notices = []
        if matches := [key for key in keys if key in self._hub.watchers]:
            notices += self._heads.of_matches(self._db, matches)
        if players := [key for key in keys if key in self._hub.inboxes]:
            notices += self._heads.of_players(self._db, players, _ENDED_WITHIN_MS)
        return notices

    def _prune(self) -> None:
        # Let go first and look second: a waiter that comes between the two is seen, or asks anew.
        idle = set(self._idle)
        self._held -= idle
        dropped = [key for key in idle if not self._is_watched(key)]
        self._held |= idle.difference(dropped)
        self._idle = {key for key in self._held if not self._is_watched(key)}
        if dropped:
            try:
                routing.remove(self._db, self._listener, dropped)
            except Unavailable:
                # They may be gone or not, so they are neither held nor forgotten.
                self._idle.update(key for key in dropped if not self._is_watched(key))

    def _purge(self) -> None:
        """At first its own rows too, since a pooler hands one backend to client after client."""
        if self._next_purge is None or time.monotonic() >= self._next_purge:
            routing.purge(self._db, also=self._listener if self._next_purge is None else 0)
            self._next_purge = time.monotonic() + _PURGE_SECONDS

    def _is_watched(self, key: str) -> bool:
        return key in self._hub.watchers or key in self._hub.inboxes

    def _ask(self, key: str) -> None:
        self._idle.discard(key)
        if key not in self._held:
            self._asked.add(key)
            if self._due is None:
                self._due = time.monotonic() + _GATHER_SECONDS
                # The listener may have just gone. The next one starts from all that is watched.
                with suppress(OSError):
                    self._trigger.send(b"!")
