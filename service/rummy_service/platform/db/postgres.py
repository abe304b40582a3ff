"""PostgreSQL, through psycopg."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from typing import Any

import gevent
import psycopg
from gevent import monkey
from psycopg.conninfo import conninfo_to_dict
from sqlalchemy import (
    Connection,
    Engine,
    Executable,
    NullPool,
    TextClause,
    create_engine,
    event,
    func,
    select,
    text,
)
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry

from rummy_service.platform.concurrency.fairness import FairSemaphore
from rummy_service.platform.db import errors
from rummy_service.platform.db.citus import connecting
from rummy_service.platform.db.citus.shards import IS_SHARDED
from rummy_service.platform.db.database import COORDINATOR, Database, Place, Reader, Rows, rows
from rummy_service.settings import SettingError, Settings

_MIGRATION_LOCK = 0x72756D6D79
_MIGRATION_LOCK_MS = 500
_DEADLOCK = "40P01"
_CANCEL_SECONDS = 0.5

# Defaults that the URL can override. They turn a silent network into a quick error.
_DEFAULTS = {
    "application_name": "rummy",
    "connect_timeout": 3,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
_CONFIGURE = """
SELECT set_config('statement_timeout', %(statement)s, %(local)s),
       set_config('lock_timeout', %(lock)s, %(local)s),
       set_config('idle_in_transaction_session_timeout', %(statement)s, %(local)s),
       CASE WHEN current_setting('synchronous_commit') IN ('off', 'local')
           THEN set_config('synchronous_commit', 'on', %(local)s) END,
       pg_postmaster_start_time()::text
"""
# Of a session's settings, Citus passes on to a worker node only what is set like this.
_CONFIGURE_SHARDS = (
    "SET LOCAL citus.propagate_set_commands = local; SET LOCAL lock_timeout = {lock}"
)
_UNIQUE_VIOLATION, _READ_ONLY, _DISK_FULL, _LOCK_NOT_AVAILABLE = "23505", "25006", "53100", "55P03"
# Connection, state of the transaction, conflict, resources, shutdown or timeout, I/O, and a table
# that no migration has made yet, or that this role may not use.
_OUTAGES = ("08", "25P03", _READ_ONLY, "40", "53", "57", "58", "42P01", "42501")
_CITUS_REMOTE = ("remote_transaction.c", "remote_commands.c", "placement_connection.c")
# SQL_ASCII stores whatever bytes it is given.
_ENCODINGS = ("UTF8", "SQL_ASCII")
_STARTED = text("SELECT pg_postmaster_start_time()::text")
# A commit waits for the standby to have all that came before it. This one needs no table or right.
# Behind a pooler it has no session whose `synchronous_commit` could have been put right.
_EMPTY_COMMIT = text("""
SELECT pg_logical_emit_message(true, 'rummy', ''),
       CASE WHEN current_setting('synchronous_commit') IN ('off', 'local')
           THEN set_config('synchronous_commit', 'on', true) END
WHERE current_setting('synchronous_standby_names') <> '' AND NOT pg_is_in_recovery()
""")
_PLACE = """
SELECT 'home'::regclass::oid, (SELECT oid FROM pg_database WHERE datname = current_database()),
       {}, {}, current_setting('synchronous_standby_names') <> ''
