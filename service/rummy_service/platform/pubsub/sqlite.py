"""SQLite cannot notify, so each process polls the log, at once if another has rung its bell."""

import os
import socket
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from rummy_service.platform.concurrency.pacing import until_tick
from rummy_service.platform.db.database import Database
from rummy_service.platform.pubsub.hub import Hub
from rummy_service.platform.pubsub.notices import Heads, Notice

_POLL_SECONDS = 0.025
_UNWANTED_SECONDS = 0.5
_BELLS = 16 if sys.platform == "linux" else 0
"""Sockets with abstract names, which leave no file behind. A ring says nothing but "look"."""


class Polling:
    may_miss_notices = False

    def __init__(self, db: Database, path: Path) -> None:
        self._db = db
        database = sha256(os.fsencode(path.resolve())).hexdigest()
        self._bells = [f"\0rummy-{database}-{number}" for number in range(_BELLS)]
        self._own: str | None = None

    def send(self, notices: Sequence[Notice]) -> None:
        """The commit was the message."""
        with _socket() as ringer:
            for bell in self._bells if notices else ():
                # Nobody has this bell, or it has rung already.
                with suppress(OSError):
                    if bell != self._own:
                        ringer.sendto(b"!", bell)

    def listen(self, hub: Hub, heads: Heads) -> Iterator[Sequence[Notice]]:
        with _socket() as bell:
            self._own = next((name for name in self._bells if _takes(bell, name)), None)
            has_rung = True
            for notices in heads.changes(self._db):
                yield notices
                if has_rung:
                    time.sleep(_POLL_SECONDS)
                    hub.occupied.wait(_UNWANTED_SECONDS)
                # A process in another container cannot ring, so silence too ends in a poll.
                has_rung = self._own is None or _rings(bell, until_tick(1))


def _socket() -> socket.socket:
    made = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
    made.setblocking(False)
    return made


def _takes(bell: socket.socket, name: str) -> bool:
    with suppress(OSError):
        bell.bind(name)
        return True
    return False


def _rings(bell: socket.socket, seconds: float) -> bool:
    has_rung = False
    bell.settimeout(seconds)
    with suppress(TimeoutError, BlockingIOError):
        while bell.recv(1):
            has_rung = True
            bell.settimeout(0)
    return has_rung
