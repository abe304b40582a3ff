"""Hooks and shared fixtures. A test that needs `database_kind` runs once on each database."""

import gc
import os
import shutil
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from random import Random
from types import SimpleNamespace
from unittest import mock

import pytest

from harness import citus
from harness.client import in_process, over_http
from harness.postgres import Cluster, find_binaries
from harness.site import Site
from rummy_service.matches.rooms import creation, rematch
from tests.support import suites
from tests.support.clock import held_clock


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="run everything, not only the quick suite")
    parser.addoption("--citus", action="store_true", help="run PostgreSQL's tests on Citus")


def pytest_ignore_collect(collection_path):
    """Few machines have Citus, and its absence is no skip."""
    return True if collection_path.name == "citus" and not citus.is_installed() else None


def pytest_collection_finish():
    """Python would otherwise search every module and test for cycles, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """A path that is named runs whole."""
    kept = items
    if config.getoption("citus"):
        kept = suites.on_citus(items)
    elif not config.getoption("all") and config.args_source != pytest.Config.ArgsSource.ARGS:
        kept = suites.quick(items)
    config.hook.pytest_deselected(items=list(set(items) - set(kept)))
    items[:] = suites.in_order(kept)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """In this process a test always gets the same deals, which follow from a match's id and seed.

    A real server deals at random. Either way, any turn may end a hand, the first included, so a
    test that needs its match to go on gives it a target.
    """
    rng = Random(item.nodeid)
    seeded = SimpleNamespace(token_bytes=rng.randbytes, token_hex=lambda n: rng.randbytes(n).hex())
    ids = {"new_id": lambda: seeded.token_hex(8)}
    with mock.patch.multiple(creation, secrets=seeded, **ids), mock.patch.multiple(rematch, **ids):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skip: {report.longrepr[-1]}"
    return report


@pytest.fixture(scope="session")
def cluster(request):
    if find_binaries() is None:
        pytest.skip("PostgreSQL is not installed (no initdb found), so it was not tested")
    # The tests make and drop many databases, which is far quicker in memory.
    roomy = Path("/dev/shm").is_dir() and shutil.disk_usage("/dev/shm").free > 4 * 2**30
    kind = citus.CitusCluster if request.config.getoption("citus") else Cluster
    with kind(under="/dev/shm" if roomy else None) as started:
        yield started


@pytest.fixture(scope="session")
def lasting():
    """Keeps what is slow to start. Pytest itself would stop it at each change of database."""
    kept = {}
    with ExitStack() as stack:

        def keep(key, start):
            if key not in kept:
                kept[key] = stack.enter_context(start())
            return kept[key]

        yield keep


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def database_kind(request):
    return request.param


@pytest.fixture(scope="session")
def new_site(request, database_kind, tmp_path_factory):
    """Makes sites, each with an empty database of its own."""
    postgres = request.getfixturevalue("cluster") if database_kind == "postgres" else None
    return lambda: Site(tmp_path_factory.mktemp("site"), postgres and postgres.new_database())


@pytest.fixture
def site(request, new_site):
    """For a test that needs a database to itself."""
    made = new_site()
    sharded = request.config.getoption("citus") and request.getfixturevalue("cluster")
    yield made
    if sharded:
        sharded.drop_database(made.env["DATABASE_URL"])


@pytest.fixture
def nobody(site):
    """A caller with no token, in this process, on `site`."""
    with in_process(site.service()) as caller:
        yield caller


@pytest.fixture(scope="session")
def shared_site(lasting, database_kind, new_site):
    return lasting(("site", database_kind), lambda: nullcontext(new_site()))


@pytest.fixture(scope="session")
def api(lasting, shared_site):
    """A caller with no token, in this process, on `shared_site`. Nothing sweeps there."""
    return lasting(("api", shared_site.kind), lambda: in_process(shared_site.service()))


@pytest.fixture(scope="session")
def server(lasting, database_kind, new_site):
    """Two gunicorn workers, on a database of their own, which is `server.site`."""

    @contextmanager
    def start():
        site = new_site()
        with site.serve(workers=2, RUMMY_HEARTBEAT_SECONDS="0.5") as started:
            started.site = site
            yield started
            started.kill()

    return lasting(("server", database_kind), start)


@pytest.fixture
def live(server):
    """A caller with no token, talking to `server`."""
    with over_http(server.url) as nobody:
        yield nobody


@pytest.fixture(scope="session")
def program():
    def find(name):
        found = shutil.which(name, path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
        return found or pytest.skip(f"{name} is not installed")

    return find


@pytest.fixture
def clock():
    """Time stands still, for services in this process, but for `clock.advance(seconds)`."""
    with held_clock() as held:
        yield held
