"""What holds only on Citus. `--citus` runs the other folders on it too."""

from contextlib import contextmanager

import pytest

from harness.citus import CitusCluster
from harness.site import Site


@pytest.fixture(scope="session")
def citus():
    with CitusCluster("log_statement = all", "fsync = off") as started:
        yield started


@contextmanager
def _site(citus, folder, url):
    yield Site(folder, url)
    citus.drop_database(url)


@pytest.fixture
def site(citus, tmp_path):
    with _site(citus, tmp_path, citus.new_database()) as sharded:
        yield sharded


@pytest.fixture
def unsharded(citus, tmp_path):
    """An empty database that is ready to be sharded."""
    with _site(citus, tmp_path, citus.unsharded_database()) as empty:
        yield empty
