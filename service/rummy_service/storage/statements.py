"""SQLAlchemy statements, compiled once and then run straight on the driver.

Executing through an engine would cost a move more CPU than all the rest of its request.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import orjson
from sqlalchemy import BigInteger, ClauseElement, ColumnElement, Dialect, Table, Text, bindparam
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.dml import Insert, UpdateBase
from sqlalchemy.sql.functions import FunctionElement

Params = Mapping[str, Any]
Row = tuple[Any, ...]


class Compiled(NamedTuple):
    sql: str
    names: Sequence[str]
    """The parameters, in the order of their placeholders."""
    constants: Params

    def values(self, params: Params) -> list[Any]:
        constants = self.constants
        return [constants[name] if name in constants else params[name] for name in self.names]


class Statement:
    """One statement, or several writes, which PostgreSQL is sent as one."""

    def __init__(self, *clauses: ClauseElement) -> None:
        self._clauses = clauses
        self._compiled: dict[str, list[Compiled]] = {}

    def compiled(self, dialect: Dialect) -> list[Compiled]:
        if (compiled := self._compiled.get(dialect.name)) is None:
            clauses = self._joined() if dialect.name == "postgresql" else self._clauses
            compiled = self._compiled[dialect.name] = [_compile(c, dialect) for c in clauses]
        return compiled

    def _joined(self) -> tuple[ClauseElement, ...]:
        whole, *others = self._clauses
        for other in others:
            assert isinstance(whole, UpdateBase)
            assert isinstance(other, UpdateBase)
            whole = whole.add_cte(other.cte())
        return (whole,)


def _compile(clause: ClauseElement, dialect: Dialect) -> Compiled:
    compiled = clause.compile(dialect=dialect)
    assert isinstance(compiled, SQLCompiler)
    binds = compiled.bind_names.items()
    constants = {name: bind.value for bind, name in binds if not bind.required}
    return Compiled(compiled.string, compiled.positiontup or (), constants)


def insert_into(table: Table, prefix: str = "", **values: Any) -> Insert:
    """An insert whose other columns are bound by name, after `prefix`."""
    bound = {c.name: bindparam(prefix + c.name, type_=c.type) for c in table.columns}
    return table.insert().values(bound | values)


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


class Lines(FunctionElement[str]):
    """An aggregate: the values, with a line feed between them."""

    type = Text()
    inherit_cache = True


@compiles(Lines)
def _lines(lines: Lines, compiler: SQLCompiler, **_: Any) -> str:
    name = "group_concat" if compiler.dialect.name == "sqlite" else "string_agg"
    return f"{name}({compiler.process(lines.clauses)}, '\n')"


class _Listed(FunctionElement[str]):
    inherit_cache = True


@compiles(_Listed, "postgresql")
def _postgres_listed(listed: _Listed, compiler: SQLCompiler, **_: Any) -> str:
    return f"(SELECT json_array_elements_text(CAST({compiler.process(listed.clauses)} AS json)))"


@compiles(_Listed, "sqlite")
def _sqlite_listed(listed: _Listed, compiler: SQLCompiler, **_: Any) -> str:
    return f"(SELECT value FROM json_each({compiler.process(listed.clauses)}))"


def among(column: ColumnElement[str], name: str) -> ColumnElement[bool]:
    """`IN` with one parameter, made by `listed`, so that one statement serves any length."""
    return column.bool_op("IN")(_Listed(bindparam(name, type_=Text)))


def listed(ids: Iterable[str]) -> str:
    return orjson.dumps(list(ids)).decode()
