import re
import subprocess
import sys
from contextlib import contextmanager

import httpx

from harness import ROOT
from harness.client import Caller, over_http, path_of, play_out
from harness.feeds import app_with_webhook
from harness.ports import free_port
from harness.processes import accepts, spawned
from harness.site import clean_environment, eventually

USERS = ["ann", "bob"]


def test_the_example_backend_hears_by_webhook_and_catches_up_from_the_feed(plain_server, tmp_path):
    port, printed = free_port(), tmp_path / "printed"

    @contextmanager
    def backend():
        command = [sys.executable, ROOT / "examples/backend.py", plain_server.url, f"--port={port}"]
        env = clean_environment() | {"APP_TOKEN": app.token, "WEBHOOK_SECRET": app.secret}
        with (
            printed.open("w") as out,
            spawned(
                command, env=env, cwd=tmp_path, stdout=out, stderr=subprocess.STDOUT
            ) as process,
        ):
            eventually(lambda: accepts(process, port), 120)
            yield

    def said():
        return re.findall(r"(?:webhook|feed): table .*", printed.read_text())

    def seat(table):
        made = studio.post(f"/tables/{table}", json={"users": USERS}).json()
        return people[0].match({"id": made["match_id"]})

    def waiting(source, table, match):
        return f"{source}: table {table}: your turn, {USERS[match['turn']['seat']]}"

    with (
        over_http(plain_server.url) as nobody,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60) as studio,
    ):
        app = app_with_webhook(nobody, plain_server.site, f"http://127.0.0.1:{port}/webhook")
        with backend():
            people = [
                Caller(nobody.http, studio.post(f"/login/{u}").json()["token"]) for u in USERS
            ]
            first, second = seat(1), seat(2)
            eventually(lambda: len(said()) == 2)
            people[0].post(f"{path_of(first)}/resign")
            eventually(lambda: len(said()) == 3)
            assert sorted(said()) == [
                "webhook: table 1: resigned, and the winner is bob",
                waiting("webhook", 1, first),
                waiting("webhook", 2, second),
            ]
            assert studio.post("/webhook", json={"type": "match.ended"}).status_code == 401

        ended = play_out(second, people)
        # A job adds each item a moment after its move.
        eventually(lambda: not plain_server.site.sql("SELECT 1 FROM outbox WHERE topic = 'feed'"))
        with backend():
            *turns, result = said()

        assert result == f"feed: table 2: won, and the winner is {USERS[ended['winner']]}"
        assert all(line.startswith("feed: table 2: your turn") for line in turns)
