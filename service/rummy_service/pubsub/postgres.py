"""Notices through PostgreSQL's LISTEN and NOTIFY."""

import logging
import os
import secrets
from collections.abc import Iterator, Sequence
from threading import Event

import psycopg
from sqlalchemy import ARRAY, Text, bindparam, func, select

from rummy_service.db.database import Database
from rummy_service.db.errors import Unavailable, first_line
from rummy_service.db.postgres import connection_parameters, is_pooled
from rummy_service.pubsub.notices import Notice
from rummy_service.settings import Settings

logger = logging.getLogger(__name__)

_CHANNEL = "rummy"
_PAYLOAD_BYTES = 7900
_NOTIFY = select(func.pg_notify(_CHANNEL, func.unnest(bindparam("payloads", type_=ARRAY(Text)))))


class ListenNotify:
    def __init__(self, settings: Settings, db: Database) -> None:
        self._db = db
        self._parameters = connection_parameters("RUMMY_LISTEN_URL", settings.listen_url)
        self._instance = secrets.token_hex(4)
        self.may_be_deaf = False

    def send(self, notices: Sequence[Notice]) -> None:
        # Inside a move's transaction, NOTIFY would serialise every commit.
        payloads: list[str] = []
        for match_id, seq, nudges in notices:
            line = f"\n{match_id} {seq} {nudges}"
            if not payloads or len(payloads[-1]) + len(line) > _PAYLOAD_BYTES:
                payloads.append(self._origin)
            payloads[-1] += line
        if payloads:
            self._db.read(_NOTIFY, {"payloads": payloads})

    def listen(self, wanted: Event) -> Iterator[Sequence[Notice]]:
        # A connection outside the pool, since it is held for good.
        try:
            with psycopg.connect(**self._parameters, autocommit=True) as connection:
                self.may_be_deaf = is_pooled(connection)
                if self.may_be_deaf:
                    logger.warning(
                        "LISTEN goes through a pooler. If it pools transactions, set "
                        "RUMMY_LISTEN_URL to the database itself, or streams will be 1 s late."
                    )
                connection.execute(f"LISTEN {_CHANNEL}")
                yield []
                while True:
                    for message in connection.notifies(timeout=1):
                        yield self._decode(message.payload)
                    yield []
        except psycopg.Error as error:
            raise Unavailable(first_line(error)) from None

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
