"""Health, metrics and logs, as seen from outside two gunicorn workers."""

import fcntl
import json
import logging
import os
import re
import signal
import socket
from contextlib import ExitStack, closing

import httpx
import psutil
import pytest
from prometheus_client.parser import text_string_to_metric_families

from harness.apps import new_app
from harness.client import in_process, over_http, path_of, play_out, seat_people
from harness.site import Site, eventually
from rummy_service.platform.telemetry import logs
from rummy_service.server.background import Background

MOVES = "/v1/matches/<match_id>/hands/<number>/moves"
OPERATOR = {"Authorization": "Bearer for-the-operator"}


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    env = {
        "RUMMY_METRICS_TOKEN": "for-the-operator",
        "RUMMY_RATE_LIMIT": "on",
        "RUMMY_ANALYSIS_PER_ADDRESS": "5/hour",
        "RUMMY_HEARTBEAT_SECONDS": "0.2",
        "GUNICORN_CMD_ARGS": "--preload --access-logfile -",
    }
    site = Site(tmp_path_factory.mktemp("watched"))
    with site.serve(workers=2, **env) as server:
        server.site, server.database = site, site.folder / "rummy.sqlite3"
        eventually(lambda: metric(server, "rummy_workers") == 2, 90)
        yield server


@pytest.fixture
def nobody(watched):
    with over_http(watched.url) as caller:
        yield caller


def metric(server, name, **labels):
    text = httpx.get(f"{server.url}/metrics", headers=OPERATOR, timeout=60).text
    samples = [each for family in text_string_to_metric_families(text) for each in family.samples]
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def pause(worker, data_dir):
    """It must not be holding the writers' lock when it stops."""
    folder = os.open(data_dir, os.O_RDONLY)
    try:
        fcntl.flock(folder, fcntl.LOCK_EX)
        worker.suspend()
        eventually(lambda: worker.status() == psutil.STATUS_STOPPED)
    finally:
        os.close(folder)


def through_each_worker(server, ask):
    """While one worker is paused, the other takes every connection."""
    answers = []
    for paused in map(psutil.Process, server.workers):
        pause(paused, server.database.parent)
        try:
            with over_http(server.url) as caller:
                answers.append(ask(caller))
        finally:
            paused.resume()
    return answers


def line_of(server, response):
    request_id = response.headers["X-Request-ID"]
    lines = eventually(lambda: [line for line in server.log.splitlines() if request_id in line])
    return json.loads(lines[0])


def test_probes_are_open_and_metrics_need_their_token(nobody):
    http = nobody.http

    assert http.get("/healthz").json() == http.get("/readyz").json() == {"status": "ok"}
    assert http.get("/metrics").status_code == 401
    assert http.get("/metrics", headers={"Authorization": "Bearer a-guess"}).status_code == 401


def test_a_limit_is_the_machines_and_not_each_workers(watched):
    def analyse(caller):
        meld = {"cards": ["4H", "5H", "6H"]}
        return [caller.send("POST", "/analysis/rummy/meld", meld).status_code for _ in range(3)]

    assert through_each_worker(watched, analyse) == [[200, 200, 200], [200, 200, 429]]


def test_counts_add_up_across_workers_and_outlive_one(watched):
    def counts():
        return [
            metric(watched, "rummy_requests_total", route=MOVES, method="POST", status="201"),
            metric(watched, "rummy_request_seconds_count", route=MOVES, method="POST"),
            metric(watched, "rummy_moves_total", game="gin", by="auto"),
        ]

    def move(caller):
        match, people = seat_people(caller)
        people[match["turn"]["seat"]].move(match, "auto")

    expected = [count + 2 for count in counts()]
    through_each_worker(watched, move)
    assert counts() == expected

    killed = watched.workers[0]
    os.kill(killed, signal.SIGKILL)
    eventually(lambda: killed not in watched.workers and len(watched.workers) == 2)
    eventually(lambda: metric(watched, "rummy_workers") == 2, 90)
    assert counts() == expected
    assert metric(watched, "rummy_pool_size") == 2 * 11


def test_open_streams_are_counted_until_they_close(watched, nobody):
    me = nobody.guest()
    with ExitStack() as streams:
        for _ in range(3):
            streams.enter_context(me.stream("/players/me/events"))
        eventually(lambda: metric(watched, "rummy_open_streams") == 3)
    eventually(lambda: metric(watched, "rummy_open_streams") == 0)


