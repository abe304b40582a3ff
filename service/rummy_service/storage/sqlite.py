"""SQLite: one file in WAL mode, shared by every worker of a machine."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Event

from sqlalchemy import Connection, Integer, NullPool, bindparam, column, create_engine, func, select
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite

from rummy_service.settings import Settings
from rummy_service.storage.database import Duplicate, Notice, Transaction, Unavailable
from rummy_service.storage.pool import Pool
from rummy_service.storage.statements import Params, Row, Statement
from rummy_service.storage.tables import events, matches

_DIALECT = SQLiteDialect_pysqlite(paramstyle="qmark")
_POLL_SECONDS = 0.025
_UNWANTED_SECONDS = 0.5
_MIGRATION_SECONDS = 3600
_DUPLICATES = (sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY, sqlite3.SQLITE_CONSTRAINT_UNIQUE)

# Events are never deleted and have one writer at a time, so their row ids are in commit order.
_ROW_ID = column("rowid", Integer, _selectable=events)
_NEWEST = Statement(select(func.coalesce(func.max(_ROW_ID), 0)))
_SINCE = Statement(
    select(_ROW_ID, matches.c.id, matches.c.seq, matches.c.nudges)
    .join_from(events, matches, matches.c.id == events.c.match_id)
    .where(bindparam("row_id") < _ROW_ID)
    .order_by(_ROW_ID)
)


class _Session:
    def __init__(self, path: Path, patience: float, *, create: bool = False) -> None:
        self._patience = patience
        try:
            if create:
                # The file holds every live hand's secret.
                path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                if not path.exists():
                    path.touch(mode=0o600)
            # SQLite's own busy wait would freeze every greenlet of the worker, so `execute` waits.
            self.connection = sqlite3.connect(
                f"{path.as_uri()}?mode=rw",
                uri=True,
                timeout=0,
                isolation_level=None,
                check_same_thread=False,
            )
        except (OSError, sqlite3.OperationalError) as error:
            raise Unavailable(f"cannot open {path}: {error}") from None
        try:
            self.execute("PRAGMA synchronous = FULL")
        except BaseException:
            self.close()
            raise

    def rows(self, statement: Statement, params: Params) -> list[Row]:
        [compiled] = statement.compiled(_DIALECT)
        return self.execute(compiled.sql, compiled.values(params))[0]

    def run(self, statement: Statement, params: Params) -> int:
        clauses = statement.compiled(_DIALECT)
        touched = [self.execute(clause.sql, clause.values(params))[1] for clause in clauses]
        return touched[0]

    def queue(self, statement: Statement, params: Params) -> None:
        self.run(statement, params)

    def execute(self, sql: str, values: Sequence[object] = ()) -> tuple[list[Row], int]:
        give_up = time.monotonic() + self._patience
        while True:
            try:
                cursor = self.connection.execute(sql, values)
                return cursor.fetchall(), cursor.rowcount
            except sqlite3.IntegrityError as error:
                if error.sqlite_errorcode in _DUPLICATES:
                    raise Duplicate from None
                raise
            except sqlite3.ProgrammingError:
                raise
            except sqlite3.DatabaseError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_ERROR and "no such table" not in str(
                    error
                ):
                    raise
                busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
                if not busy or time.monotonic() > give_up:
                    raise Unavailable(str(error)) from None
            time.sleep(0.001)

    def close(self) -> None:
        self.connection.close()


class Sqlite:
    def __init__(self, settings: Settings) -> None:
        self._path = Path(settings.database_url.removeprefix("sqlite:///"))

        def session() -> _Session:
            return _Session(self._path, settings.lock_seconds)

        self._readers = Pool(session, settings.pool_size, settings.pool_seconds)
        # The file admits one writer, so a process's writers queue here and not at its lock.
        self._writer = Pool(session, 1, settings.pool_seconds)

    @property
    def connections_in_use(self) -> int:
        return self._readers.in_use + self._writer.in_use

    @property
    def most_connections(self) -> int:
        return self._readers.size + self._writer.size

    def rows(self, statement: Statement, params: Params) -> list[Row]:
        session = self._readers.take()
        try:
            return session.rows(statement, params)
        finally:
            self._readers.give_back(session)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        session = self._writer.take()
        try:
            session.execute("BEGIN IMMEDIATE")
            yield session
            session.execute("COMMIT")
        finally:
            with suppress(sqlite3.Error):
                session.connection.rollback()
            self._writer.give_back(session, broken=session.connection.in_transaction)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        session = _Session(self._path, _MIGRATION_SECONDS, create=True)
        try:
            session.execute("PRAGMA journal_mode = WAL")
            engine = create_engine(
                "sqlite://", creator=lambda: session.connection, poolclass=NullPool
            )
            with engine.begin() as connection:
                session.execute("BEGIN IMMEDIATE")
                yield connection
        finally:
            session.close()

    def announce(self, notices: Sequence[Notice]) -> None:
        """Other processes find new events by polling, so there is nothing to send."""

    def listen(self, wanted: Event) -> Iterator[Sequence[Notice]]:
        [(newest,)] = self.rows(_NEWEST, {})
        while True:
            rows = self.rows(_SINCE, {"row_id": newest})
            if rows:
                newest = rows[-1][0]
            yield list(dict.fromkeys(Notice(*row[1:]) for row in rows))
            time.sleep(_POLL_SECONDS)
            wanted.wait(_UNWANTED_SECONDS)

    def close(self) -> None:
        self._readers.close()
        self._writer.close()
