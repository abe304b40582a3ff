"""SQLite: one file in WAL mode, shared by every worker of a machine."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, NullPool, create_engine, event
from sqlalchemy.exc import DBAPIError

from rummy_service.db import errors
from rummy_service.db.database import Database, Params, Rows
from rummy_service.db.fairness import FairSemaphore
from rummy_service.settings import Settings

T = TypeVar("T")

_MIGRATION_SECONDS = 3600
_DUPLICATES = (sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE)


class Sqlite(Database):
    def __init__(self, settings: Settings) -> None:
        self._path = Path(settings.database_url.removeprefix("sqlite:///"))
        self._lock_seconds = settings.lock_seconds
        # The file admits one writer, so a process's writers queue here and not at its lock.
        readers, writers = (
            FairSemaphore(size, settings.pool_seconds) for size in (settings.pool_size, 1)
        )
        engine = self._engine(
            # SQLite's own busy wait would freeze every greenlet of the worker.
            busy_seconds=0,
            pool_size=readers.size + writers.size,
            max_overflow=0,
            pool_timeout=settings.pool_seconds,
            pool_use_lifo=True,
        )
        super().__init__(engine, readers, writers)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        try:
            # The file holds every live hand's secret.
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)
        except OSError as error:
            raise errors.Unavailable(f"cannot open {self._path}: {error}") from None
        with self._engine(_MIGRATION_SECONDS, poolclass=NullPool).begin() as connection:
            # Changing the journal mode does not use the busy wait.
            self._retry_while_busy(partial(connection.exec_driver_sql, "PRAGMA journal_mode = WAL"))
            self._begin(connection)
            yield connection

    def _engine(self, busy_seconds: float, **options: Any) -> Engine:
        query = {"mode": "rw", "uri": "true"}
        engine = create_engine(
            URL.create("sqlite", database=self._path.as_uri(), query=query),
            connect_args={"timeout": busy_seconds, "check_same_thread": False},
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            **options,
        )
        event.listen(engine, "connect", self._configure)
        return engine

    def _configure(self, connection: sqlite3.Connection, _entry: object) -> None:
        self._retry_while_busy(partial(connection.execute, "PRAGMA synchronous = FULL"))

    def _begin(self, connection: Connection) -> None:
        self._retry_while_busy(partial(connection.exec_driver_sql, "BEGIN IMMEDIATE"))

    def _read(self, statement: Executable, params: Params | None) -> Rows:
        with self._connect(self._readers) as connection:
            return self._retry_while_busy(lambda: connection.execute(statement, params).all())

    def _retry_while_busy(self, attempt: Callable[[], T]) -> T:
        give_up = time.monotonic() + self._lock_seconds
        while True:
            try:
                return attempt()
            except (DBAPIError, sqlite3.Error) as error:
                if not _is_busy(getattr(error, "orig", error)) or time.monotonic() > give_up:
                    raise
            time.sleep(0.001)

    def _translate(self, error: DBAPIError) -> Exception:
        cause, message = error.orig, errors.first_line(error.orig)
        code = _code(cause)
        if code in _DUPLICATES:
            return errors.Duplicate()
        if code == sqlite3.SQLITE_CANTOPEN:
            return errors.Unavailable(f"cannot open {self._path}: {message}")
        is_bug = code == sqlite3.SQLITE_ERROR and "no such table" not in message
        if is_bug or isinstance(cause, sqlite3.IntegrityError | sqlite3.ProgrammingError):
            return errors.QueryFailed(message)
        return errors.Unavailable(message)


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def _is_busy(error: BaseException | None) -> bool:
    return _code(error) & 0xFF == sqlite3.SQLITE_BUSY
