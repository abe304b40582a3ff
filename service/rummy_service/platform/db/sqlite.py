"""SQLite: one file in WAL mode, shared by every worker of a machine."""

import fcntl
import os
import secrets
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, Executable, NullPool, create_engine, event, text
from sqlalchemy.exc import DBAPIError

from rummy_service.platform.concurrency.fairness import FairSemaphore
from rummy_service.platform.db import errors
from rummy_service.platform.db.database import Database, Params, Place, Reader, Rows, rows
from rummy_service.platform.keys.key_files import replace_file
from rummy_service.settings import Settings

T = TypeVar("T")

_MIGRATION_SECONDS = 3600
_JOURNAL = text("PRAGMA journal_mode")
_DUPLICATES = (sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE)
_NO_SPACE = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE)


class Sqlite(Database):
    def __init__(self, settings: Settings) -> None:
        self._path = Path(settings.database_url.removeprefix("sqlite:///"))
        self._folder = self._path.resolve().parent
        self._mark = self._folder / f"{self._path.resolve().name}.home"
        """It moves with the folder, and not with a copy of the database alone."""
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
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._path.exists():
                self._path.touch(mode=0o600)
        except OSError as error:
            raise errors.Unavailable(f"cannot open {self._path}: {error}") from None
        engine = self._engine(_MIGRATION_SECONDS, poolclass=NullPool)
        with self._sole_writer(_MIGRATION_SECONDS), engine.begin() as connection:
            if connection.scalar(_JOURNAL) != "wal":
                # The next statement wipes out the only other sign of a backup put back in place.
                self._mark.unlink(missing_ok=True)
            # Changing the journal mode does not use the busy wait.
            self._retry_while_busy(partial(connection.exec_driver_sql, "PRAGMA journal_mode = WAL"))
            self._begin(connection)
            yield connection

    def mark_place(self) -> None:
        try:
            with self.migrating():
                if not self._mark.exists():
                    replace_file(self._mark, secrets.token_hex(16))
        except OSError as error:
            raise errors.Unavailable(f"cannot write {self._mark}: {error.strerror}") from None

    def place(self, db: Reader) -> Place:
        """What `VACUUM INTO` or a dump makes is not in WAL mode."""
        try:
            mark = self._mark.read_text("ascii", "replace").strip()
        except FileNotFoundError:
            mark = ""
        except OSError as error:
            raise errors.Unavailable(f"cannot read {self._mark}: {error.strerror}") from None
        return Place({"folder": mark, "journal": rows(db, _JOURNAL)[0][0]})

    def scrub(self) -> None:
        """Free pages and the WAL would otherwise keep it. A disk too full for a copy skips this."""
        with (
            suppress(errors.Unavailable),
            self._connect(self._writers) as connection,
            self._sole_writer(),
        ):
            for statement in ("VACUUM", "PRAGMA wal_checkpoint(TRUNCATE)"):
                self._retry_while_busy(partial(connection.exec_driver_sql, statement))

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
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync = ON")
        # The WAL grows beside a long reader, such as a backup, and would keep that size.
        connection.execute(f"PRAGMA journal_size_limit = {64 * 2**20}")

    @contextmanager
    def _sole_writer(self, seconds: float | None = None) -> Iterator[None]:
        """Keeps other processes out until the commit's checkpoint is over too.

        SQLite frees its own write lock before that, and until 3.51.3 a commit that races a
        checkpoint can corrupt the file (sqlite.org/wal.html, "The WAL-Reset Bug"). The lock is on
        the folder, because closing a second handle on the file would drop SQLite's locks.
        """
        with ExitStack() as held:
            try:
                folder = os.open(self._folder, os.O_RDONLY)
                held.callback(os.close, folder)
                lock = partial(fcntl.flock, folder, fcntl.LOCK_EX | fcntl.LOCK_NB)
                self._retry_while_busy(lock, seconds)
            except BlockingIOError:
                raise errors.Unavailable("database is locked") from None
            except OSError as error:
                raise errors.Unavailable(f"cannot lock {self._folder}: {error.strerror}") from None
            yield

    def _begin(self, connection: Connection) -> None:
        self._retry_while_busy(partial(connection.exec_driver_sql, "BEGIN IMMEDIATE"))

    def _read(self, statement: Executable, params: Params | None) -> Rows:
        with self._connect(self._readers) as connection:
            return self._retry_while_busy(lambda: connection.execute(statement, params).all())

    def _retry_while_busy(self, attempt: Callable[[], T], seconds: float | None = None) -> T:
        give_up = time.monotonic() + (seconds or self._lock_seconds)
        while True:
            try:
                return attempt()
            except (DBAPIError, sqlite3.Error, BlockingIOError) as error:
                if not _is_busy(getattr(error, "orig", error)) or time.monotonic() > give_up:
                    raise
            time.sleep(0.001)

    def _translate(self, error: DBAPIError) -> Exception:
        cause, message = error.orig, errors.first_line(error.orig)
        code = _code(cause)
        if code in _DUPLICATES:
            return errors.Duplicate()
        if code in _NO_SPACE:
            return errors.NoSpace(message)
        if code == sqlite3.SQLITE_CANTOPEN:
            return errors.Unavailable(f"cannot open {self._path}: {message}")
        is_bug = code == sqlite3.SQLITE_ERROR and "no such table" not in message
        if is_bug or isinstance(cause, sqlite3.IntegrityError | sqlite3.ProgrammingError):
            return errors.QueryFailed(message)
        return errors.Unavailable(message)


def _code(error: BaseException | None) -> int:
    return getattr(error, "sqlite_errorcode", 0)


def _is_busy(error: BaseException | None) -> bool:
    return isinstance(error, BlockingIOError) or _code(error) & 0xFF == sqlite3.SQLITE_BUSY
