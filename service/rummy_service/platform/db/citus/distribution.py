"""Spreading the tables over the worker nodes.

All that a move writes is placed by its match, so a move touches one shard. Every other table stays
on the coordinator. As reference tables, players and ratings would take one write at a time.
"""

from sqlalchemy import Connection, text

from rummy_service.platform.db.citus.shards import HAS_CITUS, SHARDED_BY

SHARDS = 32

_WRITTEN_WITH_A_MATCH = ("tickets", "records", "lost_secrets")
"""Citus commits these together with a shard only if it knows of them."""

_WORKERS = text("SELECT count(*) FROM citus_get_active_worker_nodes()")
_KNOWN = text("SELECT logicalrelid::text FROM pg_dist_partition")
_WITHOUT_TRIGGERS = text("""
SELECT nodeid, success, result
FROM run_command_on_all_nodes('SHOW citus.enable_unsafe_triggers') WHERE result <> 'on'
""")
_DISTRIBUTE_FIRST = text("SELECT create_distributed_table(:table, :key, shard_count := :shards)")
_COLOCATE = text("SELECT create_distributed_table(:table, :key, colocate_with := 'matches')")
_DROP_LOCAL_COPY = text("SELECT truncate_local_data_after_distributing_table(:table)")
_MAKE_KNOWN = text("SELECT citus_add_local_table_to_metadata(:table)")
_LOGS = "events", "packs"
_BEFORE = {
    # It would refuse to drop the coordinator's copy of the rows.
    **{table: [f"DROP TRIGGER IF EXISTS {table}_no_truncate ON {table}"] for table in _LOGS},
    # A unique key must hold the shard's.
    "idempotency_keys": [
        "ALTER TABLE idempotency_keys DROP CONSTRAINT idempotency_keys_pkey, "
        "ADD PRIMARY KEY (player_id, key, match_id)"
    ],
}
_AFTER = {
    table: [
        f"CREATE TRIGGER {table}_no_truncate BEFORE TRUNCATE ON {table} "
        "EXECUTE FUNCTION refuse_event_change()"
    ]
    for table in _LOGS
}


class CannotDistribute(Exception):
    """The database is not a Citus cluster that is ready for the tables."""


def distribute(tx: Connection, shards: int = SHARDS) -> list[str]:
    """Those tables that were not sharded yet. Their rows go with them."""
    _check_cluster(tx)
    use_sequential_mode(tx)
    known = set(tx.scalars(_KNOWN))
    new = [table for table in SHARDED_BY if table not in known]
    if new:
        # In the order in which a move takes them, and at once: no lock need then be upgraded.
        tx.execute(text(f"LOCK TABLE {', '.join(new)}"))
    for table in new:
        for statement in _BEFORE.get(table, ()):
            tx.execute(text(statement))
        params = {"table": table, "key": SHARDED_BY[table], "shards": shards}
        tx.execute(_DISTRIBUTE_FIRST if table == "matches" else _COLOCATE, params)
        tx.execute(_DROP_LOCAL_COPY, params)
        for statement in _AFTER.get(table, ()):
            tx.execute(text(statement))
    for table in _WRITTEN_WITH_A_MATCH:
        if table not in known:
            tx.execute(_MAKE_KNOWN, {"table": table})
    return new


def use_sequential_mode(tx: Connection) -> None:
    """Citus cannot otherwise mix changes of schema and of rows in one transaction."""
    tx.execute(text("SET LOCAL citus.multi_shard_modify_mode = 'sequential'"))


def _check_cluster(tx: Connection) -> None:
    if tx.dialect.name != "postgresql":
        raise CannotDistribute("Only PostgreSQL can be sharded; set DATABASE_URL.")
    if not tx.scalar(text(HAS_CITUS)):
        raise CannotDistribute(
            "The database has no Citus. Run `CREATE EXTENSION citus` in it, on every node."
        )
    if not tx.scalar(_WORKERS):
        raise CannotDistribute("Citus has no worker node. Add each with `citus_add_node`.")
    for node, answered, result in tx.execute(_WITHOUT_TRIGGERS):
        raise CannotDistribute(
            f"Set citus.enable_unsafe_triggers = on for node {node} of pg_dist_node, "
            "or its events would not be append-only."
            if answered
            else f"Node {node} of pg_dist_node does not answer: {result}"
        )
