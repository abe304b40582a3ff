"""What the service asks of a database, whichever one it is."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from threading import Event
from typing import NamedTuple, Protocol

from sqlalchemy import Connection

from rummy_service.storage.statements import Params, Row, Statement


class Unavailable(Exception):
    """The database is away, busy or full. The same request may succeed later."""


class Duplicate(Exception):
    """A row with that key already stands."""


class Notice(NamedTuple):
    """Word that a match has moved on. It only wakes readers, who then read the log."""

    match_id: str
    seq: int
    nudges: str


class Reader(Protocol):
    def rows(self, statement: Statement, params: Params) -> list[Row]: ...


class Transaction(Reader, Protocol):
    def run(self, statement: Statement, params: Params) -> int:
        """Writes, and returns the number of rows that the first clause touched."""

    def queue(self, statement: Statement, params: Params) -> None:
        """Writes with the next statement or the commit, either of which may raise its error."""


class Database(Reader, Protocol):
    """`rows` reads outside any transaction."""

    @property
    def connections_in_use(self) -> int: ...

    @property
    def most_connections(self) -> int: ...

    def transaction(self) -> AbstractContextManager[Transaction]:
        """On disk when the block ends; rolled back if it raises."""

    def migrating(self) -> AbstractContextManager[Connection]:
        """A transaction with no timeout, which one process at a time can hold."""

    def announce(self, notices: Sequence[Notice]) -> None:
        """Tells other processes of changes that have been committed."""

    def listen(self, wanted: Event) -> Iterator[Sequence[Notice]]:
        """Other processes' notices. It first yields once it is listening, and then every second.

        While `wanted` is not set, a notice may come that much later.
        """

    def close(self) -> None: ...
