"""`/metrics` is for whoever has its token, or with none set, for the machine itself."""

import sys
from contextlib import closing, suppress

import httpx
import pytest
from werkzeug.test import Client

from harness.ports import free_port
from harness.processes import spawned
from harness.site import Site, clean_environment, eventually
from rummy_service.app import create_app
from rummy_service.server.standalone import metrics_app

TOKEN = {"Authorization": "Bearer s3cret"}
LOCAL = [("127.0.0.1", "localhost:8000"), ("::1", "[::1]"), ("::ffff:127.0.0.1", "127.0.0.1:80")]
ELSEWHERE = [
    ("192.0.2.7", {}),
    ("", {}),
    ("192.0.2.7", {"X-Forwarded-For": "127.0.0.1"}),
    ("127.0.0.1", {"X-Forwarded-For": "192.0.2.7"}),
    ("127.0.0.1", {"Forwarded": "for=192.0.2.7"}),
    ("127.0.0.1", {"X-Real-IP": "192.0.2.7"}),
    ("127.0.0.1", {"Host": "cards.example"}),
]


@pytest.mark.parametrize("make_app", [create_app, metrics_app], ids=["web", "worker"])
def test_who_may_read_the_metrics(tmp_path, make_app):
    def status(app, address, headers):
        peer = {"REMOTE_ADDR": address}
        return Client(app).get("/metrics", headers=headers, environ_base=peer).status_code

    with closing(Site(tmp_path).service(RUMMY_PROXIES="1")) as service:
        app = make_app(service)
        assert {status(app, address, {"Host": host}) for address, host in LOCAL} == {200}
        assert {status(app, *request) for request in ELSEWHERE} == {401}
    with closing(Site(tmp_path).service(RUMMY_METRICS_TOKEN="s3cret")) as service:
        app = make_app(service)
        assert {status(app, address, headers | TOKEN) for address, headers in ELSEWHERE} == {200}
        assert status(app, "127.0.0.1", {}) == 401
        assert status(app, "127.0.0.1", {"Authorization": "Bearer a-guess"}) == 401


@pytest.mark.slow
def test_a_real_worker_asks_for_the_token(tmp_path):
    site, port = Site(tmp_path), free_port()
    assert site.rummy("db", "upgrade").returncode == 0
    env = clean_environment() | site.env | {"RUMMY_METRICS_TOKEN": "s3cret"}
    command = [sys.executable, "-m", "rummy_service", "worker", "--metrics-port", str(port)]

    def scraped(**headers):
        with suppress(httpx.TransportError):
            return httpx.get(f"http://127.0.0.1:{port}/metrics", headers=headers)

    with spawned(command, env=env):
        assert eventually(scraped).status_code == 401
        eventually(lambda: "rummy_jobs_lag_seconds" in scraped(**TOKEN).text)
