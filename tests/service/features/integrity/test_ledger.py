"""The ledger's job, its files and its proofs, on both databases."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import path_of, seat_people
from harness.damage import lose_event
from harness.ledger import keep_ledger, resigned_match
from harness.site import eventually
from rummy_service.features.integrity.ledger import job
from rummy_service.features.integrity.ledger.entries import unbundle
from rummy_service.platform.keys.signing import SigningKey
from tests.support.forgery import forged

OLD, NEW = "0a" * 32, "0b" * 32


def entries(nobody):
    size = int(nobody.http.get("/ledger/checkpoint").text.split("\n")[1])
    found = nobody.http.get(f"/ledger/tile/entries/000.p/{size}").content if size else b""
    return [json.loads(entry) for entry in unbundle(found)]


def heads(match, *events):
    return [{"match_id": match["id"], "seq": e["seq"], "hash": e["hash"]} for e in events]


def reasons(nobody):
    return [ledger["start"]["reason"] for ledger in nobody.get("/ledger")["history"]]


def test_a_match_is_entered_when_it_begins_and_ends_and_its_export_proves_it(
    site, nobody, rummy, saved
):
    match, [ann, _] = seat_people(nobody)
    assert entries(nobody) == []
    keep_ledger(site)
    ann.post(f"{path_of(match)}/resign")
    early = ann.get(f"{path_of(match)}/export")
    keep_ledger(site)
    site.sql("UPDATE matches SET in_ledger = NULL")
    keep_ledger(site)
    export, keys = ann.get(f"{path_of(match)}/export"), saved("keys.json", nobody.get("/keys"))

    def verify(export, *flags):
        result = rummy("verify", saved("m.json", export), "--json", *flags)
        checks = {check["name"]: check["status"] for check in json.loads(result.stdout)["checks"]}
        return result.exit_code, checks.get("ledger")

    assert entries(nobody) == heads(match, export["events"][0], export["events"][-1])
    assert export["proof"].endswith("\n\n" + nobody.http.get("/ledger/checkpoint").text)
    assert verify(export, "--key", keys, "--require-proof") == (0, "passed")
    assert (verify(export), verify(early, "--key", keys)) == ((2, "not_checked"), (0, None))
    assert verify(early, "--require-proof") == (1, "failed")
    for bad in (7, "", export["proof"].replace("index 1", "index 0"), export["proof"][:-9]):
        assert verify(export | {"proof": bad}, "--key", keys) == (1, "failed")
    rewritten = {"events": forged(export["events"], 2, "data.player", "0" * 16), "seal": None}
    assert verify(export | rewritten) == (1, "failed")
    audited = json.loads(rummy("audit", "--json", on=site).stdout)
    assert (audited["problems"], audited["ledger"]["compared"]) == ([], 2)

    for path, status in [
        ("0/000.p/2", 200),
        ("0/000.p/1", 200),
        ("0/000.p/3", 404),
        ("0/000", 404),
        ("1/000.p/1", 404),
        ("x", 404),
    ]:
        assert nobody.http.get(f"/ledger/tile/{path}").status_code == status
    lasting = nobody.http.get(nobody.get("/ledger")["history"][0]["path"] + "/tile/0/000.p/2")
    assert "immutable" in lasting.headers["Cache-Control"]
    assert nobody.http.get("/ledgers/%00/checkpoint").status_code == 404


def test_writers_at_once_enter_each_match_once(site, nobody, rummy, monkeypatch):
    monkeypatch.setattr(job, "BATCH", 2)
    for _ in range(6):
        resigned_match(nobody)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: keep_ledger(site), range(4)))
    keep_ledger(site)

    found = entries(nobody)
    assert len(found) == len({(entry["match_id"], entry["seq"]) for entry in found}) == 12
    assert (reasons(nobody), rummy("audit", on=site).exit_code) == (["first"], 0)


def test_a_server_enters_a_match_by_itself(live):
    match, loser = resigned_match(live)

    assert eventually(lambda: loser.get(f"{path_of(match)}/export").get("proof"))


@pytest.mark.parametrize("evidence", ["this machine", "a setting", "none"])
def test_a_new_key_extends_the_ledger_only_on_evidence_from_outside_the_database(
    site, rummy, monkeypatch, evidence, request
):
    """Only under data keys of their own can a signing key be replaced outright."""
    site.env |= {"RUMMY_DATA_KEYS": "0c" * 32, "RUMMY_SIGNING_KEY": OLD}
    nobody = request.getfixturevalue("nobody")
    first, loser = resigned_match(nobody)
    keep_ledger(site, RUMMY_SIGNING_KEY=OLD)
    env = {"RUMMY_SIGNING_KEY": NEW}
    if evidence != "this machine":
        next(site.folder.glob("signing-*.pub")).unlink()
    if evidence == "a setting":
        env["RUMMY_TRUSTED_KEYS"] = f" {SigningKey(bytes.fromhex(OLD)).public_key.upper()}, "
    resigned_match(nobody)

    keep_ledger(site, **env)
    if evidence == "none":
        assert len(entries(nobody)) == 2, "The work is first left to whoever holds the old key."
        monkeypatch.setattr(job, "PATIENCE_SECONDS", 0)
        keep_ledger(site, **env)

    assert (reasons(nobody), len(nobody.get("/ledger")["keys"]), len(entries(nobody))) == (
        (["first", "unknown_key"], 1, 2) if evidence == "none" else (["first"], 2, 4)
    )
    assert "proof" in loser.get(f"{path_of(first)}/export")
    assert rummy("audit", on=site, **env).exit_code == (2 if evidence == "none" else 0)


def test_tiles_and_the_index_are_made_again_from_the_entries(site, nobody, rummy):
    match, loser = resigned_match(nobody)
    keep_ledger(site)
    export = f"{path_of(match)}/export"
    before = loser.get(export)

    for damage in ("DELETE FROM ledger_index", "DELETE FROM ledger_tiles WHERE level = 0"):
        site.sql(damage)
        assert loser.refused("GET", export) == (409, "contradicts_ledger")
        assert rummy("ledger", "repair", on=site).exit_code == 0
        assert loser.get(export) == before
    for damage in ("DELETE FROM ledger_index", "DELETE FROM ledger_tiles WHERE level = 0"):
        site.sql(damage)
        loser.create()
        keep_ledger(site)
    assert (reasons(nobody), len(entries(nobody))) == (["first"], 4)

    site.sql("DELETE FROM ledger_tiles WHERE level = -1")
    assert rummy("ledger", "repair", on=site).exit_code == 1
    loser.create()
    keep_ledger(site)
    assert (reasons(nobody), len(entries(nobody))) == (["first", "damaged"], 1)
    assert loser.get(export)["seal"] == before["seal"]


def test_a_match_that_could_not_be_entered_is_entered_once_it_is_mended(site, nobody, rummy):
    match, _ = resigned_match(nobody)
    restore = lose_event(site, match, 1)
    keep_ledger(site)
    restore()
    assert "could not be entered" in rummy("audit", on=site).stdout

    rummy("matches", "rebuild", match["id"], on=site)
    keep_ledger(site)

    assert (len(entries(nobody)), rummy("audit", on=site).exit_code) == (2, 0)


def test_a_machine_makes_its_folder_and_says_so_if_it_cannot(site, nobody, caplog):
    env = {
        "DATABASE_URL": site.env.get("DATABASE_URL", f"sqlite:///{site.folder}/rummy.sqlite3"),
        "RUMMY_SIGNING_KEY": (site.folder / "signing.key").read_text(),
    }

    for folder in ("signing.key/impossible", "new"):
        resigned_match(nobody)
        keep_ledger(site, RUMMY_DATA_DIR=str(site.folder / folder), **env)

    assert (len(entries(nobody)), len(list(site.folder.glob("new/*")))) == (4, 2)
    assert caplog.text.count("cannot keep") == 2
