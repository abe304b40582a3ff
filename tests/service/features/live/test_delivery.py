"""How word of a move crosses processes, and what happens when it is lost."""

import random
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from itertools import cycle, islice

import psutil
import pytest

from harness.client import in_process, over_http, path_of, play_out, seat_people
from harness.site import Site, eventually
from rummy_service.matches.store import heads
from rummy_service.platform.db.sql import database_time
from rummy_service.platform.pubsub import relay
from rummy_service.server.background import Background


def follow_with_cuts(person, doors, match, seed):
    """Follows a match to its end, through either server, hanging up every few messages."""
    rng, seen = random.Random(seed), []
    while not seen or seen[-1]["type"] != "match_ended":
        caller, path = person.at(rng.choice(doors)), f"{path_of(match)}/events"
        if rng.random() < 0.3:
            seen += caller.get(path, after=len(seen), wait=20, limit=rng.randint(1, 9))["items"]
            continue
        with caller.stream(path, headers={"Last-Event-ID": str(len(seen))}) as messages:
            seen += [m["data"] for m in islice(messages, rng.randint(1, 9)) if "event" not in m]
    return seen


def test_through_two_servers_every_client_ends_with_the_exported_log(server, live):
    with server.site.serve(RUMMY_HEARTBEAT_SECONDS="0.5") as other, over_http(other.url) as there:
        doors, door = [live, there], cycle([live, there])
        match, people = seat_people(live, "rummy", 3, options={"target": 1})
        with ThreadPoolExecutor(3) as pool:
            followed = [
                pool.submit(follow_with_cuts, p, doors, match, n) for n, p in enumerate(people)
            ]
            while match["turn"]:
                match = people[match["turn"]["seat"]].at(next(door)).move(match, "auto")["match"]
            assert [follower.result() for follower in followed] == [people[0].log(match)] * 3


def test_sigterm_ends_streams_and_idle_connections_cleanly(server, live):
    match, people = seat_people(live)
    mover, path = people[match["turn"]["seat"]], f"{path_of(match)}/events"
    with server.site.serve() as leaving, over_http(leaving.url) as there, ExitStack() as held:
        streams = [
            held.enter_context(mover.at(there).stream(p)) for p in (path, "/players/me/events")
        ]
        there.get("/keys")
        leaving.process.terminate()

        # A stream that was cut at the end of the grace period would raise here.
        seen, _ = ([m for m in messages if "event" not in m] for messages in streams)
        assert leaving.process.wait(30) == 0
        assert "graceful timeout" not in leaving.log
        assert "SIGKILL" not in leaving.log

    made = mover.move(match, "draw")["events"]
    with mover.stream(path, headers={"Last-Event-ID": seen[-1]["id"]}) as messages:
        assert next(messages)["data"] == made[0]


@pytest.mark.slow
def test_readers_who_never_read_hold_no_connection_or_thread_and_delay_nobody(server):
    with server.site.serve(RUMMY_POOL_SIZE="2") as small, over_http(small.url) as nobody:
        match, people = seat_people(nobody, "rummy", visibility="public")
        [worker] = map(psutil.Process, small.workers)
        headers = "Host: localhost\r\nAccept: text/event-stream\r\n"
        request = f"GET /v1{path_of(match)}/events HTTP/1.1\r\n{headers}\r\n"
        with ExitStack() as held:
            for _ in range(30):
                reader = held.enter_context(socket.socket())
                reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
                reader.connect(("127.0.0.1", nobody.http.base_url.port))
                reader.sendall(request.encode())

            assert play_out(match, people)["reason"] == "won"
            assert worker.num_threads() < 5


@pytest.fixture
def two_processes(site):
    """A service that moves and tells no other, a caller of it, and a second service."""
    with in_process(mover := site.service()) as nobody, closing(site.service()) as other:
        yield mover, nobody, other


def test_a_notice_that_is_lost_costs_time_and_never_an_event(two_processes):
    _, nobody, other = two_processes
    match, people = seat_people(nobody)
    seat = match["turn"]["seat"]
    with (
        other.hub.watch(match["id"]) as watcher,
        other.hub.inbox(people[1 - seat].id, database_time(other.db) + 1) as inbox,
    ):
        match = play_out(match, people, until=lambda m: m["seq"] > 5)
        assert (watcher.seq, inbox.unread) == (0, {})

        other.relay.catch_up(heads)
        assert watcher.seq == inbox.unread.pop(match["id"]).seq == match["seq"]
        other.relay.catch_up(heads)
        assert inbox.unread == {}


def test_a_listener_that_loses_its_connection_reconnects_and_catches_up(
    cluster, tmp_path, monkeypatch
):
    monkeypatch.setattr(
        "rummy_service.platform.pubsub.relay.CATCH_UP_SECONDS", relay.CATCH_UP_SECONDS * 1000
    )
    site = Site(tmp_path, cluster.new_database())
    listeners = "FROM pg_stat_activity WHERE query LIKE 'LISTEN%' AND datname = current_database()"
    other = site.service()
    background = Background(other)
    with in_process(mover := site.service()) as nobody, ExitStack() as held:
        match, people = seat_people(nobody)
        watcher = held.enter_context(other.hub.watch(match["id"]))
        background.start()
        held.callback(background.stop)
        eventually(lambda: site.sql(f"SELECT pid {listeners}") and watcher.seq == match["seq"])

        player = people[match["turn"]["seat"]]
        player.move(match, "draw")
        assert len(site.sql(f"SELECT pg_terminate_backend(pid) {listeners}")) == 1
        eventually(lambda: watcher.seq == match["seq"] + 1)

        head = player.move(match, "auto")["match"]["seq"]
        mover.relay.flush()
        eventually(lambda: watcher.seq == head)
