"""Two machines set up as the manual says: on PgBouncer, sharing Redis, and one behind nginx."""

import json
import os
import re
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from types import SimpleNamespace

import httpx
import pytest

from harness.client import in_process, over_http, path_of, play_out, seat_people
from harness.ports import free_port
from harness.postgres import unprivileged
from harness.processes import accepts, spawned
from harness.site import Site, eventually
from rummy_service.server.background import Background
from tests.support.pages import run_in

MATCHES_AN_HOUR = 3
SIGNING_KEY = os.urandom(32).hex()


@contextmanager
def daemon(command, config, port, **files):
    """Runs on its config in a folder of its own, as anyone but root. Yields the process."""
    with tempfile.TemporaryDirectory(prefix="rummy-daemon-") as folder:
        for name, text in {"config": config, **files}.items():
            Path(folder, name).write_text(text)
        options = unprivileged(folder)
        with spawned([*command, f"{folder}/config"], cwd=folder, **options) as process:
            eventually(lambda: accepts(process, port))
            process.folder = Path(folder)
            yield process


def exported(commands, **env):
    """The service's settings after these commands."""
    with tempfile.TemporaryDirectory() as folder:
        printed = run_in(Path(folder), f"{commands}\nenv", **env)
    return dict(re.findall(r"^(RUMMY_\w+|DATABASE_URL)=(.*)$", printed, re.MULTILINE))


@pytest.fixture(scope="module")
def pgbouncer(recipe, program, cluster):
    port = free_port()
    changes = {"5432": cluster.port, "6432": port, "/etc/pgbouncer/userlist.txt": "users"}
    [config], [commands] = recipe("PgBouncer", "ini", changes), recipe("PgBouncer", "sh")
    direct = cluster.new_database()
    config = config.replace("\nrummy = ", f"\nrummy = dbname={direct.rpartition('/')[2]} ")
    pooled = f"postgresql://rummy:password@127.0.0.1:{port}/rummy"
    command = [program("pgbouncer"), "--quiet"]
    with daemon(command, f"{config}unix_socket_dir =\n", port, users='"rummy" "password"\n'):
        env = exported(commands, DATABASE_URL=direct, PGBOUNCER_URL=pooled)
        assert env["DATABASE_URL"] == pooled
        yield env


@pytest.fixture(scope="module")
def redis(recipe, program):
    port = free_port()
    [config], [commands] = (recipe("Redis", kind, {"6379": port}) for kind in ("conf", "sh"))
    with daemon([program("redis-server")], config, port) as process:
        yield SimpleNamespace(process=process, env=exported(commands))


@pytest.fixture(scope="module")
def machines(pgbouncer, redis, tmp_path_factory):
    env = {
        **pgbouncer,
        **redis.env,
        "RUMMY_RATE_LIMIT": "on",
        "RUMMY_MATCHES_PER_TOKEN": f"{MATCHES_AN_HOUR}/hour",
        "RUMMY_PROXIES": "1",
        "RUMMY_SIGNING_KEY": SIGNING_KEY,
    }
    with ExitStack() as stack:
        sites = [Site(tmp_path_factory.mktemp("machine")) for _ in range(2)]
        servers = [stack.enter_context(site.serve(**env)) for site in sites]
        for server in servers:
            server.nobody = stack.enter_context(over_http(server.url))
        yield servers


@pytest.fixture(scope="module")
def nginx(recipe, program, machines):
    port = free_port()
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    changes = {
        "127.0.0.1:8000": f"127.0.0.1:{machines[0].port}",
        "listen 80;": f"listen 127.0.0.1:{port};",
        "/var/log/nginx/": "",
        "http {": "http {" + "".join(f"{kind}_temp_path {kind};" for kind in kinds),
    }
    [config] = recipe("nginx", "nginx", changes)
    command = [program("nginx"), "-p", ".", "-e", "stderr", "-g", "daemon off; pid pid;", "-c"]
    with daemon(command, config, port) as process, over_http(f"http://127.0.0.1:{port}") as nobody:
        yield SimpleNamespace(nobody=nobody, logs=process.folder)


