"""The service as an auditor finds it: tokens, lists, exports, replays, receipts and keys."""

import json
import re
import stat
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Barrier

import pytest

from harness.client import Caller, in_process, moves_of, path_of, play_out, seat_people
from harness.schema import migrate
from rummy_core.events import write_time
from rummy_service.platform.keys.key_files import KEY_FILE, generate_key
from rummy_service.platform.keys.keyring import Keyring
from rummy_service.platform.keys.signing import SigningKey
from rummy_service.service import Service
from rummy_service.settings import read_settings

CARD = re.compile(r'"([2-9TJQKA][CDHS]|JK)"')


@pytest.fixture
def auditor(rummy, site, nobody):
    return Caller(nobody.http, rummy("auditors", "issue", "Gaming board", on=site).stdout.strip())


def test_an_auditor_reads_any_match_and_changes_none_until_revoked(rummy, site, nobody, auditor):
    match, people = seat_people(nobody)

    assert auditor.log(match) == people[0].log(match)
    assert auditor.refused("POST", moves_of(match), {"type": "draw"})[0] == 403
    assert auditor.refused("POST", "/matches", {"game": "gin"})[0] == 403

    [listed] = json.loads(rummy("auditors", "list", "--json", on=site).stdout)
    assert listed["label"] == "Gaming board"
    assert auditor.token not in repr(site.sql("SELECT * FROM tokens"))
    assert rummy("auditors", "revoke", people[0].id, on=site).exit_code == 1
    assert rummy("auditors", "revoke", f" {listed['id'].upper()}", on=site).exit_code == 0
    assert auditor.refused("GET", f"{path_of(match)}/export")[0] == 401
    assert people[0].match(match)["you"] == 0
    assert rummy("auditors", "list", on=site).stdout == "There are no auditors.\n"


def test_the_list_and_the_bulk_export_filter_alike(
    rummy, saved, site, nobody, auditor, monkeypatch
):
    monkeypatch.setattr("rummy_service.features.integrity.commands.export.PAGE", 2)
    gin, [ann, _] = seat_people(nobody)
    ann.post(f"{path_of(gin)}/resign")
    table, _ = seat_people(nobody, "rummy", 3)
    room = ann.create()
    for day, match in enumerate([gin, table, room]):
        site.sql(f"UPDATE matches SET created_at = {day * 86_400_000} WHERE id = '{match['id']}'")

    for filters, matches in [
        ({}, [room, table, gin]),
        ({"game": "Rummy"}, [table]),
        ({"status": "finished"}, [gin]),
        ({"player": ann.id.upper(), "status": "waiting"}, [room]),
        ({"since": "1970-01-02"}, [room, table]),
        ({"since": "1970-01-01T02:00+01:00", "until": write_time(2 * 86_400_000)}, [table]),
        ({"until": "1970-01-01"}, []),
    ]:
        flags = [f"--{name}={value}" for name, value in filters.items()]
        exports = map(json.loads, rummy("export", *flags, on=site).stdout.splitlines())

        listed = auditor.get("/matches", **filters)["items"]
        assert [match["id"] for match in listed] == [match["id"] for match in matches], filters
        assert list(exports) == [auditor.get(f"{path_of(match)}/export") for match in matches]

    assert rummy("export", "-o", "all.jsonl", on=site).stderr == "Matches exported: 3.\n"
    assert rummy("export", "-o", "all.jsonl", "--game", "gin", on=site).exit_code != 0
    verified = rummy("verify", "all.jsonl", "--key", saved("keys.json", nobody.get("/keys")))
    assert (verified.exit_code, verified.stdout.splitlines()[-1]) == (0, "In all: 3 sound.")


