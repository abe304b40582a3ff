import json
import shutil
from pathlib import Path

import pytest

from harness.client import Caller, in_process, path_of, play_out
from harness.ledger import keep_ledger
from harness.packing import pack_all
from harness.site import Site, run_rummy
from rummy_core import shuffle
from tests.support.data_keys import load_release

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("releases/*/*/database.sql"))


def read(file, otherwise):
    """Not every release has every file."""
    return json.loads(file.read_bytes()) if file.exists() else otherwise


@pytest.fixture(params=FOLDERS, ids=lambda folder: f"{folder.parent.name} {folder.name}")
def folder(request):
    return request.param


@pytest.fixture
def site(request, folder, tmp_path):
    postgres = request.getfixturevalue("cluster") if folder.name == "postgres" else None
    return Site(tmp_path, postgres and postgres.new_database())


@pytest.fixture
def stored(folder, site):
    """A release's folder, once `site` holds its data, migrated."""
    load_release(site, folder)
    shutil.copy(folder / "checkpoint", site.folder)
    was_kept = "RUMMY_SIGNING_KEY" in site.env
    upgraded = run_rummy(*(["db", "upgrade"] if was_kept else ["recover", "--lost-key"]), on=site)
    assert upgraded.exit_code == 0, upgraded.output
    # To a release that notices one, a fixture is a copy.
    assert run_rummy("recover", "--nothing-lost", on=site).exit_code == 0
    return folder


def counts(folder):
    """Of matches, and of the ledger's entries. Tournaments add to both."""
    statuses = [kept["match"]["status"] for kept in read(folder / "matches.json", {}).values()]
    of_matches = {"matches": len(statuses), "entries": len(statuses) + statuses.count("finished")}
    return read(folder / "counts.json", of_matches)


def audit(site):
    """As an auditor who has saved the keys."""
    checkpoint, keys = site.folder / "checkpoint", site.folder / "keys.json"
    keys.write_text(run_rummy("keys", "list", "--json", on=site).stdout)
    given = "--checkpoint", checkpoint, "--key", keys
    return run_rummy("audit", "--json", "--jobs", 1, *given, on=site)


def verify(folder):
    exports = list(folder.glob("*.export.json"))
    assert exports
    return run_rummy("verify", *exports, "--key", folder / "keys.json")


def as_far_as(old, new):
    """`new` without the fields that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: as_far_as(old[name], new[name]) for name in old if name in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_far_as, old, new))
    return new


@pytest.mark.parametrize("snapshots", ["kept", "dropped", "packed"])
def test_an_earlier_releases_data_reads_as_it_did(stored, site, snapshots):
    if snapshots == "dropped":
        site.sql("UPDATE matches SET snapshot = NULL")
    elif snapshots == "packed":
        keep_ledger(site)
        before = run_rummy("export", on=site).stdout, audit(site).stdout
        pack_all(site)
        assert (run_rummy("export", on=site).stdout, audit(site).stdout) == before
        unpacked = "SELECT DISTINCT status FROM matches JOIN events ON match_id = id"
        assert ("finished",) not in site.sql(unpacked)
        assert site.sql("SELECT 1 FROM packs")
    with in_process(site.service()) as nobody:
        for token, path, then in read(stored / "reads.json", []):
            assert as_far_as(then, Caller(nobody.http, token).get(path)) == then
        if guest := read(stored / "recovery.json", None):
            assert nobody.post("/players", {"recovery_code": guest["code"]})["id"] == guest["id"]
        for name, kept in json.loads((stored / "matches.json").read_bytes()).items():
            person = Caller(nobody.http, kept["tokens"][0])
            export = json.loads((stored / f"{name}.export.json").read_bytes())

            assert as_far_as(kept["match"], person.match(kept)) == kept["match"]
            assert person.log(kept) == export["events"]
            if then := kept["hand"]:
                now = person.hand(kept)
                # Which melds to suggest is not promised.
                for field in then.keys() - {"legal_moves", "arrangement"}:
                    assert as_far_as(then[field], now[field]) == then[field]


def test_an_earlier_releases_matches_are_retried_played_to_the_end_and_audited(stored, site):
    matches = json.loads((stored / "matches.json").read_bytes())
    with in_process(site.service(RUMMY_BOT_SECONDS="20")) as nobody:
        for name, kept in matches.items():
            people = [Caller(nobody.http, token) for token in kept["tokens"]]
            if retry := kept.get("retry"):
                again = people[retry["seat"]].move(kept["match"], "auto", key=retry["key"])
                assert again["events"][0] == retry["event"]
            if name == "room":
                people[0].post(f"{path_of(kept)}/seats", {"bot": "easy"})

            ended = play_out(people[0].match(kept), people)
            assert ended["reason"] == (kept["match"]["reason"] or "won")

    audited = audit(site)
    assert audited.exit_code == 0, audited.output
    assert json.loads(audited.stdout)["matches"] == counts(stored)["matches"]


def test_every_match_has_its_owner_and_pool(stored, site):
    pools = dict(site.sql("SELECT id, coalesce(app_id, '') FROM players"))
    pools |= {app: app for (app,) in site.sql("SELECT id FROM apps")}
    pools |= dict(site.sql("SELECT id, pool FROM tournaments"))

    found = site.sql("SELECT owner_kind, owner_id, pool FROM matches")

    assert {kind for kind, *_ in found} <= {"player", "app", "matchmaker", "tournament"}
    assert all(pool == pools[owner] for _, owner, pool in found if owner)
    assert site.sql("SELECT 1 FROM members WHERE player_id = match_id") == []


def test_an_earlier_releases_exports_verify(folder):
    verified = verify(folder)

    assert verified.exit_code == 0, verified.output


def test_the_bots_still_make_the_moves_in_an_earlier_releases_logs(folder):
    verified = run_rummy("verify", *folder.glob("*.export.json"), "--unsigned", "--bots", "--json")

    assert verified.exit_code == 0, verified.output
    assert "by version 1 of hard" in verified.stdout


def test_an_earlier_releases_matches_are_entered_in_the_ledger_once(stored, site):
    keep_ledger(site)
    keep_ledger(site)

    audited, exports = audit(site), run_rummy("export", on=site).stdout
    keys = site.folder / "keys.json"
    entries = counts(stored)["entries"]
    assert (audited.exit_code, json.loads(audited.stdout)["ledger"]["compared"]) == (0, entries)
    assert run_rummy("verify", "-", "--key", keys, "--require-proof", stdin=exports).exit_code == 0


def test_a_change_to_the_shuffle_is_found(stored, site, monkeypatch):
    shuffled = shuffle.shuffled
    monkeypatch.setattr(shuffle, "shuffled", lambda *given: shuffled(*given)[::-1])

    assert verify(stored).exit_code == 1
    assert audit(site).exit_code == 1
