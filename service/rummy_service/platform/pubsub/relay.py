"""Carrying notices between this process's hub and all the others."""

import threading
import time
from collections import deque
from collections.abc import Collection, Sequence
from contextlib import suppress

from rummy_service.platform.concurrency.batching import batches
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.pubsub.hub import Event, Hub
from rummy_service.platform.pubsub.notices import Heads, Notice, Transport

CATCH_UP_SECONDS = 10
_GATHER_SECONDS = 0.01
_BUSY_GATHER_SECONDS = 0.03
_MOST_UNSENT = 10_000


class Relay:
    def __init__(self, db: Database, transport: Transport, hub: Hub) -> None:
        self._db = db
        self.transport = transport
        self._hub = hub
        self._unsent: deque[Notice] = deque(maxlen=_MOST_UNSENT)
        self._posted = threading.Event()
        self._caught_up = time.monotonic()

    def publish(
        self, notice: Notice, events: Sequence[Event] = (), good_tokens: Collection[bytes] = ()
    ) -> None:
        """Call this only after the commit. Readers in this process get `events` with no query."""
        self._hub.deliver(notice, events, good_tokens)
        self._unsent.append(notice)
        self.wake()

    def wake(self) -> None:
        if not self._posted.is_set():
            self._posted.set()

    def send(self) -> None:
        """Sends a lone notice at once; those that follow closely share one round trip."""
        self._posted.wait()
        self._posted.clear()
        is_busy = len(self._unsent) > 2
        self.flush()
        time.sleep(_BUSY_GATHER_SECONDS if is_busy else _GATHER_SECONDS)

    def flush(self) -> None:
        notices = [self._unsent.popleft() for _ in range(len(self._unsent))]
        # A lost notice costs time and never an event: `catch_up` finds what it would have told.
        with suppress(Unavailable):
            self.transport.send(notices)

    def listen(self, heads: Heads) -> None:
        """Runs until the hub closes or the connection is lost."""
        for count, notices in enumerate(self.transport.listen(self._hub, heads)):
            if self._hub.closed.is_set():
                return
            # An empty batch comes once a second.
            if count == 0 or (self.transport.may_miss_notices and not notices):
                self.catch_up(heads)
            for notice in notices:
                self._hub.deliver(notice)

    def catch_up(self, heads: Heads) -> None:
        """Looks up everything that is watched, in a few queries however many are waiting."""
        began = time.monotonic()
        missed_ms = int((began - self._caught_up + CATCH_UP_SECONDS) * 1000)
        for ids in batches(list(self._hub.watchers)):
            for notice in heads.of_matches(self._db, ids):
                self._hub.deliver(notice)
        for ids in batches(list(self._hub.inboxes)):
            for notice in heads.of_players(self._db, ids, missed_ms):
                self._hub.deliver(notice)
        self._caught_up = began
