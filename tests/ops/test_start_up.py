"""Whatever must stop the Procfile's gunicorn stops it with one line."""

import re
import subprocess
from pathlib import Path

import pytest

from rummy_service.environment import Environment
from rummy_service.settings import SettingError, read_settings, setting_warnings, settings_from
from tests.support.client import over_http, path_of
from tests.support.ports import free_port
from tests.support.site import Site, clean_environment, gunicorn, running

MANUAL = Path(__file__).parents[2] / "docs" / "operations.md"


def every_setting():
    env = Environment({})
    settings_from(env)
    return sorted(env.asked_for)


def last_words(site, *options, **env):
    env = clean_environment() | site.env | {"PORT": str(free_port())} | env
    done = subprocess.run(
        gunicorn(*options), env=env, capture_output=True, text=True, timeout=120, check=False
    )
    assert done.returncode == 1
    [line] = [line for line in (done.stderr + done.stdout).splitlines() if line and line[0] != "{"]
    return line


def test_the_manual_lists_every_setting_and_no_other():
    listed = re.findall(r"^\| `([A-Z_]+)` \|", MANUAL.read_text(), re.MULTILINE)

    assert sorted(listed) == every_setting()


@pytest.mark.parametrize("name", [name for name in every_setting() if name != "RUMMY_DATA_DIR"])
def test_a_bad_setting_is_named_in_one_line(name):
    with pytest.raises(SettingError, match=rf"\A{name} [^\n]+\Z"):
        read_settings({name: "not\nthis"})


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DATABASE_URL", "mysql://me:hunter2@db/rummy"),
        ("DATABASE_URL", "postgres://me:x@hunter2@db/rummy"),
        ("DATABASE_URL", "postgres://me:hunter2/x@db/rummy"),
        ("RUMMY_RATE_LIMIT_URL", "redis://:hunter2@cache:port"),
        ("RUMMY_SIGNING_KEY", "hunter2"),
        ("RUMMY_METRICS_TOKEN", "hunter2 hunter2"),
    ],
)
def test_a_bad_secret_is_not_repeated(name, value):
    with pytest.raises(SettingError, match=name) as raised:
        read_settings({name: value})

    assert "hunter2" not in str(raised.value)


def test_a_misspelt_setting_is_pointed_out_and_a_platforms_own_is_not():
    found = setting_warnings({"RUMMY_SINGING_KEY": "00", "RUMMY_SERVICE_HOST": "10.0.0.1"})

    assert list(found) == ["RUMMY_SINGING_KEY is not a setting. Was RUMMY_SIGNING_KEY meant?"]


def test_a_bad_setting_stops_gunicorn(any_site):
    assert "RUMMY_POOL_SIZE must be" in last_words(any_site, RUMMY_POOL_SIZE="lots")


def test_an_unreadable_key_stops_gunicorn(any_site):
    (any_site.folder / "signing.key").write_text("half a key")

    assert "signing.key must hold 64 hex digits" in last_words(any_site)


def test_a_database_that_is_not_migrated_stops_gunicorn(site):
    assert "`rummy db upgrade`" in last_words(site)


def test_a_database_that_calls_this_release_too_old_stops_gunicorn(site):
    site.service().close()
    site.sql("UPDATE schema_level SET level = 99, oldest_served = 98")

    assert "needs a release of level 98" in last_words(site)


def test_a_database_that_turns_the_service_away_stops_gunicorn(cluster, tmp_path):
    line = last_words(Site(tmp_path, cluster.url("misspelt")))

    assert re.search('DATABASE_URL: .*"misspelt" does not exist', line)


def test_a_role_that_may_not_use_the_tables_stops_gunicorn(cluster, tmp_path):
    site = Site(tmp_path, cluster.new_database())
    site.service().close()
    site.sql("CREATE ROLE outsider LOGIN")
    url = site.env["DATABASE_URL"].replace("rummy@", "outsider@")

    assert "DATABASE_URL: permission denied" in last_words(site, DATABASE_URL=url)


def test_gunicorn_never_runs_without_the_background_loops(any_site):
    assert "Leave out --worker-class" in last_words(any_site, "--worker-class=sync")


def test_it_serves_with_the_arguments_that_render_adds(site):
    site.service().close()
    env = {"PORT": str(free_port()), "GUNICORN_CMD_ARGS": "--preload --access-logfile -"}
    with running(gunicorn("--workers", "1"), site.env | env) as server:
        with over_http(server.url) as nobody:
            me = nobody.guest()
            match = me.create(bots=["easy"], options={"turn_seconds": 1, "target": 1000})
            poll = {"after": match["seq"], "wait": 60, "watch": match["watch"]}
            assert me.get(f"{path_of(match)}/events", **poll)["items"][0]["data"]["by"] == "clock"
        server.stop()
        assert match["watch"] not in server.log