"""
# The cluster's id and the timeline. A managed host may withhold either.
_IF_ALLOWED = (
    "(SELECT system_identifier FROM pg_control_system())",
    "CASE WHEN NOT pg_is_in_recovery() THEN left(pg_walfile_name(pg_current_wal_lsn()), 8) END",
)
_last_server: ContextVar[object] = ContextVar("last_server", default=None)


class Postgres(Database):
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._encoding = "UTF8"
        self._place: TextClause | None = None
        self._names_workers = False
        self._behind_pooler: object = None
        """The server that a pooler was last seen to lead to. A read may have met a later one."""
        self._replicated: deque[str] = deque(maxlen=8)
        self._parameters = connection_parameters("DATABASE_URL", settings.database_url)
        self._timeouts = {
            "statement": f"{settings.statement_seconds * 1000:.0f}",
            "lock": f"{settings.lock_seconds * 1000:.0f}",
        }
        engine = self._engine(
            isolation_level="AUTOCOMMIT",
            # A rollback would make psycopg forget its prepared statements.
            skip_autocommit_rollback=True,
            pool_size=settings.pool_size,
            max_overflow=0,
            pool_timeout=settings.pool_seconds,
            pool_use_lifo=True,
        )
        event.listen(engine, "connect", self._configure)
        event.listen(engine, "invalidate", _cancel_abandoned_statement)
        event.listen(engine, "handle_error", _leave_a_demoted_primary)
        queue = FairSemaphore(settings.pool_size, settings.pool_seconds)
        super().__init__(engine, queue, queue)

    @property
    def last_server(self) -> object:
        return _last_server.get()

    def write(self, statement: Executable) -> Rows:
        """In one round trip, unless a pooler makes each transaction bring its own settings."""
        if self._behind_pooler or self._place is None:
            return super().write(statement)
        if self.before_writing:
            self.before_writing()
        return self._read(statement, None)

    def check_server(self, earlier: object) -> None:
        if self._behind_pooler and earlier is not None:
            # A connection to a pooler outlives its server, so only a query can tell.
            [(self._behind_pooler,)] = self.read(_STARTED)
            _last_server.set(self._behind_pooler)
        super().check_server(earlier)

    def place(self, db: Reader) -> Place:
        if self._place is None:
            rows(db, select(1))
        assert self._place is not None
        [(table, database, cluster, timeline, synchronous)] = rows(db, self._place)
        marks = {"table": table, "database": database, "cluster": cluster}
        return Place(
            {name: str(mark) for name, mark in marks.items() if mark}, timeline, synchronous
        )

    def await_standby(self, version: str | None = None) -> None:
        if version is None or version not in self._replicated:
            read_from = self.last_server
            self.read(_EMPTY_COMMIT)
            self.check_server(read_from)
            if version is not None:
                self._replicated.append(version)

    def check_encoding(self) -> None:
        if self._encoding not in _ENCODINGS:
            raise SettingError(
                f"DATABASE_URL names a database in {self._encoding}, which cannot hold every "
                "player's name. Make one with `createdb --encoding=UTF8 --template=template0`, "
                "and move any data with pg_dump."
            )

    def check_sharding(self) -> None:
        self._note_sharding(*self.read(text(IS_SHARDED))[0])

    @contextmanager
    def migrating(self) -> Iterator[Connection]:
        engine = self._engine(isolation_level="READ COMMITTED", poolclass=NullPool)
        try:
            connection = engine.connect()
        except DBAPIError as error:
            raise self._translate(error) from None
        with connection, connection.begin():
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(select(func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_MIGRATION_LOCK_MS}")
            if connection.scalar(text(IS_SHARDED)):
                connection.exec_driver_sql(_CONFIGURE_SHARDS.format(lock=_MIGRATION_LOCK_MS))
            try:
                yield connection
            except DBAPIError as error:
                if _sqlstate(error.orig) in (_LOCK_NOT_AVAILABLE, _DEADLOCK):
                    raise errors.Locked(errors.first_line(error.orig)) from None
                raise

    def _engine(self, **options: Any) -> Engine:
        """libpq reads the URL, since it knows every form of it. Nothing is prepared unasked."""
        engine = create_engine(
            "postgresql+psycopg://",
            connect_args=self._parameters | {"prepare_threshold": None},
            hide_parameters=True,
            use_native_hstore=False,
            **options,
        )
        event.listen(engine, "do_connect", lambda _dialect, _entry, _, given: self._open(given))
        return engine

    def _open(self, parameters: dict[str, Any]) -> psycopg.Connection[Any]:
        connection, by_a_worker = connecting.to_coordinator(parameters)
        self._names_workers |= by_a_worker
        return connection

    def _note_sharding(self, is_sharded: bool) -> None:
        self.shards.exist = is_sharded
        if is_sharded and self._names_workers and self.nodes is self:
            self.nodes = _WorkerNodes(self._settings, self)

    def _configure(self, connection: psycopg.Connection[Any], entry: ConnectionPoolEntry) -> None:
        self._encoding = connection.info.parameter_status("server_encoding") or self._encoding
        self._note_sharding(*connection.execute(IS_SHARDED).fetchall()[0])
        if self._place is None:
            self._place = text(_PLACE.format(*(_or_null(connection, sql) for sql in _IF_ALLOWED)))
        connection.add_notice_handler(partial(_note_a_cancelled_wait, entry.info))
        # Behind a pooler, a session's settings and prepared statements would meet other clients.
        entry.info["pooled"] = is_pooled(connection)
        if entry.info["pooled"]:
            # So would its LISTEN, and psycopg keeps for ever a notice that nobody handles.
            connection.add_notify_handler(lambda _notice: None)
            [(self._behind_pooler,)] = connection.execute(_STARTED.text).fetchall()
        else:
            [configured] = connection.execute(_CONFIGURE, self._timeouts | {"local": False})
            entry.info["server"] = configured[-1]
            if self._settings.prepared_statements:
                connection.prepare_threshold = 2

    def _note_server(self, server: object) -> None:
        _last_server.set(server)

    def _begin(self, connection: Connection) -> None:
        connection.execution_options(isolation_level="READ COMMITTED")
        if connection.info["pooled"]:
            configured = connection.exec_driver_sql(_CONFIGURE, self._timeouts | {"local": True})
            self._behind_pooler = configured.one()[-1]
            self._note_server(self._behind_pooler)
        if self.shards.exist:
            connection.exec_driver_sql(_CONFIGURE_SHARDS.format_map(self._timeouts))

    @contextmanager
    def _connect(self, queue: FairSemaphore) -> Iterator[Connection]:
        with super()._connect(queue) as connection:
            self._note_server(connection.info.get("server", self._behind_pooler))
            yield connection
            if connection.info.pop("unreplicated", False):
                raise errors.Unavailable("the wait for a synchronous standby was cancelled")

    @contextmanager
    def _deadline(self) -> Iterator[None]:
        """The server's own timeout strikes first, and this one only if the server is frozen."""
        if not monkey.is_module_patched("socket"):
            yield
            return
        seconds = self._settings.statement_seconds + 1
        with gevent.Timeout(seconds, False):  # type: ignore[arg-type]
            yield
            return
        raise errors.Unavailable(f"no answer in {seconds:g} s")

    def _translate(self, error: DBAPIError) -> Exception:
        state, message = _sqlstate(error.orig), errors.first_line(error.orig)
        if state == _UNIQUE_VIOLATION:
            return errors.Duplicate()
        if state == _LOCK_NOT_AVAILABLE:
            return errors.Locked(message)
        if state == _DISK_FULL:
            return errors.NoSpace(message)
        if error.connection_invalidated:
            return errors.ConnectionLost(message)
        is_outage = state.startswith(_OUTAGES) or isinstance(error.orig, psycopg.OperationalError)
        if is_outage or _lost_a_node(error.orig):
            return errors.Unavailable(message)
        return errors.QueryFailed(f"{type(error.orig).__name__} {state}")


