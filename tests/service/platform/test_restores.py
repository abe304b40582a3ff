"""A copy of the database is not served until an operator has said what it is."""

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from unittest import mock

import pytest

from harness.client import in_process, over_http, seat_people
from harness.ledger import keep_ledger, resigned_match, service_of
from harness.site import Site, eventually, run_rummy
from rummy_service.features.integrity import feature
from rummy_service.matches import repair
from rummy_service.platform.db import home
from rummy_service.server import preflight
from rummy_service.settings import SettingError
from tests.support.data_keys import dump

pytestmark = pytest.mark.unsharded("it needs an empty database")
on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database_kind", ["postgres"], indirect=True)


@pytest.fixture
def table(site):
    """A live match, beside a finished one, with the service stopped."""
    with in_process(site.service()) as nobody:
        resigned_match(nobody)
        seated = seat_people(nobody, options={"target": 1000})
    keep_ledger(site)
    return seated


def backed_up(site, file):
    with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
        connection.execute("VACUUM INTO ?", [str(file)])
    return file


def restored(site, empty):
    shutil.copy(site.folder / "signing.key", empty.folder)
    if site.kind == "postgres":
        empty.sql(f"{dump(site)}; SELECT 1")
    else:
        backed_up(site, empty.folder / "rummy.sqlite3")
    return empty


def objection(site):
    """Why the Procfile's process would not start."""
    with service_of(site) as service:
        try:
            preflight.check(service)
        except SettingError as error:
            return str(error)
    return None


def served(site, table):
    """The match's reason, and each ledger's."""
    match, people = table
    assert objection(site) is None
    keep_ledger(site)
    with in_process(site.service()) as nobody:
        history = nobody.get("/ledger")["history"]
        return people[0].at(nobody).match(match)["reason"], [h["start"]["reason"] for h in history]


def test_a_restored_database_is_upgraded_and_audited_but_not_served_until_it_is_recovered(
    site, new_site, table
):
    site.sql("UPDATE liveness SET seen_at = 1234")
    copy, told = restored(site, new_site()), []

    assert "--nothing-lost" in objection(copy)
    assert run_rummy("db", "upgrade", on=copy).exit_code == 0
    assert run_rummy("audit", "--jobs", 1, on=copy).exit_code == 0
    for command in (["serve"], ["worker"], ["db", "protect"]):
        [line] = run_rummy(*command, on=copy).stderr.splitlines()
        assert "`rummy recover`" in line
        assert "`rummy recover --nothing-lost`" in line
    with pytest.raises(home.Restored):
        keep_ledger(copy)
    with in_process(copy.service()) as nobody:
        assert "is a copy" in nobody.http.get("/readyz").json()["detail"]
        assert nobody.refused("POST", "/players", {}) == (503, "unavailable")

    listening = replace(feature.FEATURE, on_restore=lambda _, at: told.append(at))
    with mock.patch.object(feature, "FEATURE", listening):
        assert run_rummy("recover", on=copy).exit_code == 0

    assert (served(copy, table), told) == (("cancelled", ["first", "restore"]), [1234])
    assert served(site, table) == (None, ["first"])


def test_a_database_that_was_moved_goes_on_at_the_operators_word(site, new_site, table):
    copy = restored(site, new_site())

    assert run_rummy("recover", "--nothing-lost", on=copy).exit_code == 0

    assert served(copy, table) == (None, ["first"])


@on_sqlite
def test_that_word_is_refused_by_a_machine_that_has_seen_more(site, new_site, table, nobody):
    copy = restored(site, new_site())
    resigned_match(nobody)
    keep_ledger(site)
    shutil.copy(next(site.folder.glob("ledger-*.json")), copy.folder)

    refused = run_rummy("recover", "--nothing-lost", on=copy)

    assert (refused.exit_code, "Something was lost" in refused.stderr) == (2, True)
    assert objection(copy)


@on_sqlite
def test_a_recovery_that_was_interrupted_must_be_finished(site, table):
    with mock.patch.object(repair, "end", side_effect=KeyboardInterrupt):
        assert "Aborted" in run_rummy("recover", on=site).stderr

    assert "has not finished" in objection(site)
    assert run_rummy("recover", "--nothing-lost", on=site).exit_code == 2
    assert run_rummy("recover", on=site).exit_code == 0
    assert served(site, table)[0] == "cancelled"


@on_sqlite
def test_a_backup_whose_key_was_lost_too_is_recovered_in_one_step(site, new_site, table):
    copy = restored(site, new_site())
    (copy.folder / "signing.key").unlink()

    assert run_rummy("recover", "--lost-key", on=copy).exit_code == 0

    assert objection(copy) is None
    with in_process(copy.service()) as nobody:
        reasons = [each["start"]["reason"] for each in nobody.get("/ledger")["history"]]
    assert reasons == ["first", "lost_key", "restore"]


@on_sqlite
def test_a_whole_folder_that_was_moved_just_serves(site, table, tmp_path):
    shutil.copytree(site.folder, tmp_path / "elsewhere")

    assert served(Site(tmp_path / "elsewhere"), table) == (None, ["first"])


@on_sqlite
def test_a_backup_put_back_in_place_is_noticed_and_so_is_the_file_alone(site, table, tmp_path):
    for name in ("rummy.sqlite3", "signing.key"):
        shutil.copy(site.folder / name, tmp_path)
    shutil.copy(backed_up(site, tmp_path / "backup"), site.folder / "rummy.sqlite3")

    for each in (site, Site(tmp_path)):
        assert "is a copy" in objection(each)
        assert run_rummy("db", "upgrade", on=each).exit_code == 0
        assert "is a copy" in objection(each)


@on_postgres
def test_a_dump_put_back_in_place_is_noticed(site, table):
    script = dump(site)
    site.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    site.sql(f"{script}; SELECT 1")

    assert "is a copy" in objection(site)


@pytest.mark.slow
@on_postgres
def test_a_host_that_withholds_a_function_is_served_and_a_restore_still_noticed(
    site, new_site, table
):
    role = f"plain_{site.folder.name}"
    copy = restored(site, new_site())
    site.sql(f"CREATE ROLE {role} LOGIN")
    for each in (site, copy):
        each.sql(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}")
        each.sql("REVOKE EXECUTE ON FUNCTION pg_control_system, pg_current_wal_lsn FROM PUBLIC")
        each.env["DATABASE_URL"] = each.env["DATABASE_URL"].replace("rummy@", f"{role}@")

    assert served(site, table) == (None, ["first"])
    assert "is a copy" in objection(copy)


@pytest.mark.slow
def test_recover_and_rotate_refuse_while_a_server_runs(site):
    with site.serve(RUMMY_WEB_JOBS="off") as server, over_http(server.url) as nobody:
        match, [ann, _] = seat_people(nobody)
        eventually(lambda: site.sql("SELECT probed_at FROM home")[0][0])

        for command in (["recover"], ["recover", "--nothing-lost"], ["keys", "rotate"]):
            refused = run_rummy(*command, on=site)
            assert (refused.exit_code, "stop it first" in refused.stderr) == (2, True)
        assert ann.match(match)["status"] == "playing"
        assert site.sql("SELECT count(*) FROM operator_log") == [(0,)]

    assert run_rummy("recover", on=site).exit_code == 0
