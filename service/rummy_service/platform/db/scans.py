"""Reading across all matches for a background loop, which must go on while a node is down."""

from typing import Any

from sqlalchemy import BigInteger, Select, bindparam, func

from rummy_service.platform.db.citus.shards import Found
from rummy_service.platform.db.database import Database, Params
from rummy_service.platform.db.sql import Now, database_time

SCAN_TIME = func.coalesce(bindparam("now", None, BigInteger), Now())
"""`Now` for a scan. A shard would read its own node's clock, so it is given the coordinator's."""


def scan(db: Database, query: Select[*tuple[Any, ...]], params: Params | None = None) -> Found:
    """While a node is down, the query's order, limit and totals hold for each other node apart."""
    if not db.shards.exist:
        return db.read(query, params)
    return db.shards.scan(query, {**(params or {}), "now": database_time(db)})
