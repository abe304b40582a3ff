"""An upgrade is stop, upgrade, start: release 0.2.0 refuses the result."""

import pytest

from tests.support.older_release import check_upgrade, unpack


@pytest.fixture(scope="module")
def older_source(program, tmp_path_factory):
    return unpack(program, tmp_path_factory.mktemp("older-release"))


@pytest.mark.unsharded("it needs an empty database")
def test_what_it_served_is_upgraded_and_audits_as_sound(site, older_source):
    assert site.rummy("db", "upgrade", PYTHONPATH=older_source).returncode == 0

    check_upgrade(site, older_source)


def test_it_refuses_to_start_on_an_upgraded_database(site, older_source):
    site.service().close()
    level = site.sql("SELECT * FROM schema_level")

    refused = site.rummy("serve", "--port", 0, "--workers", 1, PYTHONPATH=older_source)

    [line] = refused.stderr.splitlines()
    assert refused.returncode == 2
    assert "and this one is of level 9" in line
    assert site.sql("SELECT * FROM schema_level") == level
