"""A database that answers, yet cannot keep a move, is seen, and is never trusted with one."""

import re
import sqlite3
from contextlib import ExitStack, closing

import pytest
from sqlalchemy import event

from harness.client import in_process, moves_of, over_http, seat_people
from harness.postgres import Cluster
from harness.site import Site, eventually
from rummy_service.platform.db.errors import Unavailable

DRAW = {"type": "draw"}


def writable(nobody):
    found = re.search(r"^rummy_database_writable (.*)", nobody.http.get("/metrics").text, re.M)
    return found and float(found[1])


def readiness(nobody):
    return nobody.http.get("/readyz").status_code


def to_move(nobody):
    match, people = seat_people(nobody)
    return match, people[match["turn"]["seat"]]


@pytest.fixture(scope="module")
def primary(cluster):
    """A cluster whose settings these tests may change."""
    with Cluster(under=cluster.folder.parent) as own:
        yield own


@pytest.fixture(scope="module")
def served(primary, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("sick"), primary.new_database())
    with site.serve(RUMMY_STATEMENT_SECONDS="1") as server, over_http(server.url) as nobody:
        yield site, server, nobody


def test_a_read_only_database_is_not_ready_and_is_still_read(primary, served):
    _, server, nobody = served
    match, mover = to_move(nobody)

    with primary.setting("default_transaction_read_only", "on"):
        eventually(lambda: writable(nobody) == 0)
        assert readiness(nobody) == 503
        assert mover.refused("POST", moves_of(match), DRAW) == (503, "unavailable")
        assert mover.match(match)["seq"] == match["seq"]

    eventually(lambda: readiness(nobody) == 200)
    assert writable(nobody) == 1
    assert mover.move(match, DRAW)["match"]["seq"] == match["seq"] + 1
    assert "read-only transaction" in server.log


def test_with_no_standby_a_write_is_cancelled_and_its_retry_is_not_acknowledged(primary, served):
    site, _, nobody = served
    match, mover = to_move(nobody)
    waiting = "SELECT pid, query_start FROM pg_stat_activity WHERE wait_event = 'SyncRep'"

    with primary.setting("synchronous_standby_names", "gone"):
        # The sweep's heartbeat shows when the setting has taken effect.
        eventually(lambda: site.sql(waiting))
        for _ in range(2):
            assert mover.refused("POST", moves_of(match), DRAW, key="once") == (503, "unavailable")
        abandoned = set(site.sql(waiting))
        eventually(lambda: abandoned.isdisjoint(site.sql(waiting)))
        assert readiness(nobody) == 503

    eventually(lambda: readiness(nobody) == 200)
    assert mover.move(match, DRAW, key="once")["match"]["seq"] == match["seq"] + 1


def test_a_url_of_several_hosts_follows_the_one_that_takes_writes(cluster, primary, tmp_path):
    for each in (cluster, primary):
        Site(tmp_path, each.url()).sql("CREATE DATABASE twin")
        Site(tmp_path, each.url("twin")).service().close()
    first, second = (Site(tmp_path, each.url("twin")) for each in (primary, cluster))
    # As if one were the other's standby.
    [record] = first.sql("SELECT salt, key_ids, began_at, tag FROM data_protection")
    second.sql(f"UPDATE data_protection SET (salt, key_ids, began_at, tag) = {record}")
    both = f"postgres://rummy@127.0.0.1:{primary.port},127.0.0.1:{cluster.port}/twin"

    with in_process(Site(tmp_path, both).service()) as nobody:
        before = nobody.guest()
        with primary.setting("default_transaction_read_only", "on"):
            eventually(lambda: readiness(nobody) == 200 and nobody.guest() and has_players(second))

    assert (before.id,) in first.sql("SELECT id FROM players")


def has_players(site):
    return site.sql("SELECT 1 FROM players")


def test_a_full_file_is_not_ready_even_if_the_smallest_write_fits(tmp_path):
    service = Site(tmp_path).service()

    def fill_up(connection, *_):
        connection.execute("PRAGMA max_page_count = 1")

    with in_process(service) as nobody:
        event.listen(service.db.engine, "checkout", fill_up)
        assert any(nobody.send("POST", "/players").status_code == 503 for _ in range(500))
        assert (readiness(nobody), writable(nobody)) == (503, 0)

        event.remove(service.db.engine, "checkout", fill_up)
        service.db.engine.dispose()
        eventually(lambda: readiness(nobody) == 200)
        assert writable(nobody) == 1


def test_a_flood_of_probes_writes_once_and_leaves_nothing(site, monkeypatch):
    monkeypatch.setattr("rummy_service.platform.db.probe._FRESH_SECONDS", 600)
    service, sent = site.service(), []
    event.listen(service.db.engine, "before_cursor_execute", lambda *args: sent.append(args[2]))

    with in_process(service) as nobody:
        assert [readiness(nobody) for _ in range(5)] == [200] * 5

    assert len([sql for sql in sent if sql.startswith("UPDATE home SET probed_at")]) == 1


def test_a_probe_whose_row_is_locked_still_writes_and_leaves_nothing(cluster, tmp_path):
    site, sent = Site(tmp_path, cluster.new_database()), []
    with closing(site.service()) as service, service.db.transaction() as holder:
        holder.exec_driver_sql("SELECT FROM home FOR UPDATE")
        event.listen(service.db.engine, "before_cursor_execute", lambda *args: sent.append(args[2]))

        service.write_probe.check()

    assert [sql.split()[0] for sql in sent] == ["UPDATE", "INSERT", "DELETE"]
    assert site.sql("SELECT count(*) FROM liveness") == [(1,)]


def test_no_sqlite_commit_can_race_another_processs_checkpoint(tmp_path):
    with ExitStack() as stack:
        here, there = (
            stack.enter_context(closing(Site(tmp_path).service(RUMMY_LOCK_SECONDS="0.05"))).db
            for _ in range(2)
        )
        with here.transaction() as tx:
            # A checkpoint runs at this point, when SQLite has freed its own lock.
            tx.exec_driver_sql("COMMIT")
            with closing(sqlite3.connect(tmp_path / "rummy.sqlite3", 0)) as stranger:
                stranger.execute("BEGIN IMMEDIATE")
            with pytest.raises(Unavailable, match="locked"), there.transaction():
                pass

        with there.transaction() as tx:
            flags = [tx.exec_driver_sql(f"PRAGMA {name}") for name in ("synchronous", "fullfsync")]
            assert [flag.scalar() for flag in flags] == [2, 1]
