"""Fixtures. A test that uses any of them runs once on each database."""

import os

import pytest

from tests.support.client import in_process, over_http
from tests.support.postgres import Cluster, find_binaries
from tests.support.site import Site


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def cluster():
    if find_binaries() is None:
        pytest.skip("PostgreSQL is not installed (no initdb found), so it was not tested")
    with Cluster() as started:
        yield started


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_site(request, tmp_path_factory):
    """Makes sites, each with an empty database of its own."""
    postgres = request.getfixturevalue("cluster") if request.param == "postgres" else None
    return lambda: Site(tmp_path_factory.mktemp("site"), postgres and postgres.new_database())


@pytest.fixture
def site(new_site):
    """For a test that needs a database to itself."""
    return new_site()


@pytest.fixture(scope="session")
def shared_site(new_site):
    return new_site()


@pytest.fixture(scope="session")
def api(shared_site):
    """A caller with no token, in this process, on `shared_site`. Nothing sweeps there."""
    with in_process(shared_site.service(RUMMY_BOT_SECONDS="20")) as nobody:
        yield nobody


@pytest.fixture(scope="session")
def server(new_site):
    """Two gunicorn workers, on a database of their own, which is `server.site`."""
    site = new_site()
    with site.serve(workers=2, RUMMY_HEARTBEAT_SECONDS="0.5") as started:
        started.site = site
        yield started


@pytest.fixture
def live(server):
    """A caller with no token, talking to `server`."""
    with over_http(server.url) as nobody:
        yield nobody