def test_the_watch_sees_sweep_lag_pool_use_and_a_later_migration(any_site):
    service = any_site.service()
    background = Background(service)
    with in_process(service) as nobody, ExitStack() as stack:
        nobody.guest().create()
        any_site.sql("UPDATE matches SET due_at = created_at - 60000")
        background.loops["clocks"].run()
        stack.callback(background.stop)
        background.start_monitoring()

        def gauge(series):
            return float(re.search(rf"^{series} (.+)", nobody.http.get("/metrics").text, re.M)[1])

        assert 60 <= gauge('rummy_sweep_lag_seconds{lane="people"}') < 600
        with service.db.transaction():
            eventually(lambda: gauge("rummy_pool_in_use") == 1)
        eventually(lambda: gauge("rummy_pool_in_use") == 0)
        any_site.sql("UPDATE schema_level SET level = 99, oldest_served = 99")
        eventually(lambda: nobody.send("GET", "/keys").status_code == 503)


def test_a_request_is_logged_under_its_id(watched, nobody):
    me = nobody.guest()
    match = me.create()

    response = nobody.send("GET", path_of(match), headers={"X-Request-ID": "from-the-proxy.1"})

    line = line_of(watched, response)
    assert line.pop("time").endswith("Z")
    assert line.pop("ms") >= 0
    assert line == {
        "level": "info",
        "message": "request",
        "request_id": "from-the-proxy.1",
        "method": "GET",
        "route": "/v1/matches/<match_id>",
        "match_id": match["id"],
        "app_id": None,
        "status": 404,
        "code": "match_not_found",
        "address": "127.0.0.1",
    }


def test_no_secret_reaches_a_log_or_a_metric_wherever_a_client_puts_it(watched, nobody):
    me = nobody.guest()
    match = play_out(me.create(bots=["easy"]), [me])
    revealed = [event["data"]["secret"] for event in me.log(match) if "secret" in event["data"]]
    assert len(revealed) == match["hand"]
    secrets = [me.token, match["invite"], match["watch"], *revealed]
    for word in secrets:
        for path in (f"/{word}", f"/v1/matches/{word}", f"/v1{path_of(match)}/hands/{word}"):
            headers = {"X-Forwarded-For": word, "Referer": word, "X-Request-ID": me.token}
            httpx.get(watched.url + path, params={"watch": word}, headers=headers, timeout=60)
        for request in (f"{word} / HTTP/1.1", f"GET /?watch={word} HTTP/9", f"GET {word}"):
            with socket.create_connection(("127.0.0.1", watched.port)) as connection:
                connection.sendall(f"{request}\r\nHost: x\r\n\r\n".encode())
                assert connection.recv(12).startswith(b"HTTP/1.1 4")
    for response in through_each_worker(watched, lambda caller: caller.send("GET", "/keys")):
        line_of(watched, response)

    seen = watched.log + nobody.http.get("/metrics", headers=OPERATOR).text
    assert [word for word in secrets if word.lower() in seen.lower()] == []
    greeting, *lines = watched.log.splitlines()
    assert greeting.startswith("Play at")
    assert all(json.loads(line)["level"] for line in lines)


@pytest.fixture
def pipe(monkeypatch):
    """What the log buffer writes."""
    reading, writing = os.pipe()
    monkeypatch.setattr(logs, "buffer", logs.LogBuffer(writing))
    with closing(os.fdopen(reading, "rb")) as output, closing(os.fdopen(writing, "wb")):
        yield output


def test_an_exception_is_logged_without_its_words(pipe):
    try:
        try:
            raise KeyError("KH")
        except KeyError as cause:
            raise ValueError("the hand holds QS") from cause
    except ValueError as error:
        record = logging.makeLogRecord({"msg": "failed", "exc_info": (ValueError, error, None)})
    record.levelname = "ERROR"
    logs.JsonHandler().emit(record)

    line = pipe.readline().decode()
    errors = json.loads(line)["errors"]
    assert [each["type"] for each in errors] == ["ValueError", "KeyError"]
    assert errors[0]["frames"][-1].endswith("test_an_exception_is_logged_without_its_words")
    assert "KH" not in line
    assert "QS" not in line


def test_a_collector_that_stalls_costs_lines_and_is_told_how_many(pipe):
    for _ in range(20_000):
        logs.buffer.add("info", "request", {})
        logs.buffer.flush()

    kept = 0
    while (line := json.loads(pipe.readline()))["message"] == "request":
        kept += 1
        logs.buffer.flush()
    assert kept + line["lines"] == 20_000


def test_a_request_of_an_app_or_its_player_is_logged_with_the_apps_id(watched, nobody):
    app = new_app(nobody, watched.site)

    for caller in (app, app.sign_in("ada")):
        assert line_of(watched, caller.send("GET", "/matches"))["app_id"] == app.id
