import pytest

from tests.support.site import Site


@pytest.fixture
def any_site(tmp_path):
    """For what does not depend on the database."""
    return Site(tmp_path)
