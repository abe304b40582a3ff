"""Whether the database takes writes. Only a real commit can tell."""

import secrets
import threading
import time

from sqlalchemy import bindparam, select

from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import ConnectionLost, Unavailable
from rummy_service.platform.db.sql import Now
from rummy_service.platform.db.tables import home, liveness

_FRESH_SECONDS = 1

# A row that is gone before the commit: nobody sees it, and it waits for no other row's lock.
_INSERT = liveness.insert().values(id=bindparam("row"))
_DELETE = liveness.delete().where(liveness.c.id == bindparam("row"))
# This tells `rummy recover` that a process is running.
_IF_FREE = select(home.c.id).with_for_update(skip_locked=True).correlate(None)
_NOTE = home.update().where(home.c.id.in_(_IF_FREE)).values(probed_at=Now()).returning(home.c.id)


class WriteProbe:
    """Writes at most once a second, however many ask."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._guard = threading.Lock()
        self._fresh_until = 0.0
        self._fault: str | None = None

    def check(self) -> None:
        """Raises `Unavailable` if the database is away, read-only, full or short of a standby."""
        with self._guard:
            if time.monotonic() >= self._fresh_until:
                self._fault = self._find_fault()
                self._fresh_until = time.monotonic() + _FRESH_SECONDS
        if self._fault:
            raise Unavailable(self._fault)

    def _find_fault(self) -> str | None:
        try:
            try:
                self._write()
            except ConnectionLost:
                self._write()
        except Unavailable as error:
            return str(error)
        finally:
            # So small a write may still fit where a move does not.
            no_space, self._db.no_space = self._db.no_space, None
        return no_space

    def _write(self) -> None:
        if not self._db.write(_NOTE):
            # Another process holds that row.
            row = {"row": -1 - secrets.randbits(30)}
            with self._db.transaction() as tx:
                tx.execute(_INSERT, row)
                tx.execute(_DELETE, row)
        if self._db.nodes is not self._db:
            self._db.nodes.read(select(1))