@pytest.mark.parametrize("flag", ["--since=yesterday", "--player=ann", "--status=over"])
def test_a_bad_filter_is_named(rummy, flag):
    result = rummy("export", flag)

    assert result.exit_code == 2
    assert flag.partition("=")[0] in result.stderr


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_an_auditor_sees_no_hidden_card_until_the_hand_ends(
    rummy, saved, site, nobody, auditor, game
):
    match, people = seat_people(nobody, game)
    answer = people[match["turn"]["seat"]].move(match, "draw")
    upcard, path = answer["hand"]["pile"]["top"], path_of(match)
    reads = [
        "",
        "/hands",
        "/hands/1",
        "/hands/1?at=4",
        "/hands/1/moves",
        "/events",
        "/export",
        "/audit",
    ]
    seen = [
        auditor.http.get(f"/v1{path}{read}", headers={"Authorization": f"Bearer {auditor.token}"})
        for read in reads
    ]
    text = "".join(response.text for response in seen) + rummy("export", on=site).stdout

    assert {response.status_code for response in seen} == {200}
    assert set(CARD.findall(text)) == {upcard}
    assert seen[-1].json()["open_hand"] == 1
    for reader in (auditor, *people):
        assert reader.refused("GET", f"{path}/hands/1/replay") == (409, "hand_in_play")

    play_out(answer["match"], people, until=lambda match: match["seq"] > 12 or not match["turn"])
    people[0].send("POST", f"{path}/resign")
    export = saved("m.json", auditor.get(f"{path}/export"))
    steps = auditor.get(f"{path}/hands/1/replay")["items"]

    assert auditor.log(match)[-2]["data"]["secret"] not in text
    assert steps[1]["table"]["hands"][answer["hand"]["you"]]["cards"] == answer["hand"]["cards"]
    offline = json.loads(rummy("replay", export, "--hand", 1, "--json").stdout)["steps"]
    assert [step["table"]["hands"] for step in steps] == [s["table"]["hands"] for s in offline[:-1]]
    proofs = [
        "--key",
        saved("keys.json", nobody.get("/keys")),
        "--receipt",
        saved("r.json", answer),
    ]
    checks = json.loads(rummy("verify", export, *proofs, "--json").stdout)["checks"]
    assert checks[:-2] == auditor.get(f"{path}/audit")["checks"]
    assert {check["status"] for check in checks} == {"passed"}


def test_a_retired_key_stays_listed_and_its_receipts_stay_good(rummy, saved, site, nobody):
    match, people = seat_people(nobody)
    answer = people[match["turn"]["seat"]].move(match, "draw")

    keys = f"{'ab' * 32},{Path(site.folder, KEY_FILE).read_text()}"
    with in_process(site.service(RUMMY_SIGNING_KEY=keys)) as rekeyed:
        export = people[0].at(rekeyed).get(f"{path_of(match)}/export")
    keys = nobody.get("/keys")

    new, old = SigningKey(b"\xab" * 32).id, answer["receipt"]["key_id"]
    assert (export["seal"]["key_id"], {key["id"] for key in keys["items"]}) == (new, {old, new})
    proofs = ["--key", saved("keys.json", keys), "--receipt", saved("r.json", answer)]
    assert rummy("verify", saved("m.json", export), *proofs).exit_code == 0


def test_workers_that_start_together_make_one_private_key_file(site):
    service, together = Service(read_settings(site.env)), Barrier(8)
    migrate(service.db)

    def start_worker(_):
        together.wait()
        generate_key(read_settings(site.env))
        return Keyring(read_settings(site.env), service.db).key().id

    with in_process(service) as nobody, ThreadPoolExecutor(8) as workers:
        [key_id] = set(workers.map(start_worker, range(8)))

        assert [key["id"] for key in nobody.get("/keys")["items"]] == [key_id]
    key_file = Path(site.folder, KEY_FILE)
    assert stat.S_IMODE(key_file.stat().st_mode) == 0o600
    assert [path for path in site.folder.iterdir() if "sqlite" not in path.name] == [key_file]


def test_real_workers_sign_with_the_one_key_in_the_file(server, live):
    match, [ann, _] = seat_people(live)
    alone = {"Connection": "close"}
    exports = [ann.send("GET", f"{path_of(match)}/export", headers=alone).json() for _ in range(10)]

    key = SigningKey(bytes.fromhex(Path(server.site.folder, KEY_FILE).read_text()))
    assert {export["seal"]["key_id"] for export in exports} == {key.id}
