"""`GET …/review` and `rummy replay --review`."""

import json

import pytest

from harness import ROOT
from harness.client import path_of, play_out, seat_people
from harness.site import run_rummy
from rummy_service.matches.store import log
from tests.support.sample_logs import VECTORS


def test_an_ended_hand_is_reviewed_alike_by_the_route_and_offline(nobody, tmp_path, monkeypatch):
    match, people = seat_people(nobody, options={"target": 500})
    mover, at = people[match["turn"]["seat"]], path_of(match)
    held = mover.move(match, "draw")["hand"]
    worst = max(held["deadwood_after"], key=held["deadwood_after"].get)
    match = mover.move(match, {"type": "discard", "card": worst})["match"]
    assert mover.refused("GET", f"{at}/hands/1/review") == (409, "hand_in_play")
    match = play_out(match, people, until=lambda match: match["hand"] == 2)
    mover.post(f"{at}/resign")
    pauses = []
    monkeypatch.setattr(log, "give_way", lambda: pauses.append(1))

    first, second = (mover.get(f"{at}/hands/{number}/review") for number in (1, 2))
    (tmp_path / "match.json").write_text(json.dumps(mover.get(f"{at}/export")))
    offline = run_rummy("replay", tmp_path / "match.json", "--review", "--json")

    assert json.loads(offline.stdout) == {"match_id": match["id"], "reviews": [first, second]}
    assert first["decisions"][1]["played"] == {"type": "discard", "card": worst}
    assert {decision["verdict"] for decision in first["decisions"][2:]} == {"best"}
    assert [seat["end"] for seat in first["seats"]] == [seat["start"] for seat in second["seats"]]
    assert len(pauses) >= len(first["decisions"])
    assert mover.refused("GET", f"{at}/hands/3/review") == (404, "hand_not_found")


def test_the_command_tells_each_seats_luck_and_its_mistakes():
    file = VECTORS / "rummy-3-seats-to-200.json"
    told = run_rummy("replay", file, "--review", "--hand", 1).stdout
    [review] = json.loads(run_rummy("replay", file, "--review", "--hand", 1, "--json").stdout)[
        "reviews"
    ]
    costly = [d for d in review["decisions"] if d["verdict"] not in ("best", "close")]

    assert told.startswith("Hand 1, in chance of winning the match:\n         Seat 0: 33.3% to ")
    assert len(told.splitlines()) == 4 + 2 * len(costly) > 4
    for decision in costly:
        assert f"{decision['seq']}  Seat {decision['seat']}, {decision['verdict']}: " in told
        assert decision["reason"] in told


@pytest.mark.parametrize(
    ("options", "why"),
    [
        (["--hand", 99], "There is no hand 99"),
        (["--at", 9], "--review is of whole hands"),
        ([], "There is no ended hand to review"),
    ],
)
def test_the_command_says_why_it_has_nothing_to_review(options, why):
    file = ROOT / "tests/compatibility/releases/0.1.0/sqlite/room.export.json"

    ran = run_rummy("replay", file, "--review", *options)

    assert (ran.exit_code, why in ran.stderr) == (2, True)
