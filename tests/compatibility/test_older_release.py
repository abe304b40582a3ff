"""An upgrade is stop, upgrade, start: release 0.2.0 refuses the result."""

import subprocess

import pytest

from harness import ROOT

COMMIT = "f07e1d8"


@pytest.fixture(scope="module")
def older_source(program, tmp_path_factory):
    """A `PYTHONPATH` on which the release runs, with this environment's libraries."""
    command = [program("git"), "-C", ROOT, "archive", COMMIT, "core", "service", "alembic"]
    archive = subprocess.run(command, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"the repository's history does not reach {COMMIT}")
    folder = tmp_path_factory.mktemp("older-release")
    subprocess.run([program("tar"), "-x", "-C", folder], input=archive.stdout, check=True)
    return f"{folder}/core:{folder}/service"


def test_it_refuses_to_start_on_an_upgraded_database(site, older_source):
    site.service().close()
    level = site.sql("SELECT * FROM schema_level")

    refused = site.rummy("serve", "--port", 0, "--workers", 1, PYTHONPATH=older_source)

    [line] = refused.stderr.splitlines()
    assert refused.returncode == 2
    assert "and this one is of level 9" in line
    assert site.sql("SELECT * FROM schema_level") == level
