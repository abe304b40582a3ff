"""Who is waiting in this process, and for what. A waiter holds a number, never a queue."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import chain
from typing import NamedTuple, TypeVar

import orjson

from rummy_service.storage.database import Notice

_MOST_REMEMBERED = 500


class Nudge(NamedTuple):
    match_id: str
    seq: int
    reason: str
    at: int


class Waiter:
    __slots__ = ("_bell",)

    def __init__(self) -> None:
        self._bell = threading.Event()

    def wake(self) -> None:
        self._bell.set()

    def wait(self, seconds: float) -> bool:
        """False if nothing woke it. Look at what has changed only after this returns."""
        woken = self._bell.wait(seconds)
        self._bell.clear()
        return woken


class Watcher(Waiter):
    """Follows one match."""

    __slots__ = ("seq",)

    def __init__(self) -> None:
        super().__init__()
        self.seq = 0


class Inbox(Waiter):
    """Follows all of one player's matches, from the moment it was opened."""

    __slots__ = ("_latest", "_since", "unread")

    def __init__(self, since: int) -> None:
        super().__init__()
        self._since = since
        self._latest: dict[str, Nudge] = {}
        self.unread: dict[str, Nudge] = {}

    def offer(self, source: str, nudge: Nudge) -> None:
        known = self._latest.get(source)
        if nudge.at < self._since or (known and (nudge.at, nudge.seq) <= (known.at, known.seq)):
            return
        self._latest[source] = self.unread[source] = nudge
        if len(self._latest) > _MOST_REMEMBERED:
            oldest = next(iter(self._latest))
            del self._latest[oldest]
            self.unread.pop(oldest, None)
        self.wake()


W = TypeVar("W", bound=Waiter)


class Hub:
    def __init__(self) -> None:
        self.watchers: dict[str, set[Watcher]] = {}
        self.inboxes: dict[str, set[Inbox]] = {}
        self.waiting = 0
        self.occupied = threading.Event()
        """Set while anybody is waiting."""
        self.closed = threading.Event()
        self._guard = threading.Lock()

    @contextmanager
    def _enrolled(self, register: dict[str, set[W]], key: str, waiter: W) -> Iterator[W]:
        with self._guard:
            register.setdefault(key, set()).add(waiter)
            self.waiting += 1
            self.occupied.set()
        try:
            yield waiter
        finally:
            with self._guard:
                self.waiting -= 1
                if not self.waiting:
                    self.occupied.clear()
                register[key].remove(waiter)
                if not register[key]:
                    del register[key]

    def watch(self, match_id: str) -> AbstractContextManager[Watcher]:
        return self._enrolled(self.watchers, match_id, Watcher())

    def inbox(self, player: str, since: int) -> AbstractContextManager[Inbox]:
        return self._enrolled(self.inboxes, player, Inbox(since))

    def publish(self, notice: Notice) -> None:
        """The same notice may come twice, or late; a waiter wakes only for news."""
        for watcher in tuple(self.watchers.get(notice.match_id, ())):
            if notice.seq > watcher.seq:
                watcher.seq = notice.seq
                watcher.wake()
        if self.inboxes:
            for player, nudge in orjson.loads(notice.nudges).items():
                for inbox in tuple(self.inboxes.get(player, ())):
                    inbox.offer(notice.match_id, Nudge(*nudge[:4]))

    def close(self) -> None:
        """Ends every wait, so that clients resume at another process."""
        self.closed.set()
        with self._guard:
            for waiter in chain(*self.watchers.values(), *self.inboxes.values()):
                waiter.wake()
