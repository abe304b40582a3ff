"""Notices through PostgreSQL's LISTEN and NOTIFY, on a channel for each listening process."""

import logging
import os
import secrets
import selectors
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import orjson
import psycopg

from rummy_service.platform.concurrency.pacing import until_tick
from rummy_service.platform.db.citus import connecting
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Unavailable, first_line
from rummy_service.platform.db.postgres import connection_parameters, is_pooled
from rummy_service.platform.pubsub import routing
from rummy_service.platform.pubsub.hub import Hub
from rummy_service.platform.pubsub.notices import Heads, Notice, players_of
from rummy_service.platform.pubsub.subscriptions import Subscriptions
from rummy_service.settings import Settings

logger = logging.getLogger(__name__)

_PAYLOAD_BYTES = 7900


class ListenNotify:
    def __init__(self, settings: Settings, db: Database) -> None:
        self._db = db
        self._parameters = connection_parameters("RUMMY_LISTEN_URL", settings.listen_url)
        self._instance = secrets.token_hex(4)
        self._listener = 0
        self.may_miss_notices = False

    def send(self, notices: Sequence[Notice]) -> None:
        # Inside a move's transaction, NOTIFY would serialise every commit.
        if not notices:
            return
        origin, lines = self._origin, defaultdict(list)
        part, size = 0, len(origin)
        for match_id, seq, nudges in notices:
            line = f"\n{match_id} {seq} {nudges}"
            if (size := size + len(line)) > _PAYLOAD_BYTES:
                part, size = part + 1, len(origin) + len(line)
            for key in match_id, *players_of(orjson.loads(nudges)):
                lines[key].append({"part": part, "line": line})
        routing.notify(self._db, self._listener, origin, lines)

    def listen(self, hub: Hub, heads: Heads) -> Iterator[Sequence[Notice]]:
        # A connection outside the pool, since it is held for good.
        try:
            connection, _ = connecting.to_coordinator(self._parameters | {"autocommit": True})
            with connection:
                self.may_miss_notices = is_pooled(connection)
                if self.may_miss_notices:
                    logger.warning(
                        "LISTEN goes through a pooler. If it pools transactions, set "
                        "RUMMY_LISTEN_URL to the database itself, or streams will be 1 s late."
                    )
                [(self._listener,)] = connection.execute("SELECT pg_backend_pid()").fetchall()
                connection.execute(f"LISTEN {routing.channel_of(self._listener)}")
                with Subscriptions(self._db, hub, heads, self._listener) as subscriptions:
                    yield from self._follow(connection, subscriptions)
        except psycopg.Error as error:
            raise Unavailable(first_line(error)) from None
        finally:
            self._listener = 0

    def _follow(
        self, connection: psycopg.Connection[Any], subscriptions: Subscriptions
    ) -> Iterator[Sequence[Notice]]:
        with selectors.DefaultSelector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            selector.register(subscriptions.fileno(), selectors.EVENT_READ)
            while True:
                yield []
                next_beat = time.monotonic() + until_tick(1)
                while (left := next_beat - time.monotonic()) > 0:
                    selector.select(subscriptions.seconds_to_wait(left))
                    for message in connection.notifies(timeout=0):
                        if notices := self._decode(message.payload):
                            yield notices
                    if notices := subscriptions.update():
                        yield notices

    @property
    def _origin(self) -> str:
        """With the pid, since workers forked from a preloaded app share everything else."""
        return f"{self._instance}{os.getpid():x}"

    def _decode(self, payload: str) -> list[Notice]:
        origin, *lines = payload.split("\n")
        if origin == self._origin:
            return []
        fields = (line.split(" ", 2) for line in lines)
        return [Notice(match_id, int(seq), nudges) for match_id, seq, nudges in fields]
