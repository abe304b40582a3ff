from pathlib import Path

import pytest

RELEASES = sorted(Path(__file__).with_name("releases").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request):
    """The folder that `scripts/write_fixtures.py` wrote for each release so far."""
    return request.param