class _WorkerNodes(Postgres):
    """Its connections stay on whichever node libpq chose."""

    def __init__(self, settings: Settings, db: Postgres) -> None:
        super().__init__(settings)
        options = {**db.engine.get_execution_options(), COORDINATOR: db}
        self.engine.update_execution_options(**options)
        self.before_writing = db.before_writing

    def _open(self, parameters: dict[str, Any]) -> psycopg.Connection[Any]:
        return connecting.to_any_node(parameters)

    def _note_server(self, server: object) -> None:
        """Another node is no failover."""


def connection_parameters(setting: str, url: str) -> dict[str, Any]:
    try:
        given = conninfo_to_dict(url)
    except psycopg.ProgrammingError:
        raise SettingError(f"{setting} is not a URL that PostgreSQL can read.") from None
    if not str(given.get("connect_timeout", 0)).removeprefix("-").isdecimal():
        raise SettingError(f"{setting} must give connect_timeout in whole seconds.")
    if "," in f"{given.get('host')}{given.get('hostaddr')}":
        # The first host to answer may be a standby. A lone host is read even if it is one.
        given.setdefault("target_session_attrs", "read-write")
    return _DEFAULTS | given | {"client_encoding": "utf8"}


def is_pooled(connection: psycopg.Connection[Any]) -> bool:
    """A pooler gives each client a process id of its own making."""
    served_by = connection.execute("SELECT pg_backend_pid()").fetchall()[0][0]
    return bool(served_by != connection.info.backend_pid)


def _or_null(connection: psycopg.Connection[Any], expression: str) -> str:
    try:
        connection.execute(f"SELECT {expression}")
    except psycopg.Error as error:
        # No right, no such function or feature, or not in this server's configuration.
        if not _sqlstate(error).startswith(("42", "0A", "55")):
            raise
        return "NULL"
    return expression


def _lost_a_node(error: BaseException | None) -> bool:
    """Citus has no code for a node that goes away during a commit, so its source file tells."""
    return (
        isinstance(error, psycopg.errors.InternalError_) and error.diag.source_file in _CITUS_REMOTE
    )


def _sqlstate(error: BaseException | None) -> str:
    return getattr(error, "sqlstate", None) or ""


def _cancel_abandoned_statement(
    connection: psycopg.Connection[Any], _entry: ConnectionPoolEntry, cause: BaseException | None
) -> None:
    """A wait for a synchronous standby ignores both timeouts and a closed socket."""
    if isinstance(cause, gevent.Timeout):
        with suppress(psycopg.Error):
            connection.cancel_safe(timeout=_CANCEL_SECONDS)


def _note_a_cancelled_wait(info: dict[str, Any], notice: psycopg.errors.Diagnostic) -> None:
    """Such a COMMIT succeeds, with a warning that has no code and may be in any language."""
    if notice.source_function == "SyncRepWaitForLSN":
        info["unreplicated"] = True


def _leave_a_demoted_primary(context: ExceptionContext) -> None:
    """After a failover the old primary only reads; a new connection may find the new one."""
    if _sqlstate(context.original_exception) == _READ_ONLY:
        context.is_disconnect = True
