"""The outbox, the loop that runs it, and `rummy worker`."""

from unittest import mock

import httpx
import pytest

from harness.client import in_process, over_http, path_of, play_out, seat_people
from harness.ports import free_port
from harness.processes import spawned
from harness.site import RUMMY, clean_environment, eventually
from rummy_core.refusals import Refusal
from rummy_service.matches.topics import MATCH_ENDED
from rummy_service.platform import idempotency
from rummy_service.platform.identity import IdempotencyKey
from rummy_service.platform.jobs import outbox
from rummy_service.platform.jobs.runner import JobRunner
from rummy_service.server.background import handlers

QUEUED = f"SELECT match_id FROM outbox WHERE topic = '{MATCH_ENDED}'"


@pytest.fixture
def service(site):
    return site.service(RUMMY_BOT_SECONDS="20")


@pytest.fixture
def caller(service):
    with in_process(service) as nobody:
        yield nobody


def resigned_match(nobody):
    match, people = seat_people(nobody)
    return people[1].post(f"{path_of(match)}/resign")


def test_results_become_rows_once_though_their_job_runs_twice(site, service, caller):
    me = caller.guest()
    match = play_out(me.create(bots=["easy"], options={"target": 50}), [me])
    jobs = [each.job for each in outbox.due(service.db, 10)]

    assert JobRunner(service, handlers()).run()
    with service.db.transaction() as tx:
        outbox.enqueue_claimed(tx, *jobs)
    site.sql("UPDATE outbox SET run_at = 0")
    assert JobRunner(service, handlers()).run()

    assert site.sql(QUEUED) == []
    assert site.sql("SELECT player_id, bot, score, won FROM results ORDER BY seat") == [
        (me.id, None, match["seats"][0]["score"], match["winner"] == 0),
        (None, "easy", match["seats"][1]["score"], match["winner"] == 1),
    ]
    assert me.get(f"/players/{me.id}")["records"]["gin"]["bots"]["played"] == 1


def test_a_change_and_its_job_are_stored_together_or_not_at_all(site, caller):
    match, people = seat_people(caller)
    site.sql("ALTER TABLE outbox RENAME TO elsewhere")

    assert people[1].send("POST", f"{path_of(match)}/resign").is_server_error

    site.sql("ALTER TABLE elsewhere RENAME TO outbox")
    assert people[1].match(match)["status"] == "playing"


def test_a_failing_job_is_kept_and_holds_back_no_other(site, service, caller):
    bad, good = (resigned_match(caller)["id"] for _ in range(2))
    done = []

    def handle(_service, jobs):
        assert bad not in [job.match_id for job in jobs]
        done.extend(job.match_id for job in jobs)

    JobRunner(service, {MATCH_ENDED: [handle]}).run()

    assert (done, site.sql(QUEUED)) == ([good], [(bad,)])


def test_a_job_is_left_to_whoever_claimed_it_until_the_lease_ends(site, service, caller):
    resigned_match(caller)
    [job] = [each.job for each in outbox.due(service.db, 10) if each.job.topic == MATCH_ENDED]
    handler = mock.Mock()
    runner = JobRunner(service, {MATCH_ENDED: [handler]})

    assert [outbox.claim(service.db, [job]) for _ in range(2)] == [[job], []]
    runner.run()
    handler.assert_not_called()

    site.sql(f"UPDATE outbox SET run_at = run_at - {outbox.LEASE_MS}")
    runner.run()
    handler.assert_called_once_with(service, [job])


def test_rummy_worker_does_what_web_workers_are_told_to_leave(site):
    port = free_port()
    with site.serve(RUMMY_WEB_JOBS="off") as server, over_http(server.url) as nobody:
        ended, me = resigned_match(nobody), nobody.guest()
        timed = me.create(bots=["easy"], options={"turn_seconds": 1, "target": 500})
        assert me.get(f"{path_of(timed)}/events", after=timed["seq"], wait=1.5)["items"] == []
        assert site.sql(QUEUED) == [(ended["id"],)]

        command = [*RUMMY, "worker", "--metrics-port", str(port)]
        with spawned(command, env=clean_environment() | site.env) as worker:
            moved = me.get(f"{path_of(timed)}/events", after=timed["seq"], wait=60)["items"]
            assert moved[0]["data"]["by"] == "clock"
            eventually(lambda: site.sql(f"SELECT 1 FROM results WHERE match_id = '{ended['id']}'"))
            assert "rummy_jobs_lag_seconds" in httpx.get(f"http://127.0.0.1:{port}/metrics").text
            worker.terminate()
            assert worker.wait(30) == 0
        server.kill()


def test_a_request_about_no_match_acts_once_for_its_key(site, service, caller):
    owner = caller.guest().id

    def rename(name):
        key = IdempotencyKey(owner, "the key", name.encode())

        def act():
            with service.db.transaction() as tx:
                tx.exec_driver_sql("UPDATE players SET name = coalesce(name, '') || '!'")
                idempotency.store_key(tx, key, idempotency.Done("ticket"))
            return "acted"

        return idempotency.idempotent(service.db, key, act, lambda done: done.id)

    assert [rename("a"), rename("a")] == ["acted", "ticket"]
    with pytest.raises(Refusal, match="used for another request"):
        rename("b")
    assert site.sql("SELECT name FROM players")[0][0].count("!") == 1


def test_a_key_that_has_expired_makes_a_new_match(site, service, caller):
    me = caller.guest()
    first = me.post("/matches", {"game": "gin"}, key="old")
    site.sql(f"UPDATE idempotency_keys SET created_at = created_at - {idempotency.KEPT_MS + 1000}")
    idempotency.purge(service.db)

    second, retried = (me.post("/matches", {"game": "gin"}, key="old") for _ in range(2))

    assert first["id"] != second["id"] == retried["id"]
