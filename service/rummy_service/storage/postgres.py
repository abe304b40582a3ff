"""PostgreSQL, through psycopg."""

import secrets
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, TypeVar

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import TransactionStatus
from sqlalchemy import Connection, NullPool, Text, bindparam, create_engine, func, select
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from rummy_service.settings import SettingError, Settings
from rummy_service.storage.database import Duplicate, Notice, Transaction, Unavailable
from rummy_service.storage.pool import Pool
from rummy_service.storage.statements import Params, Row, Statement

T = TypeVar("T")

_DIALECT = PGDialect_psycopg(paramstyle="pyformat")  # type: ignore[no-untyped-call]
_CHANNEL = "rummy"
_MIGRATION_LOCK = 0x72756D6D79
_NOTIFY = Statement(select(func.pg_notify(_CHANNEL, bindparam("payload", type_=Text))))
_NOTICES_A_PAYLOAD = 12
"""A payload holds 8,000 bytes, and a notice for six seats about 500."""

# Defaults that the URL can override. They turn a silent network into a quick error.
_CONNECTION = {
    "application_name": "rummy",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_SESSION = """
SELECT set_config('statement_timeout', %(statement)s, false),
       set_config('lock_timeout', %(lock)s, false),
       set_config('idle_in_transaction_session_timeout', %(statement)s, false),
       set_config('default_transaction_isolation', 'read committed', false),
       CASE current_setting('synchronous_commit')
           WHEN 'off' THEN set_config('synchronous_commit', 'on', false) END
"""
_OUTAGES = (
    psycopg.OperationalError,
    psycopg.errors.IdleInTransactionSessionTimeout,
    psycopg.errors.ReadOnlySqlTransaction,
    psycopg.errors.UndefinedTable,
)


def _unavailable(error: psycopg.Error) -> Unavailable:
    # Only the first line: the others can quote a row.
    return Unavailable(str(error).partition("\n")[0])


class _Session:
    """One connection. Transactions are begun by hand, so that a plain read is one round trip."""

    def __init__(self, connection: psycopg.Connection[Row]) -> None:
        self._connection = connection
        self._cursor = connection.cursor()
        self._read_only = False

    @property
    def broken(self) -> bool:
        return (
            self._read_only or self._connection.pgconn.transaction_status != TransactionStatus.IDLE
        )

    def rows(self, statement: Statement, params: Params) -> list[Row]:
        self.run(statement, params)
        return self._cursor.fetchall()

    def run(self, statement: Statement, params: Params) -> int:
        [(sql, constants)] = statement.sql(_DIALECT)
        self.execute(sql, {**constants, **params})
        return self._cursor.rowcount

    def execute(self, sql: str, params: Params | None = None) -> None:
        try:
            self._cursor.execute(sql, params)
        except psycopg.errors.UniqueViolation:
            raise Duplicate from None
        except _OUTAGES as error:
            # After a failover the old primary only reads; a new connection may find the new one.
            self._read_only = isinstance(error, psycopg.errors.ReadOnlySqlTransaction)
            raise _unavailable(error) from None

    def roll_back(self) -> None:
        with suppress(psycopg.Error):
            self._connection.rollback()

    def close(self) -> None:
        self._connection.close()


class Postgres:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._serving = _parameters("DATABASE_URL", settings.database_url)
        self._listening = _parameters("RUMMY_LISTEN_URL", settings.listen_url)
        self._pool = Pool(self._session, settings.pool_size, settings.pool_seconds)
        self._origin = secrets.token_hex(4)

    @property
    def connections_in_use(self) -> int:
        return self._pool.in_use

    def rows(self, statement: Statement, params: Params) -> list[Row]:
        session, rows = self._first(lambda session: session.rows(statement, params))
        self._pool.give_back(session)
        return rows

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        session, _ = self._first(lambda session: session.execute("BEGIN"))
        try:
            yield session
            session.execute("COMMIT")
        except Exception:
            session.roll_back()
            raise
        finally:
            self._pool.give_back(session, broken=session.broken)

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
        for start in range(0, len(notices), _NOTICES_A_PAYLOAD):
            batch = notices[start : start + _NOTICES_A_PAYLOAD]
            lines = [f"{match_id} {seq} {nudges}" for match_id, seq, nudges in batch]
            self.rows(_NOTIFY, {"payload": "\n".join([self._origin, *lines])})

    def listen(self) -> Iterator[Sequence[Notice]]:
        try:
            with closing(_connect(self._listening, autocommit=True)) as connection:
                connection.execute(f"LISTEN {_CHANNEL}")
                while True:
                    yield ()
                    for message in connection.notifies(timeout=1):
                        origin, *lines = message.payload.split("\n")
                        if origin != self._origin:
                            fields = (line.split(" ", 2) for line in lines)
                            yield [Notice(id_, int(seq), nudges) for id_, seq, nudges in fields]
        except _OUTAGES as error:
            raise _unavailable(error) from None

    def close(self) -> None:
        self._pool.close()

    def _first(self, step: Callable[[_Session], T], *, retry: bool = True) -> tuple[_Session, T]:
        """Takes a session and its first step, which is safe to repeat if it died in the pool."""
        session = self._pool.take()
        try:
            return session, step(session)
        except BaseException as error:
            broken = session.broken
            self._pool.give_back(session, broken=broken)
            if not (retry and broken and isinstance(error, Unavailable)):
                raise
        return self._first(step, retry=False)

    def _session(self) -> _Session:
        settings = self._settings
        threshold = 0 if settings.prepared_statements else None
        session = _Session(_connect(self._serving, autocommit=True, prepare_threshold=threshold))
        timeouts = {"statement": settings.statement_seconds, "lock": settings.lock_seconds}
        try:
            session.execute(_SESSION, {name: f"{s * 1000:.0f}" for name, s in timeouts.items()})
        except BaseException:
            session.close()
            raise
        return session


def _parameters(setting: str, url: str) -> dict[str, Any]:
    try:
        return _CONNECTION | conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        raise SettingError(f"{setting} is not a URL that PostgreSQL can read.") from None


def _connect(parameters: dict[str, Any], **behaviour: Any) -> psycopg.Connection[Row]:
    try:
        return psycopg.connect(**parameters, **behaviour)
    except psycopg.OperationalError as error:
        raise _unavailable(error) from None
