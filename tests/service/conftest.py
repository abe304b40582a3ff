import json
from contextlib import closing
from pathlib import Path

import pytest

from harness.apps import new_app
from harness.site import Site, run_rummy


@pytest.fixture
def service(site):
    with closing(site.service()) as opened:
        yield opened


@pytest.fixture
def app(nobody, site):
    return new_app(nobody, site)


@pytest.fixture
def any_site(tmp_path):
    """For what does not depend on the database."""
    return Site(tmp_path)


@pytest.fixture
def rummy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return run_rummy


@pytest.fixture
def saved(tmp_path):
    def save(name, *values):
        Path(tmp_path, name).write_text("".join(json.dumps(value) + "\n" for value in values))
        return name

    return save
