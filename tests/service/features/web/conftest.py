"""One server and one Chromium for all the browser tests. Any console error fails its test."""

import pytest
from playwright.sync_api import expect, sync_playwright

from harness.apps import new_app
from harness.client import over_http
from harness.site import Site
from tests.service.features.web.deals import seat_at, stated
from tests.service.features.web.visitor import AXE, DESKTOP, PATIENCE_MS, Visitor
from tests.support.pages import CHROMIUM

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def table_server(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("table"))
    with site.serve() as started:
        started.site = site
        yield started


@pytest.fixture
def nobody(table_server):
    with over_http(table_server.url) as caller:
        yield caller


@pytest.fixture(scope="session")
def studio(table_server):
    with over_http(table_server.url) as caller:
        yield new_app(caller, table_server.site)


@pytest.fixture
def deal(studio):
    """Makes a match of people from a position in `deals`. Seat 0 starts unless that says not."""

    def make(game, position=None, seats=2, **body):
        return seat_at(studio, game, stated(game, seats, **position or {}), seats, **body)

    return make


# Not for the session: Playwright's event loop would still be running in other folders' tests.
@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("Chromium is not on PATH, so the table was not tested")
    if not AXE.exists():
        pytest.skip("axe-core is missing (run scripts/install-node), so the table was not tested")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, table_server):
    """Makes visitors."""
    visitors = []

    def arrive(device=DESKTOP, player=None, **habits):
        visitors.append(Visitor(browser, table_server.url, device, player, **habits))
        return visitors[-1]

    yield arrive
    errors = [error for visitor in visitors for error in visitor.surprises()]
    for visitor in visitors:
        visitor.context.close()
    assert errors == []
