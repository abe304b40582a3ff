"""Servers whose DATABASE_URL names worker nodes."""

import re
from contextlib import closing

import pytest

from harness.apps import new_app
from harness.citus import heard, run
from harness.client import in_process, moves_of, path_of, play_out, seat_people
from harness.postgres import stopped
from harness.site import eventually, run_rummy
from rummy_service.matches.store import heads
from rummy_service.platform.db.errors import Unavailable

SHARDED = re.compile(r"\b(matches|members|seats|events|idempotency_keys|outbox)\b")


@pytest.fixture
def spread(citus, site):
    return {"DATABASE_URL": citus.through_workers(site.env["DATABASE_URL"])}


def on(node, site):
    return {"DATABASE_URL": node.url(site.env["DATABASE_URL"].rpartition("/")[2])}


def test_the_coordinator_sees_no_shard_of_a_move_a_bots_turn_or_a_read(citus, site, spread):
    with in_process(site.service(**spread)) as nobody:
        me = new_app(nobody, site).sign_in("a")
        match = me.create(bots=["easy"], options={"target": 1000})

        with heard([citus]) as logs:
            assert [each["id"] for each in me.get("/matches")["items"]] == [match["id"]]
            for _ in range(6):
                match = me.move(me.match(match), "auto", key=str(match["seq"]))["match"]
            assert me.get(f"{path_of(match)}/events")["items"][0]["seq"] == 1

    assert "players" in logs[0]
    assert not [line for line in logs[0].splitlines() if SHARDED.search(line)]
    assert run_rummy("audit", "--jobs", 1, on=site, **spread).exit_code == 0


def test_a_retry_and_a_refusal_are_told_from_a_failover_on_any_node(site, spread):
    with in_process(site.service(**spread)) as nobody:
        match, people = seat_people(nobody)
        mover, other = people[match["turn"]["seat"]], people[1 - match["turn"]["seat"]]
        first = mover.move(match, "auto", key="k")

        assert mover.move(match, "auto", key="k")["events"] == first["events"]
        assert other.refused("POST", moves_of(match), {"type": "draw"}, key="k")[0] == 409


def test_a_move_on_one_node_wakes_a_reader_on_another(citus, site):
    one, other = (on(worker, site) for worker in citus.workers)
    near = site.service(**one)
    with in_process(near) as nobody, closing(site.service(**other)) as far:
        match, people = seat_people(nobody)
        notices = far.relay.transport.listen(far.hub, heads)
        with far.hub.watch(match["id"]), closing(notices):
            eventually(lambda: next(notices))
            moved = people[match["turn"]["seat"]].move(match, "auto")["match"]
            near.relay.flush()

            assert eventually(lambda: next(notices))[-1].seq == moved["seq"]


def test_a_server_turns_to_another_node_and_with_none_is_not_ready(citus, site):
    sick, sound = citus.workers
    alone = on(sick, site)
    both = {"DATABASE_URL": citus.through_workers(site.env["DATABASE_URL"]).partition("?")[0]}
    with in_process(site.service(**both)) as nobody, closing(site.service(**alone)) as stranded:
        match, people = seat_people(nobody)
        while citus.worker_of(site.env["DATABASE_URL"], match["id"]) is not sound:
            match, people = seat_people(nobody)
        people[0].match(match)

        with stopped(sick):
            play_out(people[0].match(match), people)
            with pytest.raises(Unavailable):
                stranded.write_probe.check()


def test_commands_set_a_cluster_up_through_its_worker_nodes(citus, unsharded):
    spread = {"DATABASE_URL": citus.through_workers(unsharded.env["DATABASE_URL"])}
    assert run_rummy("db", "upgrade", on=unsharded, **spread).exit_code == 0
    with in_process(service := unsharded.service(**spread)) as nobody:
        match, people = seat_people(nobody)

        assert run_rummy("db", "distribute", "--shards", 2, on=unsharded, **spread).exit_code == 0

        assert nobody.http.get("/readyz").status_code == 200
        assert service.db.nodes is not service.db
        assert people[match["turn"]["seat"]].move(match, "auto")["match"]["seq"] > match["seq"]


def test_a_worker_node_that_knows_no_coordinator_is_refused(citus, site):
    env = on(citus.workers[0], site)
    run(env["DATABASE_URL"], "DELETE FROM pg_dist_node WHERE groupid = 0")

    refused = site.rummy("serve", "--port", 0, **env)

    assert refused.returncode
    assert "citus_set_coordinator_host" in refused.stderr
