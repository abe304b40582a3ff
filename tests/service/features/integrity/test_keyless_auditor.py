"""An auditor who has `SELECT` and the public keys, and no secret."""

import json
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.client import path_of, seat_people
from harness.ledger import keep_ledger, resigned_match
from rummy_service.features.integrity.audit import inspection
from rummy_service.features.integrity.commands import audit
from rummy_service.features.integrity.feature import FEATURE
from tests.service.features.integrity.test_independence import reading_only

CHECKPOINT = ("--checkpoint", "cp", "--sign-with", "my.key")


@pytest.fixture
def club(site, nobody, rummy, saved, monkeypatch):
    """A finished match, one in play and a room. `club.run` is a command on another machine."""
    monkeypatch.setattr(audit, "_LEDGER_MS", 0)
    done, loser = resigned_match(nobody)
    live, people = seat_people(nobody)
    people[live["turn"]["seat"]].move(live, "draw")
    loser.create()
    keep_ledger(site)
    env = reading_only(site) | {"RUMMY_DATA_DIR": "mine"}
    yield SimpleNamespace(
        run=lambda *arguments, **more: rummy(*arguments, **env | more),
        key=("--key", saved("keys.json", nobody.get("/keys"))),
        nobody=nobody,
        done=done,
        loser=loser,
    )
    assert not Path("mine").exists(), "No key may be made up."


def test_the_manuals_recipe_ends_sound(club, rummy):
    audited = club.run("audit", *club.key, *CHECKPOINT)
    exported = club.run("export", "-o", "all.jsonl")
    verified = rummy("verify", "all.jsonl", *club.key, "--key", "my.key.pub", *CHECKPOINT[:2])

    assert (audited.exit_code, exported.exit_code, verified.exit_code) == (0, 0, 0)
    assert "only sound so far: 2." in audited.stdout
    assert verified.stdout.count("Sound so far.") == 2
    assert verified.stdout.endswith("In all: 3 sound.\n")
    *live, done = map(json.loads, Path("all.jsonl").read_text().splitlines())
    assert [set(export) for export in live] == [{"format", "events"}] * 2
    assert done | {"seal": None} == club.loser.get(f"{path_of(club.done)}/export") | {"seal": None}
    assert "seal" not in done
    alone = rummy("verify", "all.jsonl", *club.key)
    assert (alone.exit_code, "2 cannot check, 1 sound" in alone.stdout) == (2, True)


def test_what_only_the_database_vouches_for_is_not_called_sound(club, site):
    unpinned = club.run("audit")
    assert (unpinned.exit_code, "Only the database vouches" in unpinned.stdout) == (2, True)
    assert "give --sign-with" in club.run("audit", *club.key, *CHECKPOINT[:2]).stderr

    match, _ = resigned_match(club.nobody)
    [problem] = json.loads(club.run("audit", *club.key, "--json").stdout)["problems"]
    assert (problem["match_id"], problem["verdict"]) == (match["id"], "cannot_check")


def test_a_key_that_the_database_does_not_list_seals_nothing(club):
    Path("old").mkdir()
    Path("old/signing.key").write_text("c3" * 32)

    assert club.run("audit", *club.key, RUMMY_DATA_DIR="old").exit_code == 0
    exported = club.run("export", RUMMY_DATA_DIR="old")
    assert (exported.exit_code, '"seal"' in exported.stdout) == (0, False)


def test_a_match_that_has_just_ended_is_given_time_to_reach_the_ledger(club, site, monkeypatch):
    resigned_match(club.nobody)
    monkeypatch.setattr(audit, "time", SimpleNamespace(sleep=lambda _: keep_ledger(site)))

    assert club.run("audit", *club.key).exit_code == 0


def test_an_entry_that_a_feature_vouches_for_is_no_deleted_match(club, site, monkeypatch):
    held = {event["seq"]: event["hash"] for event in club.loser.log(club.done)}
    monkeypatch.setattr(inspection.queries, "has_match", lambda _, id_: id_ != club.done["id"])
    assert "has been deleted" in club.run("audit", *club.key).stdout

    feature = replace(FEATURE, ledger_hash=lambda _db, _id, seq: held[seq])
    monkeypatch.setattr(inspection, "installed", lambda: [feature])
    assert club.run("audit", *club.key).exit_code == 0
    held[1] = "0" * 64
    assert "has been changed" in club.run("audit", *club.key).stdout