def test_nginx_passes_a_stream_on_as_it_comes_and_logs_no_watch_key(nginx):
    match, people = seat_people(nginx.nobody, options={"target": 100})
    path = f"{path_of(match)}/events"

    with nginx.nobody.stream(path, after=match["seq"], watch=match["watch"]) as messages:
        assert next(messages)["event"] == "heartbeat"
        [drawn] = people[match["turn"]["seat"]].move(match, "draw")["events"]
        assert next(messages)["data"] == drawn

    eventually(lambda: path in (nginx.logs / "access.log").read_text())
    assert all(match["watch"] not in log.read_text() for log in nginx.logs.glob("*.log"))


def test_nginx_hides_the_metrics(nginx, machines):
    assert httpx.get(f"{machines[0].url}/metrics").status_code == 200
    assert httpx.get(nginx.nobody.http.base_url.join("/metrics")).status_code == 404


def test_the_service_logs_nginxs_request_id_and_the_true_address(nginx, machines):
    answer = nginx.nobody.send("POST", "/players", {}, headers={"X-Forwarded-For": "192.0.2.1"})
    request_id = answer.headers["X-Request-ID"]

    line = eventually(lambda: re.search(f".*{request_id}.*\n", machines[0].log))
    assert json.loads(line[0])["address"] == "127.0.0.1"
    eventually(lambda: request_id in (nginx.logs / "access.log").read_text())


def test_tables_play_side_by_side_through_pgbouncer(machines):
    def play(number):
        here, there = machines[number % 2].nobody, machines[1 - number % 2].nobody
        match, (first, second) = seat_people(here)
        return play_out(match, [first, second.at(there)])["reason"]

    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(play, range(4))) == {"won"}


def test_each_machine_listens_past_pgbouncer(machines, pgbouncer, tmp_path):
    match, people = seat_people(machines[0].nobody, options={"target": 100})
    database = Site(tmp_path, pgbouncer["RUMMY_LISTEN_URL"])
    listening = (
        "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND query ~ '^LISTEN'"
    )
    eventually(lambda: len(database.sql(listening)) == len(machines))

    watcher = people[0].at(machines[1].nobody)
    with watcher.stream(f"{path_of(match)}/events", after=match["seq"]) as messages:
        assert next(messages)["event"] == "heartbeat"
        [drawn] = people[match["turn"]["seat"]].move(match, "draw")["events"]
        assert next(messages)["data"] == drawn


def test_a_pooler_works_with_no_setting_but_its_url(machines, pgbouncer, tmp_path, monkeypatch):
    monkeypatch.setattr("rummy_service.platform.pubsub.relay.CATCH_UP_SECONDS", 600)
    site = Site(tmp_path, pgbouncer["DATABASE_URL"])
    service = site.service(RUMMY_WEB_JOBS="off", RUMMY_SIGNING_KEY=SIGNING_KEY)
    with ExitStack() as stack:
        match, people = seat_people(stack.enter_context(in_process(service)))
        watcher = stack.enter_context(service.hub.watch(match["id"]))
        background = Background(service)
        background.start()
        stack.callback(background.stop)
        eventually(lambda: watcher.seq == match["seq"])

        people[match["turn"]["seat"]].at(machines[0].nobody).move(match, "draw")

        eventually(lambda: watcher.seq == match["seq"] + 1)


def test_machines_share_a_limit_through_redis_and_serve_on_without_it(machines, redis):
    here = machines[0].nobody.guest()
    there = here.at(machines[1].nobody)
    for _ in range(MATCHES_AN_HOUR):
        here.create()

    assert there.refused("POST", "/matches", {"game": "gin"}) == (429, "rate_limited")

    redis.process.kill()
    redis.process.wait()
    assert there.guest().create()["status"] == "waiting"
