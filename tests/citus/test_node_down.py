"""One worker node is down, or frozen, and the other's matches go on."""

import httpx
import pytest
from sqlalchemy import text

from harness.citus import run
from harness.client import in_process, moves_of, over_http, path_of, play_out, seat_people
from harness.postgres import frozen, stopped
from harness.site import eventually, run_rummy
from rummy_service.features.integrity.ledger import pending
from rummy_service.matches.clocks import due
from rummy_service.matches.store import heads, quarantine
from rummy_service.platform.db.citus.shards import Node
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.jobs import outbox


def nodes_down(server):
    lines = httpx.get(f"{server.url}/metrics").text.splitlines()
    return next(float(line.split()[1]) for line in lines if line.startswith("rummy_database_nodes"))


@pytest.mark.parametrize(("trouble", "is_spread"), [(stopped, True), (frozen, False)])
def test_the_others_matches_play_on_and_its_own_lose_no_time(citus, site, trouble, is_spread):
    sick, sound = citus.workers
    env = {"RUMMY_STATEMENT_SECONDS": "3"}
    if is_spread:
        env["DATABASE_URL"] = citus.through_workers(site.env["DATABASE_URL"])

    def match_on(worker, **options):
        while True:
            match, people = seat_people(nobody, options=options)
            if citus.worker_of(site.env["DATABASE_URL"], match["id"]) is worker:
                return match, people
            people[0].post(f"{path_of(match)}/resign")

    with site.serve(**env) as server, over_http(server.url) as nobody:
        played, players = match_on(sound)
        timed, (watcher, _) = match_on(sound, turn_seconds=4, target=1000)
        waiting, waiters = match_on(sick, turn_seconds=8)
        with trouble(sick):
            mover = waiters[waiting["turn"]["seat"]]
            assert mover.refused("POST", moves_of(waiting), {"type": "auto"})[0] == 503
            eventually(lambda: nodes_down(server) == 1)
            assert nobody.http.get("/readyz").status_code == 200

            play_out(played, players)
            its = f"WHERE match_id = '{played['id']}'"
            eventually(lambda: site.sql(f"SELECT 1 FROM results {its}"))
            entered = f"SELECT 1 FROM matches WHERE id = '{played['id']}' AND in_ledger = 2"
            eventually(lambda: site.sql(entered))
            seq = watcher.match(timed)["seq"]
            eventually(lambda: watcher.match(timed)["seq"] > seq + 4, 60)

        eventually(lambda: nodes_down(server) == 0)
        eventually(lambda: mover.match(waiting)["turn"]["deadline"] > waiting["turn"]["deadline"])
        assert mover.move(waiting, "auto")["events"][0]["seq"] == waiting["seq"] + 1
        assert f"database node 127.0.0.1:{sick.port} is down" in server.log
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0


@pytest.mark.parametrize("nodes", [1, 2])
def test_a_node_that_is_lost_just_before_a_commit_is_an_outage(citus, site, nodes):
    service, url, on_each = site.service(), site.env["DATABASE_URL"], {}

    def write_and_lose_a_node():
        with service.db.transaction() as tx:
            for match_id in on_each.values():
                tx.execute(text("UPDATE matches SET due_at = 1 WHERE id = :id"), {"id": match_id})
            run(
                next(iter(on_each)).url(),
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                " WHERE state = 'idle in transaction'",
            )

    with in_process(service) as nobody:
        while len(on_each) < nodes:
            match_id = nobody.guest().create()["id"]
            on_each[citus.worker_of(url, match_id)] = match_id
        with pytest.raises(Unavailable):
            write_and_lose_a_node()
    assert site.sql("SELECT id FROM matches WHERE due_at = 1") == []


def test_every_scan_finds_node_by_node_what_it_finds_at_once(site):
    service = site.service()
    db = service.db
    with in_process(service) as nobody:
        me = nobody.guest()
        made = [me.create(bots=["easy"], options={"turn_seconds": 600}) for _ in range(8)]
        for match in made[:3]:
            me.post(f"{path_of(match)}/resign")
        ids = [match["id"] for match in made]
        quarantine.quarantine(db, ids[3], "A test.")
        site.sql("UPDATE matches SET due_at = 1 WHERE due_at IS NOT NULL")

        def scans():
            found = (
                [each.match_id for each in due.next_round(db, "clocks", ids[4:5])],
                due.on_the_clock(db),
                [each.job for each in outbox.due(db, 100)],
                pending.find(db, 100),
                heads.of_matches(db, [*ids, "it's 100% :not an \\ id"]),
                heads.of_players(db, [me.id], 60_000),
                [None] * quarantine.count(db),
            )
            return [sorted(map(repr, each)) for each in found]

        at_once = scans()
        db.shards.nodes_down = frozenset([Node("gone", 1)])

        assert scans() == at_once
        assert list(map(len, at_once)) == [3, 4, 3, 8, 8, 8, 1]
