"""One guest cannot spend everybody's share."""

import socket
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing
from itertools import islice, permutations
from unittest import mock

import pytest

from harness.apps import new_app
from harness.client import in_process, over_http, path_of
from harness.long_logs import lengthen
from harness.site import Site, eventually, run_rummy
from rummy_core.verify import verify_log
from rummy_service.features.live import streams
from rummy_service.matches.api import matches as match_routes

GIN = {"game": "gin"}
TOO_MANY, FULL = (409, "too_many_matches"), (409, "room_log_full")


@pytest.fixture
def capped(site):
    with ExitStack() as stack:

        def make(**caps):
            env = {f"RUMMY_{name.upper()}": str(value) for name, value in caps.items()}
            return stack.enter_context(in_process(site.service(RUMMY_RATE_LIMIT="on", **env)))

        yield make


def put_entropy(player, room, entropy):
    return player.send("PUT", f"{path_of(room)}/entropy", {"entropy": entropy}).status_code


def test_a_player_has_only_so_many_live_matches(capped):
    nobody = capped(live_matches_per_player=2)
    me, host = nobody.guest(), nobody.guest()
    old = me.join(host.create())
    me.post(f"{path_of(old)}/resign")
    # An offer that I have not accepted is not held against me.
    host.post(f"{path_of(old)}/rematch")
    room, invitation = me.create(), host.create()
    last = me.post("/matches", GIN, key="last")

    assert me.refused("POST", "/matches", GIN) == TOO_MANY
    assert me.refused("POST", f"{path_of(old)}/rematch") == TOO_MANY
    seat = {"invite": invitation["invite"]}
    assert me.refused("POST", f"{path_of(invitation)}/seats", seat) == TOO_MANY
    assert me.post("/matches", GIN, key="last") == last
    assert put_entropy(me, room, "still mine") == 200

    me.post(f"{path_of(room)}/resign")
    assert me.join(invitation)["status"] == "playing"


def test_a_stranger_spends_only_their_own_part_of_a_rooms_log(capped):
    nobody = capped(room_events_per_player=3, room_events=12)
    host, pest, friend = nobody.guest(), nobody.guest(), nobody.guest()
    room = host.create(visibility="public", autostart=False)
    seats = f"{path_of(room)}/seats"
    for _ in range(3):
        pest.post(seats)
        assert pest.send("DELETE", f"{seats}/1").is_success
    assert pest.refused("POST", seats) == FULL

    assert [put_entropy(host, room, entropy) for entropy in "abcb"] == [200, 200, 409, 200]
    friend.post(seats)
    assert [put_entropy(friend, room, entropy) for entropy in "ab"] == [200, 409]
    assert host.post(f"{path_of(room)}/start")["status"] == "playing"


def test_only_its_creator_stops_a_table_of_bots(api):
    me = api.guest()
    table = me.create(bots=["easy", "easy"], play=False, visibility="public")
    mixed = me.create(bots=["easy"], play=False, options={"target": 1000})
    api.guest().join(mixed)

    assert api.guest().refused("POST", f"{path_of(table)}/resign") == (403, "not_seated")
    assert me.refused("POST", f"{path_of(mixed)}/resign") == (403, "not_seated")
    assert me.post(f"{path_of(table)}/resign")["reason"] == "cancelled"
    assert verify_log(me.log(table)).ok


def test_a_clients_requests_wait_behind_its_own_and_nobody_elses(capped):
    nobody = capped(open_requests=1)
    me, other = nobody.guest(), nobody.guest()
    room, entered, go_on = me.create(), threading.Event(), threading.Event()
    load = match_routes.load_match

    def slow_load(*arguments):
        entered.set()
        go_on.wait(30)
        return load(*arguments)

    with mock.patch.object(match_routes, "load_match", slow_load), ThreadPoolExecutor() as pool:
        pool.submit(me.match, room)
        assert entered.wait(30)
        second = pool.submit(me.get, "/players/me")
        assert other.get("/players/me")["id"] == other.id
        with pytest.raises(TimeoutError):
            second.result(0.1)
        go_on.set()
        assert second.result()["id"] == me.id


def test_a_long_log_is_streamed_whole_and_audited(site):
    with in_process(service := site.service()) as nobody:
        me = nobody.guest()
        room = me.create()
        lengthen(service, room, 1100)
        plain, zipped = (
            me.send("GET", f"{path_of(room)}/export", headers={"Accept-Encoding": encoding})
            for encoding in ("identity", "gzip")
        )
        audit = me.get(f"{path_of(room)}/audit")

    assert "Content-Length" not in plain.headers
    assert zipped.headers["Content-Encoding"] == "gzip"
    assert plain.content == zipped.content == run_rummy("export", on=site).stdout_bytes
    assert run_rummy("verify", "-", "--unsigned", stdin=plain.content).exit_code == 0
    assert (audit["ok"], audit["events"]) == (True, 1102)


def test_streams_that_are_far_behind_read_one_at_a_time(tmp_path):
    service, reading, done = Site(tmp_path).service(), [], threading.Event()
    with in_process(service) as nobody:
        lengthen(service, room := nobody.guest().create(), 100)
        following = streams.log.following

        def slowly(*arguments):
            reading.append(arguments)
            done.wait()
            return following(*arguments)

        def first_page():
            stream = streams.match_stream(service, None, room["id"], 0, 102, None, 60)
            with closing(stream):
                return next(islice(stream, 1, None))

        with mock.patch.object(streams.log, "following", slowly), ThreadPoolExecutor(3) as pool:
            pages = [pool.submit(first_page) for _ in range(3)]
            eventually(lambda: reading)
            wait(pages, 0.2)
            at_once = len(reading)
            done.set()

    assert at_once == 1
    assert all(page.result().startswith(b"id: 1\n") for page in pages)


@pytest.mark.slow
def test_a_reader_that_stops_reading_holds_its_place_only_until_the_send_times_out(tmp_path):
    site = Site(tmp_path)
    with in_process(service := site.service()) as nobody:
        room = nobody.guest().create(visibility="public")
        # More than the kernel's buffers hold.
        lengthen(service, room, 25_000)
    limits = {"RUMMY_RATE_LIMIT": "on", "RUMMY_OPEN_REQUESTS": "1", "RUMMY_SEND_SECONDS": "1"}

    with site.serve(**limits) as server, over_http(server.url) as nobody, socket.socket() as reader:
        reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        reader.connect(("127.0.0.1", server.port))
        reader.sendall(f"GET /v1{path_of(room)}/export HTTP/1.1\r\nHost: test\r\n\r\n".encode())
        assert reader.recv(12) == b"HTTP/1.1 200"

        eventually(lambda: nobody.send("GET", path_of(room)).is_success, 60)
        reader.settimeout(30)
        # Little more was made than the reader had room for, of several megabytes.
        assert len(reader.makefile("rb").read()) < 300_000
        assert '"level":"error"' not in server.log


def test_running_out_of_memory_is_exit_2_in_any_command(tmp_path):
    (export := tmp_path / "export.json").write_text('{"format": "rummy-log/1"}')
    with mock.patch(
        "rummy_service.features.integrity.commands.verify.verify_any", side_effect=MemoryError
    ):
        done = run_rummy("verify", export)

    assert done.exit_code == 2
    assert "more memory" in done.stderr


def test_an_app_runs_a_tournament_beyond_a_players_caps(capped, site):
    app = new_app(capped(live_matches_per_player=1), site)
    players = [app.sign_in(name).id for name in "abc"]

    tables = [app.create(players=list(pair), seated=True) for pair in permutations(players, 2)]

    assert [table["status"] for table in tables] == ["playing"] * 6
