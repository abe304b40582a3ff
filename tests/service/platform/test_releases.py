"""Migrations, and which release may serve a database."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from harness.client import in_process, play_out
from harness.site import Site
from rummy_service.platform.db.migrate import LEVEL, WrongLevel, check_level, upgrade
from rummy_service.server.background import Background
from rummy_service.service import Service
from rummy_service.settings import read_settings
from tests.support.pages import ROOT


def test_machines_that_migrate_at_once_all_succeed(site):
    together = threading.Barrier(4)

    def migrate(_):
        with closing(Service(read_settings(site.env))) as service:
            together.wait()
            upgrade(service.db)
            check_level(service.db)

    with ThreadPoolExecutor(together.parties) as machines:
        list(machines.map(migrate, range(together.parties)))

    assert site.sql("SELECT level FROM schema_level") == [(LEVEL,)]
    assert site.sql("SELECT count(*) FROM alembic_version") == [(1,)]


def test_a_release_keeps_serving_on_a_newer_database(site):
    service = site.service(RUMMY_BOT_SECONDS="20")
    with in_process(service) as nobody:
        me = nobody.guest()
        match = me.move(me.create(bots=["easy"], options={"target": 150}), "auto")["match"]

        for table in ("matches", "events", "players", "tokens"):
            site.sql(f"ALTER TABLE {table} ADD COLUMN added_later TEXT")
        site.sql("UPDATE alembic_version SET version_num = 'later'")
        site.sql("UPDATE schema_level SET level = level + 1")
        upgrade(service.db)

        assert nobody.http.get("/readyz").is_success
        assert play_out(match, [me])["status"] == "finished"
        assert site.sql("SELECT level FROM schema_level") == [(LEVEL + 1,)]


def test_a_release_stops_serving_and_sweeping_when_the_database_calls_it_too_old(site):
    service = site.service(RUMMY_BOT_SECONDS="0")
    with in_process(service) as nobody:
        me = nobody.guest()
        me.create(bots=["easy", "easy"], play=False)

        site.sql("UPDATE schema_level SET level = level + 1, oldest_served = level + 1")

        refusal = nobody.http.get("/readyz")
        assert refusal.status_code == 503
        assert f"needs a release of level {LEVEL + 1}" in refusal.json()["detail"]
        assert me.refused("GET", "/players/me") == (503, "unavailable")
        logged = site.sql("SELECT count(*) FROM events")
        background = Background(service)
        for loop in background.loops.values():
            if loop.role == "job":
                background._run_and_pause(loop._replace(pause=0, gather=0))
        assert site.sql("SELECT count(*) FROM events") == logged
        with pytest.raises(WrongLevel):
            upgrade(service.db)

        site.sql(f"UPDATE schema_level SET oldest_served = {LEVEL}")
        assert nobody.http.get("/readyz").is_success
        assert me.get("/players/me")["id"] == me.id


def test_a_database_that_was_never_migrated_says_so(site):
    site.service().close()
    site.sql("DROP TABLE schema_level")

    with in_process(Service(read_settings(site.env))) as nobody:
        assert "run `rummy db upgrade`" in nobody.http.get("/readyz").json()["detail"]


@pytest.mark.unsharded("it needs an empty database")
def test_a_migration_that_fails_leaves_nothing_behind_and_says_why(site):
    site.sql("CREATE TABLE pulse (somebody_elses TEXT)")

    done = site.rummy("db", "upgrade")

    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert "pulse" in line
    site.sql("DROP TABLE pulse")
    site.service().close()


@pytest.mark.unsharded("it needs an empty database")
def test_an_upgrade_gives_way_to_a_backup_and_lets_play_go_on(cluster, tmp_path):
    site = Site(tmp_path, cluster.new_database())
    site.sql(
        (ROOT / "tests/compatibility/releases/0.2.0/postgres/database.sql").read_text("utf-8")
        + "; SELECT 1"
    )
    waited = threading.Event()

    with (
        closing(Service(read_settings(site.env))) as service,
        ThreadPoolExecutor() as pool,
        psycopg.connect(site.env["DATABASE_URL"]) as backup,
    ):
        backup.execute("LOCK TABLE matches, tokens IN ACCESS SHARE MODE")
        upgrading = pool.submit(upgrade, service.db, waited.set)

        assert waited.wait(60)
        assert site.sql("UPDATE matches SET seq = seq RETURNING creator")
        backup.rollback()
        upgrading.result()

    assert site.sql("SELECT level FROM schema_level") == [(LEVEL,)]
