import pytest

from harness.client import in_process


@pytest.fixture
def service(site, clock):
    return site.service()


@pytest.fixture
def nobody(service):
    with in_process(service) as caller:
        yield caller
