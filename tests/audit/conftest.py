"""Running `rummy` in this process, in a folder of the test's own."""

import json
from pathlib import Path

import pytest

from tests.support.site import run_rummy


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
