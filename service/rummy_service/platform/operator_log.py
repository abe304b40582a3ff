"""The record of operators' commands: a hash chain, whose end the ledger's job signs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from typing import NamedTuple

import orjson
from sqlalchemy import ColumnElement, Select, bindparam, select

from rummy_core.canonical import canonical
from rummy_core.events import write_time
from rummy_core.moves import Json
from rummy_service.platform.db.database import Database, Reader, rows
from rummy_service.platform.db.errors import Duplicate
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.db.tables import operator_log

EMPTY = 0, "0" * 64
"""The length and last hash of a log with no record."""

_PAGE = 500
_AFTER = (
    select(operator_log)
    .where(operator_log.c.seq > bindparam("after"))
    .order_by(operator_log.c.seq)
    .limit(bindparam("limit"))
)
_LAST = select(operator_log.c.seq, operator_log.c.hash).order_by(operator_log.c.seq.desc()).limit(1)


class Command(NamedTuple):
    command: str
    arguments: Sequence[str]
    by: str
    reason: str | None
    failed: bool = False


class Line(NamedTuple):
    seq: int
    record: str
    """JCS of a `Command`, with its `seq` and `at`."""
    hash: str

    def follows(self, seq: int, previous: str) -> bool:
        return (self.seq, self.hash) == (seq + 1, _chained(previous, self.record))

    def to_json(self) -> Json | None:
        """None if its record is not one that `append` wrote."""
        with suppress(ValueError, TypeError, KeyError):
            found = orjson.loads(self.record)
            return {name: found[name] for name in ("seq", "at", *Command._fields)} | {
                "hash": self.hash
            }
        return None


def append(db: Database, command: Command) -> None:
    while True:
        with suppress(Duplicate), db.transaction() as tx:
            seq, previous = tx.execute(_LAST).first() or EMPTY
            facts = command._asdict() | {"seq": seq + 1, "at": write_time(database_time(tx))}
            record = canonical(facts).decode()
            line = Line(seq + 1, record, _chained(previous, record))
            tx.execute(operator_log.insert(), line._asdict())
            return


def page(db: Reader, after: int, limit: int) -> list[Line]:
    return [Line(*row) for row in rows(db, _AFTER, {"after": after, "limit": limit})]


def lines(db: Reader, after: int = 0) -> Iterator[Line]:
    while found := page(db, after, _PAGE):
        yield from found
        after = found[-1].seq


def arguments_of(db: Reader, command: str) -> set[str]:
    """Of those runs of a command that did not fail."""
    runs: Counter[str] = Counter()
    for found in filter(None, map(Line.to_json, lines(db))):
        if found["command"] == command and isinstance(found["arguments"], list):
            runs.update(dict.fromkeys(map(str, found["arguments"]), -1 if found["failed"] else 1))
    return set(+runs)


def after(seq: ColumnElement[int]) -> Select[int]:
    return select(operator_log.c.seq).where(operator_log.c.seq > seq)


def follow(db: Reader, seq: int, digest: str) -> tuple[int, str]:
    """How far the chain runs on, unbroken, from a record that is known to be true."""
    for line in lines(db, seq):
        if not line.follows(seq, digest):
            break
        seq, digest = line.seq, line.hash
    return seq, digest


def _chained(previous: object, record: object) -> str:
    return sha256(f"{previous}\n{record}".encode()).hexdigest()
