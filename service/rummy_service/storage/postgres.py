"""PostgreSQL, through psycopg."""

import secrets
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from threading import Event
from typing import Any, Self

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq.abc import PGconn, PGresult
from sqlalchemy import Connection, NullPool, Text, bindparam, create_engine, func, select
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from rummy_service.settings import SettingError, Settings
from rummy_service.storage.database import Notice, Transaction, Unavailable
from rummy_service.storage.pipeline import Call, Lost, Pipeline, first_line
from rummy_service.storage.pool import Pool
from rummy_service.storage.sockets import socket_of
from rummy_service.storage.statements import Params, Row, Statement

_DIALECT = PGDialect_psycopg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_CHANNEL = "rummy"
_MIGRATION_LOCK = 0x72756D6D79
_NOTIFY = Statement(select(func.pg_notify(_CHANNEL, bindparam("payload", type_=Text))))
_NOTICES_A_PAYLOAD = 12
"""A payload holds 8,000 bytes, and a notice for six seats about 500."""

# Defaults that the URL can override. They turn a silent network into a quick error.
_CONNECTION = {
    "application_name": "rummy",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_SESSION = """
SELECT set_config('statement_timeout', $1, false),
       set_config('lock_timeout', $2, false),
       set_config('idle_in_transaction_session_timeout', $1, false),
       set_config('default_transaction_isolation', 'read committed', false),
       CASE current_setting('synchronous_commit')
           WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END
"""
_BEGIN: Call = ("BEGIN", ())
_COMMIT: Call = ("COMMIT", ())


def call(statement: Statement, params: Params) -> Call:
    [compiled] = statement.compiled(_DIALECT)
    return compiled.sql, compiled.values(params)


def _start(
    pool: Pool[Pipeline], calls: Sequence[Call], *, retry: bool = True
) -> tuple[Pipeline, PGresult]:
    """Takes a connection and sends its first calls, which must be safe to send twice."""
    pipeline = pool.take()
    try:
        return pipeline, pipeline.exchange(calls)
    except BaseException as error:
        _finish(pool, pipeline)
        if not (retry and isinstance(error, Lost)):
            raise
    return _start(pool, calls, retry=False)


def _finish(pool: Pool[Pipeline], pipeline: Pipeline) -> None:
    try:
        pipeline.roll_back()
    finally:
        pool.give_back(pipeline, broken=pipeline.broken)


class _Transaction:
    """`BEGIN` travels with the first statement, and `COMMIT` with whatever has been queued."""

    def __init__(self, pool: Pool[Pipeline]) -> None:
        self._pool = pool
        self._pipeline: Pipeline | None = None
        self._queued = [_BEGIN]

    def rows(self, statement: Statement, params: Params) -> list[Row]:
        pipeline, result = self._exchange(call(statement, params))
        return pipeline.rows(result)

    def run(self, statement: Statement, params: Params) -> int:
        return self._exchange(call(statement, params))[1].command_tuples or 0

    def queue(self, statement: Statement, params: Params) -> None:
        if self._pipeline is None:
            self.run(statement, params)
        else:
            self._queued.append(call(statement, params))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._pipeline is None:
            return
        try:
            if failure is None and self._exchange(_COMMIT)[1].command_status != b"COMMIT":
                raise Unavailable("the transaction was rolled back")
        finally:
            _finish(self._pool, self._pipeline)

    def _exchange(self, last: Call) -> tuple[Pipeline, PGresult]:
        calls, self._queued = [*self._queued, last], []
        if self._pipeline is not None:
            return self._pipeline, self._pipeline.exchange(calls)
        self._pipeline, result = _start(self._pool, calls)
        return self._pipeline, result


class Postgres:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._serving = _parameters("DATABASE_URL", settings.database_url)
        self._listening = _parameters("RUMMY_LISTEN_URL", settings.listen_url)
        self._pool = Pool(self._pipeline, settings.pool_size, settings.pool_seconds)
        self._origin = secrets.token_hex(4)

    @property
    def connections_in_use(self) -> int:
        return self._pool.in_use

    @property
    def most_connections(self) -> int:
        return self._pool.size

    def rows(self, statement: Statement, params: Params) -> list[Row]:
        pipeline, result = _start(self._pool, [call(statement, params)])
        try:
            return pipeline.rows(result)
        finally:
            self._pool.give_back(pipeline)

    def transaction(self) -> AbstractContextManager[Transaction]:
        return _Transaction(self._pool)

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        def connect() -> psycopg.Connection[Row]:
            return _connect(self._serving, prepare_threshold=None)

        engine = create_engine("postgresql+psycopg://", creator=connect, poolclass=NullPool)
        with engine.execution_options(isolation_level="READ COMMITTED").begin() as connection:
            connection.exec_driver_sql(
                "SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0"
            )
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            yield connection

    def announce(self, notices: Sequence[Notice]) -> None:
        # Inside a move's transaction, NOTIFY would put every commit in single file.
        lines = [f"{match_id} {seq} {nudges}" for match_id, seq, nudges in notices]
        payloads = [
            "\n".join([self._origin, *lines[start : start + _NOTICES_A_PAYLOAD]])
            for start in range(0, len(lines), _NOTICES_A_PAYLOAD)
        ]
        # All in one turn at the pool: queueing for each, they would fall behind a busy worker.
        if calls := [call(_NOTIFY, {"payload": payload}) for payload in payloads]:
            pipeline, _ = _start(self._pool, calls)
            self._pool.give_back(pipeline)

    def listen(self, wanted: Event) -> Iterator[Sequence[Notice]]:
        try:
            with closing(_connect(self._listening, autocommit=True)) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                wire = connection.pgconn
                # psycopg's own `notifies` sets up a new wait for every message.
                with closing(socket_of(wire.socket)) as socket:
                    while True:
                        yield list(self._heard(wire))
                        with suppress(TimeoutError):
                            socket.wait(1)
                        wire.consume_input()
        except psycopg.OperationalError as error:
            raise Unavailable(first_line(error)) from None

    def close(self) -> None:
        self._pool.close()

    def _heard(self, wire: PGconn) -> Iterator[Notice]:
        while message := wire.notifies():
            origin, *lines = message.extra.decode().split("\n")
            if origin != self._origin:
                for match_id, seq, nudges in (line.split(" ", 2) for line in lines):
                    yield Notice(match_id, int(seq), nudges)

    def _pipeline(self) -> Pipeline:
        settings = self._settings
        # The server's own timeout should strike first, and this one only if the server is frozen.
        patience = settings.statement_seconds + 1
        connection = _connect(self._serving, autocommit=True)
        pipeline = Pipeline(connection, patience, prepare=settings.prepared_statements)
        timeouts = [f"{s * 1000:.0f}" for s in (settings.statement_seconds, settings.lock_seconds)]
        try:
            pipeline.exchange([(_SESSION, timeouts)])
        except BaseException:
            pipeline.close()
            raise
        return pipeline


def _parameters(setting: str, url: str) -> dict[str, Any]:
    try:
        return _CONNECTION | conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        raise SettingError(f"{setting} is not a URL that PostgreSQL can read.") from None


def _connect(parameters: dict[str, Any], **behaviour: Any) -> psycopg.Connection[Row]:
    try:
        return psycopg.connect(**parameters, **behaviour)
    except psycopg.OperationalError as error:
        raise Unavailable(first_line(error)) from None
