"""The ledger over HTTP: a tile that is gone, a service that stalls, a proxy, a huge answer."""

import gzip
import tracemalloc
from base64 import b64encode
from contextlib import closing
from types import SimpleNamespace

import pytest
from werkzeug import Response

from harness.ledger import keep_ledger, resigned_match, served, service_of
from harness.site import Site
from rummy_service.app import create_app
from rummy_service.features.integrity.monitor import remote


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path / "site")


@pytest.mark.parametrize("tile", ["0/000.p/2", "entries/000.p/2"])
@pytest.mark.parametrize(
    "damage", ["DELETE FROM ledger_tiles", "UPDATE ledger_tiles SET data = substr(data, 1, 40)"]
)
def test_a_tile_that_is_gone_or_cut_short_is_a_404(site, nobody, tile, damage):
    resigned_match(nobody)
    keep_ledger(site)
    path = f"{nobody.get('/ledger')['history'][0]['path']}/tile/{tile}"
    assert "immutable" in nobody.http.get(path).headers["Cache-Control"]

    site.sql(damage)
    answer = nobody.http.get(path)

    assert answer.status_code == 404
    assert "max-age" not in answer.headers.get("Cache-Control", "")


def test_a_long_retry_after_does_not_stall_the_monitor(rummy, monkeypatch):
    slept = []
    monkeypatch.setattr("urllib3.util.retry.time", SimpleNamespace(sleep=slept.append))
    with served(Response(status=503, headers={"Retry-After": "86400"})) as url:
        result = rummy("monitor", url, "--state", "state")

    assert (result.exit_code, slept) == (2, [remote.LONGEST_RETRY_SECONDS] * 2)


def test_the_monitor_obeys_the_proxy_variables(rummy, site, nobody):
    logins = []
    with service_of(site) as service, served(service) as url:
        app = create_app(service)

        def proxy(environ, start):
            logins.append(environ["HTTP_PROXY_AUTHORIZATION"])
            return app(environ, start)

        def monitor(**env):
            logins.clear()
            return rummy("monitor", url, "--state", "state", **{"no_proxy": ""} | env)

        with served(proxy) as through:
            given = through.replace("//", "//ann:p%40ss@")
            assert monitor(http_proxy=given).exit_code == 0
            assert set(logins) == {f"Basic {b64encode(b'ann:p@ss').decode()}"}
            assert (monitor(http_proxy=given, no_proxy="127.0.0.1").exit_code, logins) == (0, [])
            refused = monitor(http_proxy=given.replace("http", "socks5"))

    assert (refused.exit_code, "http_proxy must be" in refused.output) == (2, True)


def test_an_answer_is_decompressed_no_further_than_the_limit(monkeypatch):
    monkeypatch.setattr(remote, "MOST_BYTES", 2**16)
    huge = Response(gzip.compress(bytes(2**26)), headers={"Content-Encoding": "gzip"})
    with served(huge) as url, closing(remote.Remote(url)) as ledger:
        tracemalloc.start()
        with pytest.raises(remote.Unreachable, match="holds more than"):
            ledger.published()
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()

    assert peak < 2**25
