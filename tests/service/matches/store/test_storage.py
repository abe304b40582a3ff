import sqlite3
import threading

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from harness.client import over_http, play_out, seat_people
from harness.damage import set_columns, set_snapshot
from harness.site import eventually
from rummy_core.verify import verify_log
from rummy_service.platform.concurrency.fairness import FairSemaphore
from rummy_service.platform.db import migrate
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.db.tables import metadata


@pytest.fixture
def db(shared_site):
    service = shared_site.service()
    yield service.db
    service.close()


def test_migrations_and_tables_are_equal(db, shared_site):
    with db.migrating() as connection:
        context = MigrationContext.configure(connection, opts={"compare_server_default": True})
        assert compare_metadata(context, metadata) == []
    migrations = list((migrate.migrations() / "versions").glob("*.py"))
    assert (
        shared_site.sql("SELECT level FROM schema_level")
        == [(migrate.LEVEL,)]
        == [(len(migrations),)]
    )


def test_the_database_refuses_to_change_an_event(api, shared_site):
    match, (me, _) = seat_people(api)
    before = me.log(match)
    sidestep = {"postgres": "TRUNCATE events", "sqlite": "REPLACE INTO events SELECT * FROM events"}

    for statement in (
        "UPDATE events SET data = '{}'",
        "DELETE FROM events",
        sidestep[shared_site.kind],
    ):
        with pytest.raises((sqlite3.Error, psycopg.Error), match="append-only"):
            shared_site.sql(statement)
    assert me.log(match) == before


def test_a_commit_waits_for_the_disk_even_where_that_is_not_the_default(site):
    if site.kind == "postgres":
        [(name,)] = site.sql("SELECT current_database()")
        site.sql(f"ALTER DATABASE {name} SET synchronous_commit = off")
        wanted = {"SHOW synchronous_commit": "on"}
    else:
        wanted = {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal"}
    service = site.service()
    with service.db.transaction() as tx:
        found = {sql: tx.scalar(text(sql)) for sql in wanted}
    service.close()

    assert found == wanted


@pytest.mark.parametrize("snapshot", [None, '{"version": 999}', "not json"])
@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_a_snapshot_is_only_a_cache(api, shared_site, game, snapshot):
    match, people = seat_people(api, game, options={"target": 1000})
    match = play_out(match, people, until=lambda match: match["seq"] > 15)
    before = [(person.get("/matches"), person.hand(match)) for person in people]
    set_columns(shared_site, match, "snapshot = NULL")
    if snapshot:
        set_snapshot(shared_site, match, snapshot)

    assert [(person.get("/matches"), person.hand(match)) for person in people] == before
    assert people[match["turn"]["seat"]].move(match, "auto")["events"][0]["seq"] == match["seq"] + 1
    assert verify_log(people[0].log(match)).ok


def test_a_match_goes_on_after_a_power_cut_and_the_loss_of_every_snapshot(site):
    with site.serve() as first, over_http(first.url) as nobody:
        match, people = seat_people(nobody, options={"target": 30})
        match = play_out(match, people, until=lambda match: match["seq"] > 6)
        before = people[0].hand(match)
        first.kill()
    site.sql("UPDATE matches SET snapshot = NULL")

    with site.serve() as second, over_http(second.url) as nobody:
        people = [person.at(nobody) for person in people]
        assert people[0].hand(match) == before
        assert verify_log(people[0].log(play_out(match, people))).ok


def test_connections_go_to_whoever_has_waited_longest():
    queue, served = FairSemaphore(1, timeout=30), []

    def use(name):
        with queue:
            served.append(name)

    with queue:
        waiters = [threading.Thread(target=use, args=(name,)) for name in "abc"]
        for count, waiter in enumerate(waiters, 1):
            waiter.start()
            eventually(lambda count=count: len(queue.waiters) == count)
    use("the greedy one")

    assert served == ["a", "b", "c", "the greedy one"]


def test_a_wait_for_a_connection_that_times_out_loses_no_turn():
    queue = FairSemaphore(1, timeout=0.01)
    with queue, pytest.raises(Unavailable), queue:
        pass

    with queue:
        assert (queue.in_use, len(queue.waiters)) == (1, 0)
