"""The manual's backups, taken during play and restored."""

import stat

import pytest

from harness.client import in_process, path_of, play_out
from harness.damage import triggers_off
from harness.ledger import resigned_match
from harness.packing import is_packed, pack_all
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


@pytest.mark.parametrize("packed_in_backup", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_damaged_pack_is_mended_from_a_backup(
    recipe, program, site, new_site, nobody, tmp_path, packed_in_backup
):
    match, loser = resigned_match(nobody)
    log, env, is_sqlite = loser.log(match), site.env | {"ID": match["id"]}, site.kind == "sqlite"
    program("sqlite3" if is_sqlite else "psql")
    if not is_sqlite:
        env["EMPTY_DATABASE_URL"] = env["RESTORED_URL"] = new_site().env["DATABASE_URL"]
    if packed_in_backup:
        pack_all(site)
    run_in(tmp_path, recipe("Backup and restore", "sh")[is_sqlite], **env)
    pack_all(site)
    with triggers_off(site):
        site.sql("UPDATE packs SET last_seq = last_seq - 1")
    assert loser.refused("GET", f"{path_of(match)}/export") == (409, "match_quarantined")

    run_in(tmp_path, recipe("Quarantine", "sh")[is_sqlite], **env)

    pack_all(site)
    assert is_packed(site, match)
    assert loser.log(match) == log
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0
