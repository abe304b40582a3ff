"""SQL that the two databases spell differently."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import BigInteger, Connection, Insert, Table, bindparam, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.dml import UpdateBase
from sqlalchemy.sql.functions import FunctionElement

from rummy_service.platform.db.database import Params, Reader, rows


class Now(FunctionElement[int]):
    """The database's time. Machines' clocks may differ, so this one alone decides."""

    type = BigInteger()
    inherit_cache = True


@compiles(Now, "postgresql")
def _postgres_now(_now: Now, _compiler: SQLCompiler, **_: Any) -> str:
    return "CAST(date_part('epoch', statement_timestamp()) * 1000 AS BIGINT)"


@compiles(Now, "sqlite")
def _sqlite_now(_now: Now, _compiler: SQLCompiler, **_: Any) -> str:
    return "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)"


_PSYCOPG = postgresql.psycopg.dialect()  # type: ignore[no-untyped-call]
_NOW = select(Now())


def database_time(db: Reader) -> int:
    return int(rows(db, _NOW)[0][0])


def insert_into(table: Table, prefix: str, **values: Any) -> Insert:
    """An insert whose other columns are bound by name, after `prefix`."""
    bound = {c.name: bindparam(prefix + c.name, type_=c.type) for c in table.columns}
    return table.insert().inline().values(bound | values)


def upsert(tx: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An insert that can be told what to do on a conflict."""
    return postgresql.insert(table) if tx.dialect.name == "postgresql" else sqlite.insert(table)


def add_to(tx: Connection, table: Table, amounts: Sequence[Params]) -> None:
    """Adds to a table of counters, in the order of its key, which rules out a deadlock."""
    insert, key = upsert(tx, table), table.primary_key.columns.keys()
    sums = {c.name: c + insert.excluded[c.name] for c in table.columns if not c.primary_key}
    for row in sorted(amounts, key=lambda row: [row[name] for name in key]):
        tx.execute(insert.on_conflict_do_update(index_elements=key, set_=sums), row)


def execute_together(tx: Connection, writes: tuple[UpdateBase, ...], params: Params) -> None:
    """Writes that touch different rows. PostgreSQL takes them all in one round trip."""
    if tx.dialect.name == "postgresql":
        sql, constants = _joined(writes)
        tx.exec_driver_sql(sql, {**constants, **params})
    else:
        for statement in writes:
            tx.execute(statement, params)


@lru_cache(maxsize=512)
def _joined(writes: tuple[UpdateBase, ...]) -> tuple[str, Params]:
    """Compiled here, since the engine's cache takes long to recognise so large a statement."""
    first, *others = writes
    compiled = first.add_cte(*(other.cte() for other in others)).compile(dialect=_PSYCOPG)
    return str(compiled), compiled.params
