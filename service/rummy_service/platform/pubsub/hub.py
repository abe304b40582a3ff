"""Who is waiting in this process, and for what. A waiter holds one change, never a queue."""

import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from itertools import chain
from typing import Any, TypeVar

import orjson

from rummy_service.platform.pubsub.notices import CHANGED, Notice, Nudge, players_of

_MOST_REMEMBERED = 500
_CROWD = 8

Event = Any
"""Of the log, whose form this layer does not know beyond `seq`."""


class Waiter:
    __slots__ = ("_event", "dismissed", "token_hash")

    def __init__(self, token_hash: bytes | None) -> None:
        self._event = threading.Event()
        self.token_hash = token_hash
        """Of the token that the wait must not outlive."""
        self.dismissed = False

    def dismiss(self) -> None:
        self.dismissed = True
        self.wake()

    def wake(self) -> None:
        self._event.set()

    def wait(self, seconds: float) -> bool:
        """False if nothing woke it. Look at what has changed only after this returns."""
        woken = self._event.wait(seconds)
        self._event.clear()
        return woken


class Watcher(Waiter):
    """Follows one match."""

    __slots__ = ("_fresh", "seq", "vouched")

    def __init__(self, token_hash: bytes | None) -> None:
        super().__init__(token_hash)
        self.seq = 0
        self._fresh: Sequence[Event] = ()
        self.vouched = range(0)
        """The seqs of a change whose own request found this watcher's token good."""

    def hear(self, seq: int, events: Sequence[Event], good_tokens: Collection[bytes]) -> None:
        if seq > self.seq:
            self.seq, self._fresh = seq, events
            if self.token_hash in good_tokens:
                self.vouched = range(seq + 1 - len(events), seq + 1)
            self.wake()

    def twin(self) -> "Watcher":
        """For another key. What it hears ends this one's wait."""
        twin = Watcher(None)
        twin._event = self._event
        return twin

    def take(self, after: int) -> list[Event]:
        """The latest change's events, if this process made it and they come next."""
        fresh, self._fresh = self._fresh, ()
        return list(fresh) if fresh and fresh[0]["seq"] == after + 1 else []


class Inbox(Waiter):
    """Follows all of one player's matches. Nudges from before `since` are no news to it."""

    __slots__ = ("_latest", "_player", "_since", "_wants_changes", "unread")

    def __init__(
        self, player: str, since: int, token_hash: bytes | None, *, wants_changes: bool
    ) -> None:
        super().__init__(token_hash)
        self._player, self._since, self._wants_changes = player, since, wants_changes
        self._latest: dict[str, tuple[int, int]] = {}
        self.unread: dict[str, Nudge] = {}

    def offer(self, source: str, nudges: dict[str, list[Any]]) -> None:
        for key, nudge in self._news(source, nudges):
            self.unread[key] = nudge
            self.wake()

    def skip(self, notice: Notice) -> None:
        """Takes this notice as already known."""
        self._news(notice.match_id, orjson.loads(notice.nudges))

    def _news(self, source: str, nudges: dict[str, list[Any]]) -> list[tuple[str, Nudge]]:
        own, change = nudges.get(self._player), nudges.get(CHANGED)
        offered = {source: Nudge(*own[:4])} if own else {}
        if self._wants_changes and change and self._player in change[4]:
            changed = Nudge(*change[:4])
            # A change that has a reason of its own is told once.
            if not own or offered[source]._replace(reason=CHANGED) != changed:
                offered[f"{source} {CHANGED}"] = changed
        return [(key, nudge) for key, nudge in offered.items() if self._remember(key, nudge)]

    def _remember(self, key: str, nudge: Nudge) -> bool:
        """False if it is no news."""
        if (nudge.at, nudge.seq) <= self._latest.get(key, (self._since, -1)):
            return False
        self._latest[key] = nudge.at, nudge.seq
        if len(self._latest) > _MOST_REMEMBERED:
            oldest = next(iter(self._latest))
            del self._latest[oldest]
            self.unread.pop(oldest, None)
        return True


W = TypeVar("W", bound=Waiter)


class Hub:
    def __init__(self) -> None:
        self.watchers: dict[str, set[Watcher]] = {}
        self.inboxes: dict[str, set[Inbox]] = {}
        self.waiting = 0
        self.occupied = threading.Event()
        """Set while anybody is waiting."""
        self.closed = threading.Event()
        self.on_new_key: Callable[[str], None] | None = None
        """Called with the key of a match, a player or a feed when it gets its first waiter."""
        self._guard = threading.Lock()

    @contextmanager
    def _registered(
        self, registry: dict[str, set[W]], key: str, waiter: W, clients: int = 1
    ) -> Iterator[W]:
        with self._guard:
            is_new = key not in registry
            registry.setdefault(key, set()).add(waiter)
            waiter.dismissed = self.closed.is_set()
            self.waiting += clients
            self.occupied.set()
        try:
            if is_new and (tell := self.on_new_key):
                tell(key)
            yield waiter
        finally:
            with self._guard:
                self.waiting -= clients
                if not self.waiting:
                    self.occupied.clear()
                registry[key].remove(waiter)
                if not registry[key]:
                    del registry[key]

    def watch(
        self, match_id: str, token_hash: bytes | None = None
    ) -> AbstractContextManager[Watcher]:
        return self._registered(self.watchers, match_id, Watcher(token_hash))

    def watch_too(self, key: str, watcher: Watcher) -> AbstractContextManager[Watcher]:
        return self._registered(self.watchers, key, watcher.twin(), clients=0)

    def inbox(
        self,
        player: str,
        since: int,
        token_hash: bytes | None = None,
        *,
        wants_changes: bool = False,
    ) -> AbstractContextManager[Inbox]:
        inbox = Inbox(player, since, token_hash, wants_changes=wants_changes)
        return self._registered(self.inboxes, player, inbox)

    def tokens_watching(self, match_id: str) -> list[bytes]:
        """None of a crowd's, which had better share a check of its own."""
        watchers = self.watchers.get(match_id, ())
        few = tuple(watchers) if len(watchers) <= _CROWD else ()
        return [each.token_hash for each in few if each.token_hash]

    def deliver(
        self, notice: Notice, events: Sequence[Event] = (), good_tokens: Collection[bytes] = ()
    ) -> None:
        """The same notice may come twice, or late; a waiter wakes only for news."""
        for watcher in tuple(self.watchers.get(notice.match_id, ())):
            watcher.hear(notice.seq, events, good_tokens)
        if self.inboxes:
            nudges = orjson.loads(notice.nudges)
            for player in players_of(nudges):
                for inbox in tuple(self.inboxes.get(player, ())):
                    inbox.offer(notice.match_id, nudges)

    def close(self) -> None:
        """Ends every wait, so that clients resume at another process."""
        self.closed.set()
        for waiter in self.waiters():
            waiter.dismiss()

    def waiters(self) -> list[Waiter]:
        with self._guard:
            return list(chain(*self.watchers.values(), *self.inboxes.values()))
