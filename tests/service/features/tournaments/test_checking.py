"""`rummy verify`, `rummy audit` and the ledger, on a tournament."""

import json
import secrets
import subprocess
import sys

import pytest

from harness.client import in_process
from harness.site import Site, run_rummy
from rummy_service.features.integrity.audit.exports import Evidence
from rummy_service.features.integrity.ledger.job import LedgerJob
from rummy_service.features.tournaments import store
from rummy_service.features.tournaments.offline import verify_tournament
from tests.support.forgery import GONE, changed, fields, forged, rechained
from tests.support.tournaments import Cup, guests


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A finished Swiss of three: its export, that of round 2, and the file of keys."""
    folder = tmp_path_factory.mktemp("site")
    with in_process(service := Site(folder).service()) as nobody:
        people = guests(nobody, 3)
        cup = Cup(service, people[0], people, format="swiss")
        cup.play_out()
        LedgerJob(service).catch_up()
        (folder / "keys.json").write_text(json.dumps(nobody.get("/keys")))
        return cup.export(), cup.export(round=2), folder / "keys.json"


def verify(export, *options):
    result = run_rummy("verify", "-", "--json", *options, stdin=json.dumps(export))
    return result.exit_code, json.loads(result.stdout.splitlines()[-1])


def by_the_rules(export):
    return list(verify_tournament(export | {"seal": None, "proof": None}, Evidence(unsigned=True)))[
        -1
    ]


def test_an_export_verifies_with_its_proof_from_the_ledger(saved):
    export, _, keys = saved
    code, report = verify(export, "--key", keys, "--require-proof")

    assert (code, report["subject"], report["summary"]) == (0, "tournament", "Sound.")
    passed = [check["name"] for check in report["checks"] if check["status"] == "passed"]
    assert passed == ["rules", "results", "seal", "ledger"]
    assert verify(export)[0] == 2


def test_an_export_of_one_round_says_what_it_leaves_out(saved):
    _, second, keys = saved
    code, report = verify(second, "--key", keys)

    assert (code, report["not_checked"]) == (0, ["the matches of its other rounds"])
    assert verify(second | {"round": None}, "--key", keys)[0] == 1
    assert verify(second | {"round": 1}, "--key", keys)[0] == 1
    assert verify(second | {"round": 9}, "--key", keys)[0] == 1


def test_a_log_that_is_cut_short_or_signed_falsely_is_not_sound(saved):
    export, _, keys = saved
    false = export["seal"] | {"signature": "0" * 128}

    assert verify(export | {"events": export["events"][:-1]}, "--key", keys)[0] == 1
    assert verify(export | {"seal": false}, "--key", keys)[0] == 1


def test_a_forged_draw_pairing_result_or_standing_is_named_at_its_event(saved):
    export, events = saved[0], saved[0]["events"]
    seq_of = {event["type"]: event["seq"] for event in reversed(events)}
    [[one, other], [bye]] = events[seq_of["round_paired"] - 1]["data"]["tables"]
    for kind, path, value in [
        ("tournament_started", "data.secret", "11" * 32),
        ("round_paired", "data.tables", [[one, bye], [other]]),
        ("table_ended", "data.winner", max(one, other)),
        ("table_ended", "data.hash", None),
        ("tournament_ended", "data.standings.0.player", max(one, other, bye)),
        ("tournament_ended", "data.standings.1.buchholz", 99),
    ]:
        report = by_the_rules(export | {"events": forged(events, seq_of[kind], path, value)})
        assert (report.verdict, report.first_bad.seq) == ("not_sound", seq_of[kind]), path

    early = rechained([*events[: seq_of["table_ended"]], events[-1]], renumber=True)
    assert by_the_rules(export | {"events": early}).verdict == "not_sound"


def test_no_malformed_field_breaks_the_checker(saved):
    export = saved[0] | {"matches": []}
    for event in export["events"]:
        for path, _ in fields(event["data"], "data."):
            for value in (GONE, [], {"a": 1}, -1):
                assert not by_the_rules(
                    export | {"events": forged(export["events"], event["seq"], path, value)}
                ).ok
    assert not by_the_rules(export | {"events": changed(export["events"], 1, "seq", None)}).ok
    assert verify(export | {"matches": [1]})[1]["verdict"] == "unreadable"


def test_checking_offline_loads_no_web_or_database_code():
    code = (
        "import sys, rummy_service.features.tournaments.offline;"
        "print({'flask', 'sqlalchemy', 'marshmallow'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.fixture
def cup(service, nobody):
    people = guests(nobody, 3)
    return Cup(service, people[0], people)


def test_the_audit_passes_a_tournament_and_finds_a_rewritten_or_deleted_one(cup, service, site):
    cup.play_out()
    LedgerJob(service).catch_up()
    audited = run_rummy("audit", "--json", on=site)
    assert audited.exit_code == 0, audited.output

    events = cup.export()["events"]
    last = forged(events, len(events), "data.standings.0.wins", 9)[-1]
    site.sql(f"UPDATE tournament_events SET event = '{json.dumps(last)}' WHERE seq = {last['seq']}")
    store._states.clear()

    assert cup.owner.refused("GET", f"{cup.path}/export") == (409, "tournament_damaged")
    audited = run_rummy("audit", on=site)
    assert (audited.exit_code, f"Tournament {cup.id}" in audited.output) == (1, True)
    site.sql("DELETE FROM tournaments")
    site.sql("DELETE FROM tournament_events")
    assert run_rummy("audit", on=site).exit_code == 1


def test_a_damaged_match_is_left_out_of_an_export_which_then_fails(cup, site):
    cup.play_out()
    final = cup.tables()[0]["match_id"]
    site.sql(f"UPDATE matches SET quarantine = 'damaged' WHERE id = '{final}'")

    code, report = verify(cup.export(), "--unsigned")

    assert (code, report["summary"]) == (1, f"Not sound. It holds no sound log of match {final}.")


def test_the_database_shows_no_secret_and_sql_cannot_make_one_public(service, nobody, site):
    people = guests(nobody, 2)
    cup = Cup(service, people[0], people, start=False)
    stored = str(
        site.sql("SELECT * FROM tournaments") + site.sql("SELECT * FROM tournament_events")
    )
    assert cup.invite not in stored
    assert store.load(service.db, cup.id).secret not in stored

    site.sql("UPDATE tournaments SET visibility = 'public'")

    assert nobody.refused("GET", cup.path) == (409, "tournament_damaged")


def test_it_goes_on_under_a_new_key(cup, site):
    old, new = (site.folder / "signing.key").read_text().strip(), secrets.token_hex(32)
    protected = run_rummy("db", "protect", on=site, RUMMY_SIGNING_KEY=f"{new},{old}")
    assert protected.exit_code == 0, protected.output

    with in_process(site.service(RUMMY_SIGNING_KEY=new)) as nobody:
        assert cup.owner.at(nobody).get(cup.path)["invite"] == cup.invite


def test_after_a_lost_key_one_in_play_goes_on_and_an_open_one_is_cancelled(cup, site, service):
    waiting = Cup(service, cup.owner, [], start=False)
    site.env["RUMMY_SIGNING_KEY"] = secrets.token_hex(32)
    recovered = run_rummy("recover", "--lost-key", on=site)
    assert recovered.exit_code == 0, recovered.output

    with in_process(again := site.service()) as nobody:
        for each in (cup, waiting):
            each.service, each.owner = again, each.owner.at(nobody)
        cup.people = {id_: person.at(nobody) for id_, person in cup.people.items()}
        assert waiting.settle()["status"] == "cancelled"
        assert cup.play_out()["status"] == "finished"
