"""A SQLAlchemy engine, with the service's promises: fair waits, quick failures, safe errors."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection, Engine, Executable, Row
from sqlalchemy.exc import DBAPIError

from rummy_service.platform.concurrency.fairness import FairSemaphore
from rummy_service.platform.db.citus.shards import Shards
from rummy_service.platform.db.errors import ConnectionLost, NoSpace, Unavailable

Params = Mapping[str, Any]
Rows = Sequence[Row[*tuple[Any, ...]]]
T = TypeVar("T")

_BATCH, _SHARDED_BATCH = 250, 20
COORDINATOR = "rummy_coordinator"
"""An option of the engine of `Database.nodes`, so that its transactions lead back."""


class Place(NamedTuple):
    """What a database can tell of where it is."""

    marks: dict[str, str]
    """A copy differs in at least one. A standby does not."""
    timeline: str | None = None
    """A promotion changes it, and so does a point-in-time recovery."""
    synchronous: bool = False


class Database(ABC):
    def __init__(self, engine: Engine, readers: FairSemaphore, writers: FairSemaphore) -> None:
        self.engine = engine
        """In autocommit mode, so that a read costs one round trip."""
        self._readers, self._writers = readers, writers
        self.no_space: str | None = None
        """The latest refusal by a full disk, until the write probe takes note of it."""
        self.before_writing: Callable[[], None] | None = None
        self.shards = Shards(self.read, lambda query, params: self.nodes.read(query, params))
        self.nodes = self
        """For work on sharded tables alone: the worker nodes, if the URL names any.

        It must not read the time, since a node has its own clock. It may wait for a connection of
        this database, so a transaction of this database must never wait for one of its.
        A transaction on it must write to its shard before it reads; see `matches/store/rows.py`.
        """

    @property
    def connections_in_use(self) -> int:
        return sum(queue.in_use for queue in {self._readers, self._writers, self.nodes._writers})

    @property
    def pool_size(self) -> int:
        return sum(queue.size for queue in {self._readers, self._writers, self.nodes._writers})

    def read(self, statement: Executable, params: Params | None = None) -> Rows:
        """One statement outside any transaction. It must be safe to send twice."""
        try:
            return self._read(statement, params)
        except ConnectionLost:
            # The engine has now dropped every connection of that age.
            return self._read(statement, params)

    @contextmanager
    def transaction(self, *, prepare: bool = True) -> Iterator[Connection]:
        """On disk when the block ends; rolled back if it raises."""
        if prepare and self.before_writing:
            self.before_writing()
        with self._connect(self._writers) as connection, self._sole_writer():
            self._begin(connection)
            yield connection
            connection.commit()

    def write(self, statement: Executable) -> Rows:
        """One statement that returns rows, as a transaction of its own."""
        with self.transaction() as tx:
            return tx.execute(statement).all()

    def batches(self, writes: Sequence[T]) -> Iterator[Sequence[T]]:
        """As many writes, each to its own match, as fit well within a transaction's deadline.

        Plain PostgreSQL takes a batch in one round trip, but Citus makes one for each write.
        """
        size = _SHARDED_BATCH if self.shards.exist else _BATCH
        return (writes[start : start + size] for start in range(0, len(writes), size))

    @property
    def last_server(self) -> object:
        """Stands for the server that this thread last reached. A failover changes it."""
        return None

    def check_server(self, earlier: object) -> None:
        """A read from before a failover may have been undone, so refuse to act on it."""
        if earlier is not None and self.last_server != earlier:
            raise Unavailable("the database failed over between two queries")

    def await_standby(self, version: str | None = None) -> None:  # noqa: B027
        """Returns once no failover can lose what was last read, or raises `Unavailable`.

        A commit whose wait for a synchronous standby was cancelled is visible all the same.
        `version` names what was read, so that reading it again costs no second wait.
        """

    def scrub(self) -> None:  # noqa: B027
        """Overwrites what has been replaced, where the service owns the file."""

    def close(self) -> None:
        for engine in {self.engine, self.nodes.engine}:
            engine.dispose()

    def check_encoding(self) -> None:  # noqa: B027
        """Raises `SettingError` if the database, when last reached, could not hold every name."""

    def check_sharding(self) -> None:  # noqa: B027
        """Takes note if `rummy db distribute` has run since this process connected."""

    def mark_place(self) -> None:  # noqa: B027
        """Makes whatever mark a place does not have by itself."""

    @abstractmethod
    def place(self, db: "Reader") -> Place: ...

    @abstractmethod
    def migrating(self) -> AbstractContextManager[Connection]:
        """A transaction which one process at a time can hold. It gives way with `Locked`."""

    @abstractmethod
    def _begin(self, connection: Connection) -> None: ...

    @abstractmethod
    def _translate(self, error: DBAPIError) -> Exception:
        """One of `db.errors`."""

    def _deadline(self) -> AbstractContextManager[object]:
        return nullcontext()

    def _sole_writer(self) -> AbstractContextManager[object]:
        return nullcontext()

    def _read(self, statement: Executable, params: Params | None) -> Rows:
        with self._connect(self._readers) as connection:
            return connection.execute(statement, params).all()

    @contextmanager
    def _connect(self, queue: FairSemaphore) -> Iterator[Connection]:
        try:
            with queue, self._deadline(), self.engine.connect() as connection:
                yield connection
        except DBAPIError as error:
            translated = self._translate(error)
            if isinstance(translated, NoSpace):
                self.no_space = str(translated)
            raise translated from None


Reader = Database | Connection
"""What a query may run on: the database itself, or a transaction that is under way."""


def any_node(db: Reader) -> Reader:
    """For a query of sharded tables alone. See `Database.nodes`."""
    return db if isinstance(db, Connection) else db.nodes


def coordinator_of(db: Reader) -> Reader:
    """For the time and the unsharded tables, which a transaction on a worker node cannot read."""
    found: Reader = db.engine.get_execution_options().get(COORDINATOR, db)
    return found


def rows(db: Reader, statement: Executable, params: Params | None = None) -> Rows:
    if isinstance(db, Connection):
        return db.execute(statement, params).all()
    return db.read(statement, params)
