"""Which nodes a request reaches, by the workers' own logs."""

import re
import time
from contextlib import closing

import psycopg
import pytest
from sqlalchemy import event

from harness.apps import new_app
from harness.citus import heard
from harness.client import in_process, moves_of, over_http, seat_people
from harness.site import eventually
from rummy_service.platform.jobs import outbox


def test_a_move_with_its_key_and_its_job_is_one_shard_and_one_phase(citus, site, nobody):
    app = new_app(nobody, site)
    people = [app.sign_in("a"), app.sign_in("b")]
    match = people[1].join(people[0].create())

    with heard(citus.workers) as logs:
        while match["status"] != "finished":
            mover = people[match["turn"]["seat"]]
            match = mover.move(match, "auto", key=str(match["seq"]))["match"]

    shards = set(re.findall(r"\bpublic\.([a-z_]+)_\d{6}\b", text := "".join(logs)))
    assert shards >= {"matches", "events", "idempotency_keys", "outbox"}
    assert len(set(re.findall(r"\bpublic\.[a-z_]+_\d{6}\b", text))) == len(shards)
    assert "PREPARE TRANSACTION" not in text


def test_an_idle_server_looks_at_a_shard_less_than_twice_a_second(citus, site):
    [(shard,)] = site.sql(
        "SELECT min(shardid) FROM pg_dist_shard WHERE logicalrelid = 'matches'::regclass"
    )
    with site.serve():
        time.sleep(3)
        began = time.monotonic()
        with heard(citus.workers) as logs:
            time.sleep(10)
        seconds = time.monotonic() - began

    looks = [line for line in "".join(logs).splitlines() if f"matches_{shard}" in line]
    assert 0 < len(looks) < 2 * seconds


def test_a_row_of_players_or_ratings_that_is_being_written_holds_up_no_other(site, nobody):
    first = nobody.guest()
    rating = "INSERT INTO ratings VALUES ('{}', 'guests', 'gin', 1, 1, 1, 1)"
    with closing(psycopg.connect(site.env["DATABASE_URL"])) as session:
        session.execute("UPDATE players SET name = 'held' WHERE id = %s", [first.id])
        session.execute(rating.format(first.id))

        second = nobody.guest()
        site.sql(f"SET lock_timeout = 1000; {rating.format(second.id)}")

    assert site.sql("SELECT player_id FROM ratings") == [(second.id,)]


def test_a_held_match_costs_a_move_the_lock_timeout_and_no_more(site):
    env = {"RUMMY_LOCK_SECONDS": "0.2", "RUMMY_STATEMENT_SECONDS": "600"}
    with in_process(site.service(**env)) as nobody:
        match, people = seat_people(nobody)
        mover = people[match["turn"]["seat"]]
        with closing(psycopg.connect(site.env["DATABASE_URL"])) as session:
            session.execute("SELECT 1 FROM matches WHERE id = %s FOR UPDATE", [match["id"]])
            assert mover.refused("POST", moves_of(match), {"type": "auto"}) == (503, "unavailable")


def test_a_backlog_of_jobs_is_worked_off_in_short_transactions(site):
    jobs, sizes = [outbox.Job(f"{n:016x}", 1, outbox.FEED) for n in range(90)], []
    with closing(site.service()) as service:
        with service.db.transaction() as tx:
            rows = [job._asdict() | {"created_at": 0, "run_at": 0, "attempts": 0} for job in jobs]
            tx.execute(outbox.outbox.insert(), rows)

        @event.listens_for(service.db.engine, "before_execute")
        def note(_connection, _statement, many, *_):
            sizes.append(len(many))

        assert outbox.claim(service.db, jobs) == jobs
        outbox.finish(service.db, jobs)

    assert (max(sizes), sum(sizes)) == (20, 180)
    assert site.sql("SELECT 1 FROM outbox") == []


def test_a_retried_ticket_is_the_same_ticket_even_once_it_is_closed(nobody):
    me, wish = nobody.guest(), {"game": "gin"}
    ticket = me.post("/tickets", wish, key="k")
    me.send("DELETE", f"/tickets/{ticket['id']}").raise_for_status()

    assert me.post("/tickets", wish, key="k")["id"] == ticket["id"]


@pytest.mark.parametrize("skew", ["-1d", "+1d"])
def test_the_coordinators_clock_alone_decides(citus, site, skew, program):
    program("faketime")
    with citus.workers_clocks_off_by(skew):
        [(apart,)] = site.sql(
            "SELECT min(abs(result::float - date_part('epoch', now()))) "
            "FROM run_command_on_workers('SELECT date_part(''epoch'', now())')"
        )
        assert apart > 80_000
        spread = citus.through_workers(site.env["DATABASE_URL"])
        with site.serve(DATABASE_URL=spread) as server, over_http(server.url) as nobody:
            hurried, (first, _) = seat_people(nobody, options={"turn_seconds": 1})
            calm, people = seat_people(nobody, options={"turn_seconds": 3600})
            second = people[0]
            eventually(lambda: first.match(hurried)["seq"] > hurried["seq"])
            assert second.match(calm)["seq"] == calm["seq"]
            people[calm["turn"]["seat"]].move(calm, "auto", key="move")
            second.post(f"/matches/{calm['id']}/resign", key="k")
            eventually(lambda: site.sql(f"SELECT 1 FROM results WHERE match_id = '{calm['id']}'"))
        for table, column in (("events", "at"), ("idempotency_keys", "created_at")):
            times = [at / 1000 for (at,) in site.sql(f"SELECT {column} FROM {table}")]
            assert times == pytest.approx([time.time()] * len(times), abs=600)
