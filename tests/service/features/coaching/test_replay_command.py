"""`rummy replay`: a match that a person can follow, with no card of a hand in play."""

import json
import re
from collections import Counter

import pytest

from rummy_core.games import GAMES
from tests.support.forgery import forged
from tests.support.sample_logs import VECTORS, Sitting, full_log, sealed

GIN = VECTORS / "gin-to-100.json"


def test_one_hand_is_told_with_every_card_open(rummy):
    lines = [line.strip() for line in rummy("replay", GIN, "--hand", 2).stdout.splitlines()]

    assert lines[:5] == [
        "37  Hand 2 is dealt. AS is turned up, and seat 1 starts.",
        "Seat 0: TC QC AD 8D AH 4H 9H JH 3S 4S (counts 60)",
        "Seat 1: [7C 7D 7H] 2C 5C 2H 5H 6H JS QS (counts 40)",
        "38  Seat 1 draws AC.",
        "39  Seat 1 discards QS.",
    ]
    assert lines[17:20] == [
        "52  Hand 2 ends: knock. Seat 1 scores 14.",
        "Seat 0: [3S 4S 5S 6S] AD 2D 8D AH 9H (counts 21); laid off 4H",
        "Seat 1: [AC 2C 3C] [5C 6C 7C] [5H 6H 7H] 7D (counts 7)",
    ]


def test_house_rules_and_the_totals_are_told(rummy):
    told = rummy("replay", VECTORS / "gin-big-gin-shutout.json").stdout
    lines = [line.strip() for line in told.splitlines()]

    assert "House rules: knock_limit=0, big_gin_bonus=31, box_bonus=25, game_bonus=100" in lines[0]
    assert "starts. Only gin may knock." in told
    assert "33  Seat 0 goes big gin." in lines
    assert "+31  Big gin bonus" in lines
    assert lines[-8:] == [
        "35  The match ends: won. Seat 0 wins. Scores: 38, 0. Totals: 263, 0.",
        "Seat 0's total:",
        "+38  Points from hands",
        "+25  Box bonus, 1 at 25 each",
        "+100  Game bonus",
        "+100  Shutout bonus",
        "Seat 1's total:",
        "+0  Points from hands",
    ]


def test_each_hand_of_oklahoma_is_told_with_its_own_rules(rummy):
    told = rummy("replay", VECTORS / "gin-oklahoma.json").stdout
    deals = re.findall(r"dealt\. (\w)(\w) is turned up, and seat \d starts\.(.*)", told)

    assert len(deals) == 22
    assert re.search(r"Seat \d passes \w\w\.", told)
    for rank, suit, said in deals:
        limit = f" The knock limit is {rank if rank.isdigit() else 10}."
        doubled = " The hand scores double." if suit == "S" else ""
        assert said == (" Only gin may knock." if rank == "A" else limit) + doubled


@pytest.mark.parametrize("game", GAMES)
def test_every_event_has_its_line(rummy, saved, game):
    events = full_log(game)
    told = rummy("replay", saved("m.json", sealed(events))).stdout

    assert re.findall(r"^ *(\d+)  \S", told, re.M) == [str(event["seq"]) for event in events]
    assert "None" not in told


@pytest.mark.parametrize("game", GAMES)
def test_the_table_as_of_an_event_holds_the_whole_pack(rummy, saved, game):
    export = saved("m.json", sealed(full_log(game)))
    step = json.loads(rummy("replay", export, "--at", 20, "--json").stdout)
    _, table = rummy("replay", export, "--at", 20).stdout.split("\n", 1)

    assert step["event"]["seq"] == 20
    assert Counter(re.findall(r"\b(?:[2-9TJQKA][CDHS]|JK)\b", table)) == Counter(GAMES[game].pack)


@pytest.mark.parametrize("flags", [(), ("--json",), ("--at", 5), ("--at", 5, "--json")])
@pytest.mark.parametrize("game", GAMES)
def test_a_hand_in_play_shows_only_its_public_cards(rummy, saved, game, flags):
    events = Sitting(game).start().turn(idly=True).events[:5]
    result = rummy("replay", saved("m.json", sealed(events)), "--unsigned", *flags)

    assert result.exit_code == 0
    assert set(re.findall(r"\b(?:[2-9TJQKA][CDHS]|JK)\b", result.stdout)) == {
        events[3]["data"]["upcard"]
    }


def test_a_forgery_is_shown_only_as_far_as_it_is_sound(rummy, saved):
    result = rummy("replay", saved("m.json", sealed(forged(full_log("gin"), 9, "data.seat", 7))))

    assert result.exit_code == 1
    assert result.stdout.splitlines()[-1].startswith("    8  ")
    assert "Not sound at event 9" in result.stderr


@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (("--hand", 12), "There is no hand 12: the log holds 11."),
        (("--at", 402), "the last is that of event 401."),
        (("--hand", 1, "--at", 40), "Event 40 is not part of hand 1."),
        (("--match", "nope"), "It holds no match nope."),
    ],
)
def test_asking_for_what_is_not_there_says_what_is(rummy, flags, why):
    result = rummy("replay", GIN, *flags)

    assert (result.exit_code, result.stdout) == (2, "")
    assert why in result.stderr


def test_one_match_is_picked_from_a_bulk_export(rummy, saved):
    bulk = saved("all.jsonl", sealed(full_log("gin")), sealed(Sitting(name="other").events))

    assert "choose one with --match" in rummy("replay", bulk).stderr
    assert "Match other is created" in rummy("replay", bulk, "--match", "other").stdout
