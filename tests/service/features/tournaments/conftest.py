import pytest

from harness.client import in_process


@pytest.fixture
def service(site, clock):
    return site.service()


@pytest.fixture
def nobody(service):
    with in_process(service) as caller:
        yield caller


def pytest_itemcollected(item):
    """The quick suite takes these on one database. The simulation runs tournaments on both."""
    if "sqlite" in item.name and item.path.name != "test_checking.py":
        item.add_marker(pytest.mark.slow)
