"""`rummy fair-play`, on files."""

import json
from functools import cache

import pytest

from harness.site import run_rummy
from rummy_core.events import LOG_FORMAT
from tests.core.fair_play.logs import level, played

ANN, BOB = "a" * 16, "b" * 16
PAIR = {ANN: level("medium"), BOB: level("medium")}


@cache
def log(name="one", moves=None):
    return played(name, PAIR, target=50, moves=moves)


@pytest.fixture
def save(tmp_path):
    def write(name, *logs):
        lines = [json.dumps({"format": LOG_FORMAT, "events": events}) for events in logs]
        (tmp_path / name).write_text("\n".join(lines))
        return str(tmp_path / name)

    return write


def report(*arguments):
    result = run_rummy("fair-play", *arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_it_reports_on_every_player_and_on_the_dealer(save):
    made = report(save("all", log(), log("two")))

    assert [each["player"] for each in made["players"]] == [ANN, BOB]
    assert [(game["game"], game["matches"]) for game in made["dealer"]] == [("gin", 2)]
    assert made["skipped"] == []


def test_one_player_gets_the_same_figures_and_the_dealer_is_still_tested_on_all(save):
    file = save("all", log())

    everybody, one = report(file), report(file, "--player", f" {BOB.upper()} ")

    assert one == everybody | {"players": everybody["players"][1:]}


def test_what_stands_out_is_marked_with_its_hands_and_still_exits_0(save):
    logs = [played(f"m{n}", PAIR | {ANN: lambda *_: None}) for n in range(5)]

    result = run_rummy("fair-play", save("fed", *logs), "--player", ANN)

    words = " ".join(result.stdout.split())
    assert result.exit_code == 0
    assert f"! feeding Of 5 matches against {BOB}, 5 went to that rival" in words
    assert "Look at hand 1 of m0, hand 1 of m1" in words
    assert words.count("!") == 1
    assert "not a verdict" in words


def test_logs_that_cannot_count_are_named_and_change_no_figure(save, tmp_path):
    forged = json.loads(json.dumps(log("two")))
    forged[5]["data"]["seat"] ^= 1
    good, missing = save("good", log()), str(tmp_path / "missing")
    bad = save("bad", forged, log(), log("three", moves=5))

    made = report(good, bad, missing)

    assert made | {"skipped": []} == report(good)
    assert [(each["file"], each["match_id"], each["why"][:10]) for each in made["skipped"]] == [
        (bad, "two", "Not sound "),
        (bad, "one", "It repeats"),
        (bad, "three", "None of it"),
        (missing, None, "It cannot "),
    ]


def test_of_two_exports_of_a_match_the_later_counts_in_either_order(save):
    second_deal = [event["seq"] for event in log() if event["type"] == "hand_dealt"][1]
    early, late = save("early", log(moves=second_deal + 2)), save("late", log())

    made = report(early, late)

    assert made == report(late, early)
    assert made["players"] == report(late)["players"] != report(early)["players"]
    assert [each["file"] for each in made["skipped"]] == [early]


def test_a_log_saved_with_decimal_points_gives_the_same_report(save):
    pointed = json.loads(json.dumps(log()), parse_int=float)

    assert report(save("pointed", pointed)) == report(save("plain", log()))


def test_with_nothing_to_report_on_it_says_why_and_exits_2(save):
    empty = run_rummy("fair-play", save("empty"))
    absent = run_rummy("fair-play", save("good", log()), "--player", "c" * 16)

    assert (empty.exit_code, absent.exit_code) == (2, 2)
    assert "It is empty" in empty.stderr
    assert f"player {'c' * 16}" in absent.stderr
