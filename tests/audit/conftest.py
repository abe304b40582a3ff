"""Running `rummy` in this process, in a folder of the test's own."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from rummy_service.cli import main
from tests.support.site import clean_environment


@pytest.fixture
def rummy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, on=None, stdin=None, **env):
        """Any exception but an exit is raised, so that a traceback fails the test."""
        unset = dict.fromkeys(os.environ.keys() - clean_environment().keys())
        runner = CliRunner(env=unset | (on.env if on else {}) | env, catch_exceptions=False)
        return runner.invoke(main, list(map(str, arguments)), stdin)

    return run


@pytest.fixture
def saved(tmp_path):
    def save(name, *values):
        Path(tmp_path, name).write_text("".join(json.dumps(value) + "\n" for value in values))
        return name

    return save
