"""`rummy db distribute`, and what a sharded database still refuses."""

import json
import shutil
import subprocess

import psycopg
import pytest

from harness import ROOT
from harness.citus import run
from harness.client import Caller, in_process, over_http, play_out, seat_people
from harness.postgres import find_binaries
from harness.site import Site, eventually, run_rummy
from rummy_service.platform.db import migrate
from rummy_service.platform.db.citus.shards import SHARDED_BY
from tests.support.data_keys import load_release
from tests.support.older_release import check_upgrade, unpack

LAST_RELEASE = ROOT / "tests" / "compatibility" / "releases" / "0.1.0" / "postgres"
WORKERS = "pg_dist_node WHERE groupid > 0"
LATER_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "later", "{last:04d}"


def upgrade():
    op.add_column("matches", sa.Column("mood", sa.Text))
    op.execute("UPDATE matches SET mood = status")
    op.create_index("matches_by_mood", "matches", ["mood"])
    op.add_column("events", sa.Column("note", sa.Text))
    op.add_column("tickets", sa.Column("note", sa.Text))
    op.add_column("players", sa.Column("note", sa.Text))
    op.create_table("chat", sa.Column("match_id", sa.Text, primary_key=True))
    op.execute("INSERT INTO chat SELECT id FROM matches")
    op.execute("UPDATE schema_level SET level = level + 1")
