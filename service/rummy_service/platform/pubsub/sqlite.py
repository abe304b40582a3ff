"""SQLite cannot notify, so each process polls the log."""

import time
from collections.abc import Iterator, Sequence

from rummy_service.platform.db.database import Database
from rummy_service.platform.pubsub.hub import Hub
from rummy_service.platform.pubsub.notices import Heads, Notice

_POLL_SECONDS = 0.025
_UNWANTED_SECONDS = 0.5


class Polling:
    may_miss_notices = False

    def __init__(self, db: Database) -> None:
        self._db = db

    def send(self, notices: Sequence[Notice]) -> None:
        """The commit was the message."""

    def listen(self, hub: Hub, heads: Heads) -> Iterator[Sequence[Notice]]:
        for notices in heads.changes(self._db):
            yield notices
            time.sleep(_POLL_SECONDS)
            hub.occupied.wait(_UNWANTED_SECONDS)
