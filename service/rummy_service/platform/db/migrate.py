"""Bringing a database up to this release, and telling whether this release can serve it."""

import re
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from sqlalchemy import Connection, inspect, select, text
from sqlalchemy.exc import DBAPIError

from rummy_service.platform.db.citus import distribution
from rummy_service.platform.db.citus.shards import IS_SHARDED
from rummy_service.platform.db.database import Database
from rummy_service.platform.db.errors import Locked, Unavailable, first_line
from rummy_service.platform.db.tables import schema_level

T = TypeVar("T")

_RETRY_SECONDS = 3


def migrations() -> Path:
    package = Path(__file__).parents[2]
    # An editable install carries a stale copy, so a checkout's own folder comes first.
    checkout = package.parent.parent / "alembic"
    return checkout if (checkout / "env.py").exists() else package / "migrations"


LEVEL = len(list(migrations().glob("versions/[0-9]*.py")))
"""How many migrations this release has. One that does more than add, or that comes with new log
rules, raises `oldest_served`."""

_LEVEL = select(schema_level.c.level, schema_level.c.oldest_served)


class WrongLevel(Exception):
    """This release and this database do not go together."""


def upgrade(
    db: Database,
    on_wait: Callable[[], None] = lambda: None,
    first: Callable[[Connection], None] = lambda _: None,
) -> None:
    """Migrates in one transaction, which `first` may refuse.

    A database that a later release has migrated is left alone.
    """

    def change(connection: Connection) -> None:
        first(connection)
        _upgrade(connection)

    _giving_way(db, change, on_wait, "the migration was rolled back")


def distribute(db: Database, shards: int, on_wait: Callable[[], None] = lambda: None) -> list[str]:
    """Shards the tables, in one transaction, and names those that were not sharded yet."""
    shard = partial(distribution.distribute, shards=shards)
    return _giving_way(db, shard, on_wait, "nothing was distributed")


def _giving_way(
    db: Database, change: Callable[[Connection], T], on_wait: Callable[[], None], failed: str
) -> T:
    """All play queues behind a wait for a table's lock, so that is cut short and tried again."""
    while True:
        try:
            with db.migrating() as connection:
                return change(connection)
        except Locked:
            on_wait()
            time.sleep(_RETRY_SECONDS)
        except DBAPIError as error:
            raise Unavailable(f"{failed}: {first_line(error.orig)}") from None


def _upgrade(connection: Connection) -> None:
    # Workers never migrate, and need not load Alembic.
    from alembic import command
    from alembic.config import Config

    if inspect(connection).has_table(schema_level.name):
        level, oldest_served = connection.execute(_LEVEL).one()
        if level >= LEVEL:
            _check(level, oldest_served)
            return
    if is_sharded := _is_sharded(connection):
        distribution.use_sequential_mode(connection)
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(migrations()).replace("%", "%%"))
    command.upgrade(config, "head")
    connection.execute(schema_level.update().values(level=LEVEL))
    if is_sharded:
        # A migration may have made a table that belongs with its match.
        distribution.distribute(connection)


def _is_sharded(connection: Connection) -> bool:
    return connection.dialect.name == "postgresql" and bool(connection.scalar(text(IS_SHARDED)))


def check_level(db: Database) -> None:
    try:
        [(level, oldest_served)] = db.read(_LEVEL)
    except Unavailable as error:
        if not re.search(f'no such table|"{schema_level.name}" does not exist', str(error)):
            raise
        level = oldest_served = 0
    _check(level, oldest_served)


def _check(level: int, oldest_served: int) -> None:
    if level < LEVEL:
        raise WrongLevel(
            f"The database is at level {level} and this release needs {LEVEL}; "
            "run `rummy db upgrade`."
        )
    if oldest_served > LEVEL:
        raise WrongLevel(
            f"The database needs a release of level {oldest_served} or later, "
            f"and this one is of level {LEVEL}."
        )