"""


def distribute(site):
    return run_rummy("db", "distribute", "--shards", 4, on=site)


def sharded_tables(site):
    found = site.sql("SELECT logicalrelid::text FROM pg_dist_partition WHERE partmethod = 'h'")
    return {name for (name,) in found}


def test_a_new_database_is_sharded_once(unsharded):
    first, second = distribute(unsharded), distribute(unsharded)

    assert (first.exit_code, second.exit_code) == (0, 0), first.output
    assert second.output == "It is sharded already.\n"
    assert sharded_tables(unsharded) == set(SHARDED_BY)
    with in_process(unsharded.service()) as nobody:
        assert play_out(*seat_people(nobody))["status"] == "finished"


def test_a_dump_of_a_sharded_database_is_restored_and_sharded_again(site, unsharded, tmp_path):
    with in_process(site.service()) as nobody:
        match, people = seat_people(nobody, options={"target": 50})
        match = play_out(match, people, lambda now: now["seq"] > 8)
    dump, restored = tmp_path / "rummy.dump", unsharded.env["DATABASE_URL"]

    for program, *arguments in (
        ["pg_dump", "--format=custom", f"--file={dump}", site.env["DATABASE_URL"]],
        ["pg_restore", "--no-owner", "--single-transaction", f"--dbname={restored}", dump],
    ):
        subprocess.run([find_binaries() / program, *arguments], check=True)

    done = distribute(unsharded)
    assert (done.exit_code, sharded_tables(unsharded)) == (0, set(SHARDED_BY)), done.output
    with in_process(unsharded.service()) as there:
        assert play_out(match, [each.at(there) for each in people])["reason"] == "won"
    assert run_rummy("audit", "--jobs", 1, on=unsharded).exit_code == 0


def test_the_last_releases_database_is_sharded_whole(unsharded):
    load_release(unsharded, LAST_RELEASE)
    checkpoint = shutil.copy(LAST_RELEASE / "checkpoint", unsharded.folder)
    for flag in ("--lost-key", "--nothing-lost"):
        assert run_rummy("recover", flag, on=unsharded).exit_code == 0

    assert distribute(unsharded).exit_code == 0

    with in_process(unsharded.service()) as nobody:
        for name, kept in json.loads((LAST_RELEASE / "matches.json").read_bytes()).items():
            people = [Caller(nobody.http, token) for token in kept["tokens"]]
            export = json.loads((LAST_RELEASE / f"{name}.export.json").read_bytes())
            assert people[0].log(kept) == export["events"]
            if retry := kept.get("retry"):
                again = people[retry["seat"]].move(kept["match"], "auto", key=retry["key"])
                assert again["events"][0]["hash"] == retry["event"]["hash"]
    audit = run_rummy("audit", "--jobs", 1, "--checkpoint", checkpoint, on=unsharded)
    assert audit.exit_code == 0, audit.output
    assert unsharded.sql("SELECT pg_relation_size('events')") == [(0,)], "no copy stays behind"


def test_a_database_that_an_older_release_sharded_is_upgraded(unsharded, program, tmp_path_factory):
    source = unpack(program, tmp_path_factory.mktemp("older-release"))
    assert unsharded.rummy("db", "distribute", "--shards", 4, PYTHONPATH=source).returncode == 0

    check_upgrade(unsharded, source)


def test_a_running_server_plays_on_once_its_database_is_sharded(unsharded):
    with unsharded.serve() as server, over_http(server.url) as nobody:
        match, people = seat_people(nobody, options={"target": 1000})
        match = play_out(match, people, until=lambda match: match["seq"] > 12)

        assert distribute(unsharded).exit_code == 0

        eventually(lambda: nobody.http.get("/readyz").is_success)
        play_out(match, people, until=lambda match: match["seq"] > 24)
    assert run_rummy("audit", "--jobs", 1, on=unsharded).exit_code == 0


def test_a_later_migration_reaches_the_shards(site, nobody, tmp_path, monkeypatch):
    seat_people(nobody)
    later = shutil.copytree(migrate.migrations(), tmp_path / "alembic")
    (later / "versions" / "later.py").write_text(LATER_MIGRATION.format(last=migrate.LEVEL))
    monkeypatch.setattr(migrate, "migrations", lambda: later)
    monkeypatch.setattr(migrate, "LEVEL", migrate.LEVEL + 1)
    monkeypatch.setitem(SHARDED_BY, "chat", "match_id")

    done = run_rummy("db", "upgrade", on=site)

    assert done.exit_code == 0, done.output
    assert "chat" in sharded_tables(site)
    assert site.sql("SELECT mood FROM matches JOIN chat ON match_id = id") == [("playing",)]


def test_what_is_not_ready_is_named_and_left_alone(citus, unsharded, tmp_path):
    with citus.workers[1].setting("citus.enable_unsafe_triggers", "off"):
        no_triggers = distribute(unsharded)
    unsharded.sql(
        "SELECT citus_remove_node(nodename, nodeport) FROM pg_dist_node WHERE groupid > 0"
    )
    no_workers = distribute(unsharded)
    no_citus = distribute(Site(tmp_path, citus.url()))

    assert [done.exit_code for done in (no_triggers, no_workers, no_citus)] == [2, 2, 2]
    assert "citus.enable_unsafe_triggers = on" in no_triggers.output
    assert "citus_add_node" in no_workers.output
    assert "CREATE EXTENSION citus" in no_citus.output
    assert sharded_tables(unsharded) == set()


def test_each_shard_refuses_to_change_an_event_and_the_audit_sees_one_that_does_not(
    citus, site, nobody
):
    match, _ = seat_people(nobody)
    url = site.env["DATABASE_URL"]
    on_worker = citus.worker_of(url, match["id"]).url(url.rpartition("/")[2])
    on_worker += "?options=-c%20citus.enable_manual_changes_to_shards%3Don"
    [(number,)] = site.sql(
        f"SELECT get_shard_id_for_distribution_column('events', '{match['id']}'::text)"
    )
    for statement in (f"UPDATE events_{number} SET at = 0", f"DELETE FROM events_{number}"):
        with pytest.raises(psycopg.Error, match="append-only"):
            run(on_worker, statement)
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0

    run(on_worker, f"ALTER TABLE events_{number} DISABLE TRIGGER USER")

    audit = run_rummy("audit", "--jobs", 1, on=site)
    assert (audit.exit_code, "trigger" in audit.output) == (1, True), audit.output
