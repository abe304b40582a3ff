from contextlib import closing

import pytest

from tests.support.apps import new_app


@pytest.fixture
def service(site):
    with closing(site.service()) as opened:
        yield opened


@pytest.fixture
def app(nobody, site):
    return new_app(nobody, site)
