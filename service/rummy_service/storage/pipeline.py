"""One PostgreSQL connection, on which several statements share a round trip.

It drives psycopg's libpq wrapper itself. A cursor sends `BEGIN` and `COMMIT` on trips of their own,
forgets its prepared statements at each rollback, and cannot give up on a server that has frozen.
"""

import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count

import psycopg
from psycopg.adapt import PyFormat, Transformer
from psycopg.pq import ConnStatus, DiagnosticField, ExecStatus, TransactionStatus
from psycopg.pq.abc import PGresult

from rummy_service.storage.database import Duplicate, Unavailable
from rummy_service.storage.sockets import socket_of
from rummy_service.storage.statements import Row

Call = tuple[str, Sequence[object]]
"""SQL with `$n` placeholders, and their values."""

ROLLBACK: Call = ("ROLLBACK", ())

_AS_TEXT = [PyFormat.TEXT]
_FAILED = (ExecStatus.FATAL_ERROR, ExecStatus.PIPELINE_ABORTED)
_UNIQUE_VIOLATION = "23505"
_READ_ONLY = "25006"
# Connection, state of the transaction, conflict, resources, a lock, shutdown or timeout, I/O, and
# a table that no migration has made yet, or that this role may not use.
_OUTAGES = ("08", "25P03", _READ_ONLY, "40", "53", "55P03", "57", "58", "42P01", "42501")


class Lost(Unavailable):
    """The connection has died, most likely while it lay in the pool."""


class Pipeline:
    def __init__(
        self, connection: psycopg.Connection[Row], patience: float, *, prepare: bool
    ) -> None:
        self._connection = connection
        self._wire = connection.pgconn
        self._types = Transformer(connection)
        self._patience = patience
        self._prepared: dict[str, bytes] | None = {} if prepare else None
        self._numbers = count()
        self._socket = socket_of(self._wire.socket)
        self.broken = False
        self._wire.enter_pipeline_mode()

    def exchange(self, calls: Sequence[Call]) -> PGresult:
        """Runs the calls in order, up to any that fails. Returns the last one's result."""
        # Whatever interrupts an exchange leaves answers unread, and the connection useless.
        self.broken = True
        try:
            naming = self._send(calls)
            results = self._receive()
        except TimeoutError:
            raise Unavailable(f"no answer in {self._patience:g} s") from None
        except (psycopg.OperationalError, OSError) as error:
            raise Lost(first_line(error)) from None
        self.broken = False
        for position, (sql, name) in naming.items():
            if self._prepared is not None and results[position].status not in _FAILED:
                self._prepared[sql] = name
        if results[-1].status in _FAILED:
            raise self._error(next(result for result in results if result.status in _FAILED))
        return results[-1]

    def rows(self, result: PGresult) -> list[Row]:
        self._types.set_pgresult(result)
        return self._types.load_rows(0, result.ntuples, tuple)

    def roll_back(self) -> None:
        if not self.broken and self._wire.transaction_status != TransactionStatus.IDLE:
            with suppress(Unavailable):
                self.exchange([ROLLBACK])
            self.broken = self.broken or self._wire.transaction_status != TransactionStatus.IDLE

    def close(self) -> None:
        self._socket.close()
        self._connection.close()

    def _send(self, calls: Sequence[Call]) -> dict[int, tuple[str, bytes]]:
        """Returns the statements that are being prepared, by the position of that result."""
        wire, prepared = self._wire, self._prepared
        naming: dict[int, tuple[str, bytes]] = {}
        for position, (sql, values) in enumerate(calls):
            params = self._types.dump_sequence(values, _AS_TEXT * len(values))
            if prepared is None or not params:
                wire.send_query_params(sql.encode(), params)
                continue
            if (name := prepared.get(sql)) is None:
                name = b"rummy_%d" % next(self._numbers)
                naming[position + len(naming)] = sql, name
                wire.send_prepare(name, sql.encode())
            wire.send_query_prepared(name, params)
        wire.pipeline_sync()
        while wire.flush():
            self._socket.wait(self._patience, writing=True)
        return naming

    def _receive(self) -> list[PGresult]:
        wire, give_up = self._wire, time.monotonic() + self._patience
        results: list[PGresult] = []
        while wire.status == ConnStatus.OK:
            while wire.is_busy():
                self._socket.wait(max(give_up - time.monotonic(), 0.001))
                wire.consume_input()
            if (result := wire.get_result()) is not None:
                if result.status == ExecStatus.PIPELINE_SYNC:
                    return results
                results.append(result)
        raise psycopg.OperationalError("the connection was closed")

    def _error(self, result: PGresult) -> Exception:
        state = (result.error_field(DiagnosticField.SQLSTATE) or b"08000").decode()
        # Only the primary message: the detail can quote a row, and so a secret.
        message = (result.error_field(DiagnosticField.MESSAGE_PRIMARY) or b"").decode(
            errors="replace"
        )
        if state == _UNIQUE_VIOLATION:
            return Duplicate()
        # After a failover the old primary only reads; a new connection may find the new one.
        self.broken = state == _READ_ONLY
        return (
            Unavailable(message) if state.startswith(_OUTAGES) else psycopg.DatabaseError(message)
        )


def first_line(error: Exception) -> str:
    return str(error).partition("\n")[0]
