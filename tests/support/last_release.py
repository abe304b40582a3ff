"""The last release itself, from the repository's history, to run beside this one."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.pages import ROOT
from tests.support.ports import free_port
from tests.support.site import clean_environment, gunicorn, running

COMMIT = "9b59da8"


class LastRelease:
    """It runs on this environment's libraries. The `last_release` fixture gives one."""

    def __init__(self, folder, commit=COMMIT):
        archive = ["git", "-C", ROOT, "archive", commit, "core", "service", "alembic"]
        found = subprocess.run(archive, capture_output=True, check=False)
        if found.returncode:
            pytest.skip(f"the repository's history does not reach {commit}")
        subprocess.run(["tar", "-x", "-C", folder], input=found.stdout, check=True)
        self._env = {"PYTHONPATH": f"{folder}/core:{folder}/service"}

    def rummy(self, *arguments, on=None):
        command = [sys.executable, "-m", "rummy_service", *map(str, arguments)]
        env = clean_environment() | self._env | (on.env if on else {})
        return subprocess.run(command, env=env, capture_output=True, text=True, check=False)

    @contextmanager
    def serve(self, site, **env):
        """One worker, on a database that is already migrated."""
        command = gunicorn("--workers", "1", "--bind", f"127.0.0.1:{free_port()}")
        with running(command, site.env | self._env | env) as server:
            yield server
            server.kill()
