"""Whatever must stop the Procfile's gunicorn stops it with one line."""

import re
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from harness.client import in_process, over_http, path_of
from harness.ports import free_port
from harness.site import Site, clean_environment, gunicorn, run_rummy, running
from rummy_service.platform.environment import Environment
from rummy_service.server.preflight import check
from rummy_service.service import Service
from rummy_service.settings import SettingError, read_settings, setting_warnings, settings_from

MANUAL = Path(__file__).parents[3] / "docs" / "settings.md"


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
    listed = []
    for header, rows in re.findall(r"^(\|.*)\n\|-.*\n((?:\|.*\n)+)", MANUAL.read_text(), re.M):
        # The table of rate limits has a prefix in each row, and a suffix over each column.
        suffixes = re.findall(r"`(_\w+)`", header) or [""]
        for row in rows.splitlines():
            name, *cells = (cell.strip(" `") for cell in row.split("|")[1:])
            listed += [name + end for end, default in zip(suffixes, cells, strict=False) if default]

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


@pytest.mark.unsharded("it needs an empty database")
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


@pytest.fixture(scope="module")
def migrated(cluster, tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("migrated"), cluster.new_database())
    site.service().close()
    return site


def check_start_up(site, **env):
    with closing(Service(read_settings(site.env | env))) as service:
        check(service)


@pytest.mark.parametrize("name", ["DATABASE_URL", "RUMMY_LISTEN_URL"])
@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("sslmode=no-verify", "invalid sslmode"),
        ("sslmode=require", "does not support SSL"),
        ("channel_binding=require", "channel binding"),
        ("target_session_attrs=master", "invalid target_session_attrs"),
        ("connect_timeout=5s", "whole seconds"),
        ("keepalives_idle=soon", "invalid integer"),
        ("port=none", "invalid integer|resolve"),
        ("options=-cmisspelt%3Don", "unrecognized configuration"),
        ("dbname=standby", "does not exist"),
        ("pgbouncer=true", "not a URL that PostgreSQL can read"),
    ],
)
def test_a_url_that_can_never_work_stops_start_up(migrated, name, query, cause):
    with pytest.raises(SettingError, match=rf"\A{name}.*({cause}).*\Z"):
        check_start_up(migrated, **{name: f"{migrated.env['DATABASE_URL']}?{query}"})


@pytest.mark.parametrize(
    "query",
    [
        "port={unused}",
        "host=/no/such/folder",
        "host=127.0.0.1,127.0.0.1&options=-cdefault_transaction_read_only%3Don",
    ],
)
def test_a_database_that_may_yet_come_does_not_stop_start_up(migrated, query, caplog):
    query = query.format(unused=free_port())
    check_start_up(migrated, DATABASE_URL=f"{migrated.env['DATABASE_URL']}?{query}")

    assert "starting without the database" in caplog.text


def test_a_latin1_database_is_not_served_and_can_still_be_audited(cluster, migrated, tmp_path):
    migrated.sql("CREATE DATABASE western ENCODING 'LATIN1' TEMPLATE template0")
    site = Site(tmp_path, cluster.url("western"))

    with in_process(site.service()) as nobody:
        assert nobody.http.get("/readyz").status_code == 503
        assert nobody.refused("POST", "/players", {"name": "Łukasz"}) == (503, "unavailable")
    with pytest.raises(SettingError, match=r"DATABASE_URL .* LATIN1.*UTF8"):
        check_start_up(site)
    assert run_rummy("audit", on=site).exit_code == 0
    refused = site.rummy("serve", "--port", 0)
    assert (refused.returncode, "LATIN1" in refused.stderr) == (2, True)


def test_any_name_is_kept_whatever_client_encoding_the_url_asks_for(migrated):
    url = f"{migrated.env['DATABASE_URL']}?client_encoding=latin1"
    with in_process(migrated.service(DATABASE_URL=url)) as nobody:
        assert nobody.guest("Łukasz").get("/players/me")["name"] == "Łukasz"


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
