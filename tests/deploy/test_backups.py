"""The manual's backups, taken during play and restored."""

import stat

import pytest

from harness.client import in_process, play_out
from harness.site import Site, run_rummy
from tests.support.pages import run_in


@pytest.mark.slow
@pytest.mark.unsharded("it needs an empty database")
def test_a_restored_backup_holds_the_match_and_plays_on(
    recipe, program, site, new_site, nobody, tmp_path
):
    me = nobody.guest()
    match = me.create(bots=["easy"], options={"target": 100})
    match = play_out(match, [me], until=lambda now: now["seq"] > match["seq"])
    log, keys = me.log(match), nobody.get("/keys")["items"]
    on_postgres, on_sqlite = recipe("Backup and restore", "sh")

    if site.kind == "postgres":
        program("pg_dump")
        restored, backup = new_site(), tmp_path / "rummy.dump"
        restored.env["RUMMY_DATA_DIR"] = str(site.folder)
        empty = restored.env["DATABASE_URL"]
        printed = run_in(tmp_path, on_postgres, **site.env, EMPTY_DATABASE_URL=empty)
    else:
        program("sqlite3")
        restored, backup = Site(tmp_path / "restored"), tmp_path / "rummy.backup"
        printed = run_in(tmp_path, on_sqlite, **site.env)

    assert f"Sound. Matches: 1; events: {len(log)};" in printed
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert "is a copy" in run_rummy("worker", on=restored).stderr
    assert run_rummy("recover", "--nothing-lost", on=restored).exit_code == 0
    with in_process(restored.service()) as there:
        assert me.at(there).log(match) == log
        assert all(key in there.get("/keys")["items"] for key in keys)
        assert me.at(there).move(match, "auto")["match"]["seq"] > match["seq"]
