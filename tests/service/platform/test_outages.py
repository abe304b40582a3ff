"""A database that is away, frozen, locked or slow costs a 503, and never a restart."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg
import pytest
from sqlalchemy import func, select

from harness.client import in_process, moves_of, over_http, seat_people
from harness.ports import free_port
from harness.postgres import Cluster, frozen, stopped
from harness.site import Site, eventually, gunicorn, running
from rummy_service.platform.db.errors import Unavailable
from rummy_service.service import Service
from rummy_service.settings import read_settings

DRAW = {"type": "draw"}


@pytest.fixture(scope="module")
def fragile(cluster, tmp_path_factory):
    """A server on a cluster of its own, which was stopped when the server started."""
    with Cluster() as own:
        site = Site(tmp_path_factory.mktemp("fragile"), own.new_database() + "?connect_timeout=2")
        site.service().close()
        own.stop()
        env = {"PORT": str(free_port()), "WEB_CONCURRENCY": "1", "RUMMY_STATEMENT_SECONDS": "2"}
        with running(gunicorn(), site.env | env) as server, over_http(server.url) as nobody:
            assert nobody.http.get("/readyz").status_code == 503
            own.start()
            eventually(lambda: nobody.http.get("/readyz").is_success)
            yield own, server, nobody


def to_move(nobody):
    match, people = seat_people(nobody)
    return match, people[match["turn"]["seat"]]


def assert_unavailable(response):
    assert (response.status_code, response.json()["code"]) == (503, "unavailable")
    assert response.headers["Retry-After"] == "1"


@pytest.mark.parametrize("outage", [stopped, frozen])
def test_an_outage_is_a_503_and_the_same_worker_recovers(fragile, outage):
    cluster, server, nobody = fragile
    (match, mover), workers = to_move(nobody), server.workers

    with outage(cluster):
        assert_unavailable(mover.send("POST", moves_of(match), DRAW, key="once"))
        assert_unavailable(nobody.http.get("/readyz"))
        assert nobody.http.get("/healthz").is_success
        assert nobody.http.get("/metrics").is_success

    eventually(lambda: nobody.http.get("/readyz").is_success)
    assert mover.move(match, DRAW, key="once")["match"]["seq"] == match["seq"] + 1
    assert server.workers == workers
    assert '"errors":' not in server.log


@contextmanager
def matches_locked(site):
    if site.kind == "postgres":
        connection = psycopg.connect(site.env["DATABASE_URL"])
        for match_id in site.sql("SELECT id FROM matches"):
            connection.execute("SELECT 1 FROM matches WHERE id = %s FOR UPDATE", match_id)
    else:
        connection = sqlite3.connect(site.folder / "rummy.sqlite3")
        connection.execute("BEGIN IMMEDIATE")
    with closing(connection):
        yield


def test_a_lock_that_is_held_too_long_refuses_a_move_but_no_read(site, caplog):
    with in_process(site.service(RUMMY_LOCK_SECONDS="0.2")) as nobody:
        match, mover = to_move(nobody)
        with matches_locked(site):
            assert_unavailable(mover.send("POST", moves_of(match), DRAW))
            assert mover.match(match)["seq"] == match["seq"]
        assert mover.move(match, DRAW)["match"]["seq"] == match["seq"] + 1
    assert "lock" in caplog.text


def test_a_pool_with_nothing_to_lend_refuses_after_its_timeout(site, caplog):
    service = site.service(RUMMY_POOL_SIZE="1", RUMMY_POOL_SECONDS="0.05")
    with in_process(service) as nobody:
        with service.db.transaction() as tx:
            tx.execute(select(func.abs(1)))
            assert_unavailable(nobody.send("POST", "/players"))
        assert nobody.guest().token
    assert "no connection came free in 0.05 s" in caplog.text


def test_postgres_cancels_a_slow_statement(cluster, tmp_path):
    site = Site(tmp_path, cluster.new_database())
    # Migrated first, since a migration may take longer than the limit.
    site.service().close()
    with closing(Service(read_settings(site.env | {"RUMMY_STATEMENT_SECONDS": "0.5"}))) as service:
        with pytest.raises(Unavailable, match=r"statement timeout|no answer in 1\.5 s"):
            service.db.read(select(func.pg_sleep(30)))
        sleeping = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'PgSleep'"
        eventually(lambda: not site.sql(sleeping))
