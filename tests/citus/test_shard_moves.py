"""A shard moves to another node while a transaction is using it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from harness.citus import CitusCluster, run
from harness.client import in_process, seat_people
from harness.site import Site, eventually
from rummy_service.matches.store import rows

MOVE = """
SELECT citus_move_shard_placement(
    get_shard_id_for_distribution_column('matches', %s::text),
    '127.0.0.1', %s, '127.0.0.1', %s, 'block_writes'
)
"""
WAITING = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND NOT granted"


@pytest.fixture(scope="module")
def cluster_of_three(tmp_path_factory):
    with CitusCluster("fsync = off", shards=2, copies=False) as citus:
        url = citus.new_database()
        yield citus, url, citus.add_worker(url), tmp_path_factory.mktemp("site")


@pytest.mark.parametrize("through", ["the coordinator", "a third node"])
def test_a_write_that_follows_a_read_is_not_left_on_the_old_node(cluster_of_three, through):
    citus, url, third, folder = cluster_of_three
    entry = (third if through == "a third node" else citus).url(url.rpartition("/")[2])
    service = Site(folder, entry).service(RUMMY_STATEMENT_SECONDS="600", RUMMY_LOCK_SECONDS="60")
    with in_process(service) as nobody, ThreadPoolExecutor() as threads:
        match_id = seat_people(nobody)[0]["id"]
        source = citus.worker_of(url, match_id)
        [target] = set(citus.workers) - {source, third}
        run(url, "CALL citus_cleanup_orphaned_resources()")

        with service.db.nodes.transaction() as tx:
            rows.read(tx, match_id, lock=True)
            moved = threads.submit(run, url, MOVE, match_id, source.port, target.port)
            eventually(lambda: moved.done() or run(entry, WAITING))
            tx.execute(text("UPDATE matches SET due_at = 7 WHERE id = :id"), {"id": match_id})
        moved.result()

    assert citus.worker_of(url, match_id) is target
    assert run(url, "SELECT due_at FROM matches WHERE id = %s", match_id) == [(7,)]
