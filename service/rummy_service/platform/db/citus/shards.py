"""Whether the database is sharded, which nodes are down, and reading from those that are up."""

import json
import logging
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Executable, LargeBinary, Select, text
from sqlalchemy.dialects import postgresql

from rummy_service.platform.db.errors import Unavailable

logger = logging.getLogger(__name__)

SHARDED_BY = {
    "matches": "id",
    "seats": "match_id",
    "members": "match_id",
    "events": "match_id",
    "packs": "match_id",
    "idempotency_keys": "match_id",
    "outbox": "match_id",
    "results": "match_id",
}

HAS_CITUS = "SELECT 1 FROM pg_extension WHERE extname = 'citus'"
# Citus's own catalogue cannot be named where it is not installed.
IS_SHARDED = """
SELECT EXISTS (
    SELECT FROM pg_depend JOIN pg_extension ON pg_extension.oid = refobjid
    WHERE classid = 'pg_class'::regclass AND objid = to_regclass('matches') AND extname = 'citus'
)
"""
_PLACEMENTS = text("""
SELECT nodename, nodeport, logicalrelid::text, array_agg(shard_name(logicalrelid, shardid))
FROM pg_dist_shard JOIN pg_dist_placement USING (shardid) JOIN pg_dist_node USING (groupid)
WHERE noderole = 'primary' AND logicalrelid::text = ANY(:tables)
GROUP BY 1, 2, 3
""")
_ON_EACH = text("""
SELECT * FROM master_run_on_worker(
    CAST(:hosts AS text[]), CAST(:ports AS int[]), CAST(:commands AS text[]), true
)
""")
_SCANNED = ("matches", "members", "events", "outbox")
_DIALECT = postgresql.dialect(paramstyle="named")  # type: ignore[no-untyped-call]

Found = Sequence[Sequence[Any]]
Read = Callable[[Executable, Mapping[str, Any]], Found]


class Node(NamedTuple):
    host: str
    port: int


class Shards:
    def __init__(self, read: Read, read_anywhere: Read) -> None:
        self._read, self._read_anywhere = read, read_anywhere
        self.exist = False
        self.nodes_down: frozenset[Node] = frozenset()
        """Of those that hold shards, as of the last probe. A failed scan triggers a probe."""

    def probe(self) -> None:
        """This costs each node a new connection, so a sound cluster is not probed."""
        answers = self._run(dict.fromkeys(self._placements(), "SELECT 1"))
        down = {node for node, (answered, _) in answers.items() if not answered}
        for node in down - self.nodes_down:
            logger.error("database node %s:%d is down, and its matches wait", *node)
        for node in self.nodes_down - down:
            logger.warning("database node %s:%d is back", *node)
        self.nodes_down = frozenset(down)

    def scan(self, query: Select[*tuple[Any, ...]], params: Mapping[str, Any]) -> Found:
        """While a node is down, each other node's answer, one after another."""
        if not self.nodes_down:
            try:
                return self._read_anywhere(query, params)
            except Unavailable:
                self.probe()
                if not self.nodes_down:
                    raise
        return self._scan_each_node(query, params)

    def _scan_each_node(self, query: Select[*tuple[Any, ...]], params: Mapping[str, Any]) -> Found:
        """Citus fails a whole query for one shard, so each node is asked about its own."""
        sql = query.params(params).compile(dialect=_DIALECT, compile_kwargs={"literal_binds": True})
        columns = list(query.selected_columns)
        names = ", ".join(f"c{number}" for number in range(len(columns)))
        as_json = f"SELECT json_agg(json_build_array({names})) FROM ({sql}) AS found ({names})"
        commands = {
            node: f"WITH {_as_tables(shards)} {as_json}"
            for node, shards in self._placements().items()
            if node not in self.nodes_down
        }
        found = []
        for answered, result in self._run(commands).values():
            if not answered:
                self.probe()
                raise Unavailable(result.partition("\n")[0])
            found += json.loads(result or "[]")
        binary = [isinstance(column.type, LargeBinary) for column in columns]
        return [list(map(_decoded, row, binary)) for row in found]

    def _placements(self) -> dict[Node, dict[str, list[str]]]:
        found: dict[Node, dict[str, list[str]]] = {}
        for host, port, table, shards in self._read(_PLACEMENTS, {"tables": list(_SCANNED)}):
            found.setdefault(Node(host, port), {})[table] = shards
        return found

    def _run(self, commands: Mapping[Node, str]) -> dict[Node, tuple[bool, str]]:
        if not commands:
            return {}
        hosts, ports = map(list, zip(*commands, strict=True))
        params = {"hosts": hosts, "ports": ports, "commands": list(commands.values())}
        return {Node(*row[:2]): (row[2], row[3]) for row in self._read(_ON_EACH, params)}


def _as_tables(shards: Mapping[str, Sequence[str]]) -> str:
    """Makes each table's name stand for those of its shards that one node holds."""
    return ", ".join(
        f"{table} AS NOT MATERIALIZED (TABLE {' UNION ALL TABLE '.join(names)})"
        for table, names in shards.items()
    )


def _decoded(value: Any, is_binary: bool) -> Any:
    return bytes.fromhex(value.removeprefix("\\x")) if is_binary and value else value
