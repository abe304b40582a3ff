"""Connecting through a URL that may name any nodes of a cluster.

Every node can reach the shards. All other tables, the clock and notices are the coordinator's.
"""

from contextlib import ExitStack, closing
from typing import Any

import psycopg

from rummy_service.platform.db.citus.shards import HAS_CITUS, IS_SHARDED

Connection = psycopg.Connection[Any]

# A row on a worker node only.
_COORDINATOR = """
SELECT nodename, nodeport, current_database() FROM pg_dist_local_group AS here
LEFT JOIN pg_dist_node AS node
    ON node.groupid = 0 AND noderole = 'primary' AND nodecluster = 'default'
WHERE here.groupid <> 0
"""


def to_coordinator(parameters: dict[str, Any]) -> tuple[Connection, bool]:
    """Or to plain PostgreSQL. True if a worker node was reached first, and told the way."""
    with ExitStack() as stack:
        first = stack.enter_context(closing(psycopg.connect(**parameters)))
        found = first.execute(HAS_CITUS).fetchall() and first.execute(_COORDINATOR).fetchall()
        if not found:
            return _kept(first, stack), False
    [(host, port, name)] = found
    if host is None:
        raise psycopg.OperationalError(
            "this Citus node does not know its coordinator; run `citus_set_coordinator_host` there"
        )
    address = {"host": host, "hostaddr": None, "port": port, "dbname": name}
    try:
        return psycopg.connect(**parameters | address), True
    except psycopg.OperationalError as error:
        raise psycopg.OperationalError(f"the Citus coordinator at {host}:{port}: {error}") from None


def to_any_node(parameters: dict[str, Any]) -> Connection:
    with ExitStack() as stack:
        node = stack.enter_context(closing(psycopg.connect(**parameters)))
        if not node.execute(IS_SHARDED).fetchall()[0][0]:
            address = f"{node.info.host}:{node.info.port}"
            raise psycopg.OperationalError(f"{address} is not a node of the Citus cluster")
        return _kept(node, stack)


def _kept(connection: Connection, closer: ExitStack) -> Connection:
    connection.rollback()
    closer.pop_all()
    return connection
