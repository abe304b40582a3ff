import pytest

from harness.site import Site


@pytest.fixture(scope="module")
def plain_server(tmp_path_factory):
    """One worker on SQLite, for what no choice of database can change."""
    site = Site(tmp_path_factory.mktemp("clients"))
    with site.serve(RUMMY_BOT_SECONDS="20") as server:
        server.site = site
        yield server
