"""A verdict says who chose the deal and what it left open, however the log's numbers are spelt."""

import json

import pytest

from rummy_core import referee, seating
from rummy_core.verify import BotCheck, Check, verify_log
from rummy_core.verify.form import with_whole_numbers
from tests.core.chosen import chosen, played, stated
from tests.support.sample_logs import HOUSES, Sitting, full_log


def as_floats(value):
    return json.loads(json.dumps(value), parse_int=float)


@pytest.mark.parametrize("name", ["gin", "rummy", *HOUSES, "stated"])
def test_a_log_whose_every_number_was_saved_as_a_float_gets_the_same_report(name):
    if name == "stated":
        events = played(chosen("gin", 2, stated("gin", 2)), "medium").events
    else:
        events = full_log(name)

    def judged(log):
        bots = BotCheck()
        report = verify_log(log, bots.watch)
        return report.ok, json.dumps([bots.added_to(report).to_json(), report.entropy])

    saved = as_floats(events)

    assert judged(saved) == judged(events)
    assert judged(saved)[0]
    assert json.dumps(saved) == json.dumps(as_floats(events))


def test_only_a_whole_float_becomes_a_whole_number():
    found = json.loads('{"a": [1.0, 1e2, -0.0, 1.5, true, "1.0", null, NaN]}')

    assert (
        json.dumps(with_whole_numbers(found)) == '{"a": [1, 100, 0, 1.5, true, "1.0", null, NaN]}'
    )


def ended(seats, *adding):
    table = Sitting("rummy", seats)
    for seat in adding:
        table.do(seating.add_entropy, seat, "tea")
    return verify_log(table.start().do(referee.cancel).events)


def test_a_deal_with_no_entropy_is_said_to_be_the_services_own():
    report = ended(("ann", "bob"))

    assert report.entropy == ()
    assert report.summary == (
        "Sound. No player's entropy is in the deal, so the service alone chose it. "
        "Not checked: who wrote the log."
    )


def test_a_verdict_names_the_seats_that_added_entropy_and_the_people_who_did_not():
    report = ended(("ann", "bob", "easy", "cat"), 3, 0)

    assert [(each.seat, each.player) for each in report.entropy] == [(3, "cat"), (0, "ann")]
    assert report.summary == (
        "Sound. The deal has entropy from seats 0 and 3, and none from seat 1. "
        "Not checked: who wrote the log; that the players sent that entropy."
    )


def test_entropy_that_left_with_its_seat_is_not_in_the_deal():
    table = Sitting().do(seating.add_entropy, 1, "tea").do(seating.leave, 1)
    report = verify_log(table.do(seating.seat_player, 1, "cat").start().events)

    assert report.entropy == ()
    assert "the service alone chose it" in report.summary


def test_only_a_check_that_passed_takes_its_doubt_away():
    report = verify_log(full_log("gin"))

    def left_by(status, *names):
        return report.with_checks(*[Check(name, status, "") for name in names]).not_checked

    assert len(report.not_checked) == 3
    assert left_by("not_checked", "seal", "entropy", "bots") == report.not_checked
    assert left_by("passed", "ledger", "entropy") == ["that the computer saw no hidden card"]
    assert left_by("passed", "seal", "entropy", "bots") == ["that its ending is in the ledger"]
    assert left_by("passed", "seal", "ledger", "entropy", "bots") == []
