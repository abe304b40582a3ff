"""A verdict on an export says what was proved, and no more or less."""

import json
import sys
from types import SimpleNamespace

import pytest

from harness.client import path_of, play_out, succeeded
from rummy_core import seating
from rummy_core.verify import Check, Report
from rummy_service.features.integrity.audit import formats
from rummy_service.features.integrity.audit.exports import verify_export
from tests.core.chosen import chosen, played, stated
from tests.support.forgery import forged
from tests.support.sample_logs import KEY, Sitting, full_log, receipt, sealed

EVENTS = full_log("gin")
COMMANDS = pytest.mark.parametrize("command", ["verify", "replay"])


@pytest.fixture
def key(saved):
    return "--key", saved("keys.json", KEY.to_json())


def check(result, name):
    return next(each for each in json.loads(result.stdout)["checks"] if each["name"] == name)


@COMMANDS
def test_a_log_that_anybody_could_have_made_up_is_not_called_sound(rummy, saved, key, command):
    export = saved("m.json", sealed(EVENTS))
    bare, unsigned, keyed = (rummy(command, export, *flags) for flags in ([], ["--unsigned"], key))

    assert (bare.exit_code, unsigned.exit_code, keyed.exit_code) == (2, 0, 0)
    assert "Cannot check who wrote it." in bare.output
    assert "/v1/keys" in bare.output
    assert "Sound" not in bare.output
    assert "Not checked: who wrote the log" in unsigned.output
    assert "who wrote" not in keyed.output
    assert rummy(command, export, "--unsigned", *key).exit_code == 2


@COMMANDS
def test_leaving_the_seal_off_does_not_pass(rummy, saved, key, command):
    result = rummy(command, saved("m.json", {"format": "rummy-log/1", "events": EVENTS}), *key)

    assert (result.exit_code, "no seal, and no proof" in result.output) == (2, True)


@COMMANDS
@pytest.mark.parametrize("asked", [{"seed": "example"}, stated("gin", 2)], ids=["seed", "cards"])
def test_a_chosen_deal_is_never_called_a_fair_shuffle(rummy, saved, key, command, asked):
    export = saved("m.json", sealed(played(chosen("gin", 2, asked), "easy").events))
    result = rummy(command, export, *key)

    assert result.exit_code == 0
    assert "so it is not a fair shuffle" in result.stdout.splitlines()[0]
    deal = json.loads(rummy(command, export, *key, "--json").stdout)["deal"]
    assert deal == ("seeded" if "seed" in asked else "stated")


def test_the_services_own_verdict_says_whose_entropy_was_in_the_deal(api):
    me = api.guest()
    alone = play_out(me.create(bots=["easy"]), [me])
    room = me.create(bots=["easy"], deal_when="entropy")
    succeeded(me.send("PUT", f"{path_of(room)}/entropy", {"entropy": "tea"}))

    bare, shared = (me.get(f"{path_of(match)}/audit") for match in (alone, room))

    assert (bare["deal"], bare["entropy"]) == ("shuffled", [])
    assert "the service alone chose it" in bare["summary"]
    assert bare["not_checked"] == ["who wrote the log", "that the computer saw no hidden card"]
    assert shared["entropy"] == [{"seq": 4, "seat": 0, "player": me.id, "entropy": "tea"}]
    assert "that the players sent that entropy" in shared["not_checked"]


@pytest.mark.parametrize(
    ("note", "status"), [({}, "not_checked"), ({"entropy": "tea"}, "passed")], ids=["none", "tea"]
)
def test_entropy_passes_only_on_a_receipt_that_names_it(rummy, saved, key, note, status):
    table = Sitting().do(seating.add_entropy, 0, "tea")
    held = receipt(table.events, table.match.seq) | {"holder": "ann"} | note
    export = saved("m.json", sealed(table.start().events))
    result = rummy("verify", export, *key, "--receipt", saved("r.json", held), "--json")

    assert (result.exit_code, check(result, "entropy")["status"]) == (0, status)
    assert bool(json.loads(result.stdout)["not_checked"]) == (status != "passed")


def test_the_receipts_in_a_download_are_checked(rummy, saved, key):
    def verify(events, receipts, *flags):
        export = saved("m.json", sealed(events) | {"receipts": receipts})
        return rummy("verify", export, *key, "--json", *flags)

    held, rewritten = [receipt(EVENTS, 12)], forged(EVENTS, 5, "data.bot", "hard")
    download = saved("earlier.json", sealed(EVENTS[:3]) | {"receipts": held})

    assert check(verify(EVENTS, held), "receipts")["status"] == "passed"
    assert verify(EVENTS, []).stdout == verify(EVENTS, None).stdout
    assert verify(rewritten, []).exit_code == 0
    assert "rewritten" in check(verify(rewritten, held), "receipts")["detail"]
    assert verify(rewritten, [], "--receipt", download).exit_code == 1
    assert "another match" in check(verify(Sitting().events, held), "receipts")["detail"]
    for malformed in ("none", [7], [held[0] | {"seq": "12"}]):
        assert json.loads(verify(EVENTS, malformed).stdout)["verdict"] == "unreadable"


@COMMANDS
def test_one_point_nought_is_one_and_one_and_a_half_is_an_error(rummy, saved, key, command):
    table = Sitting().do(seating.add_entropy, 0, "tea")
    held = receipt(table.events, table.match.seq) | {"holder": "ann", "entropy": "tea"}
    export = sealed(table.start().turn().events) | {"receipts": [held]}
    floats = json.loads(json.dumps(export), parse_int=float)

    clean = rummy(command, saved("m.json", export), *key, "--json")
    assert clean.exit_code == 0
    assert rummy(command, saved("m.json", floats), *key, "--json").output == clean.output
    floats["seal"]["seq"] += 0.5
    assert rummy(command, saved("m.json", floats), *key).exit_code == 1


def test_a_feature_adds_a_format_and_cannot_forget_the_signature(rummy, saved, key, monkeypatch):
    def verify_league(export, held):
        yield from (verify_export(log, held) for log in export["logs"])
        seal = Check("seal", "passed" if export["is_signed"] else "not_checked", "")
        yield Report((seal,), match_id="spring", subject="league")

    offline = SimpleNamespace(FORMATS={"league/1": verify_league}, __spec__=True)
    monkeypatch.setitem(sys.modules, "rummy_service.features.web.offline", offline)
    monkeypatch.setattr(formats, "_added", formats._added.__wrapped__)
    league = {"format": "league/1", "logs": [sealed(EVENTS)]}

    signed = rummy("verify", saved("l.json", league | {"is_signed": True}), *key)
    assert signed.exit_code == 0
    assert signed.stdout.endswith("l.json: league spring: Sound.\nIn all: 2 sound.\n")
    assert rummy("verify", saved("l.json", league | {"is_signed": False}), *key).exit_code == 2
