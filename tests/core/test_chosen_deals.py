"""A chosen deal repeats, replays and verifies, and never passes for a fair shuffle."""

import json
from collections import Counter
from functools import cache

import pytest

from rummy_core import referee, seating
from rummy_core.cards import cards
from rummy_core.chosen_deals import read_deal
from rummy_core.game import LEVELS
from rummy_core.games import GAMES
from rummy_core.gin.rules import PRESETS
from rummy_core.moves import DRAW, Move
from rummy_core.refusals import Refusal
from rummy_core.replay import replay
from rummy_core.review import review_hand
from rummy_core.rewind import rewind, span
from rummy_core.snapshot import from_snapshot, to_snapshot
from rummy_core.verify import BotCheck, verify_log
from tests.core.chosen import chosen, played, started, stated
from tests.support.forgery import forged
from tests.support.matches import dealt

GIN = stated("gin", 2)
MATCHES = {
    "gin seeded": ("gin", 2, {"seed": "a"}, {"target": 50}),
    "gin stated": ("gin", 2, GIN | {"first_seat": 1}, {"target": 50}),
    "classic seeded": ("gin", 2, {"seed": "b"}, PRESETS["classic"]),
    "oklahoma stated": ("gin", 2, stated("gin", 2, stock=31), PRESETS["oklahoma"]),
    "rummy seeded": ("rummy", 2, {"seed": "c"}, {"target": 60}),
    "rummy stated": ("rummy", 6, stated("rummy", 6, first_seat=4), {"opening": 51}),
}
every_match = pytest.mark.parametrize("name", MATCHES)


@cache
def finished(name):
    game, seats, asked, options = MATCHES[name]
    return played(chosen(game, seats, asked, **options), "medium")


def first_deal(scribe):
    return referee.deal_of(scribe.match, 1, scribe.secrets(1))


def test_the_worked_case():
    scribe = started(chosen("gin", 2, {"seed": "example"}))
    created, deal = scribe.events[0]["data"], first_deal(scribe)

    assert created["commitment"].startswith("94178d941f3dd775")
    assert (created["rules"], created["deal"], scribe.match.deal) == (3, "seeded", "seeded")
    assert (deal.first_seat, deal.upcard) == (0, "AH")
    assert deal.held[0] == cards("JD 3H 6H 6D 2H 2S 8D AC 9H 3C")
    assert "example" not in json.dumps([scribe.events, to_snapshot(scribe.match)])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_one_seed_gives_the_same_cards_and_replies_in_any_match(game, level):
    def story(name, seed):
        scribe = played(chosen(game, 2, {"seed": seed}, name), level)
        return [event["data"] for event in scribe.events[1:]]

    assert story("one", "daily") == story("two", "daily") != story("one", "Daily")


def test_a_stated_deal_is_logged_in_canonical_cards_with_its_defaults():
    hands = [["10♥", *cards("AC 2C 3C 4C 5C 6C 7C 8C 9C")], cards("AD 2D 3D 4D 5D 6D 7D 8D 9D TD")]
    scribe = chosen("gin", 2, {"hands": hands, "upcard": " ks", "stock": None})

    assert scribe.match.deal == "stated"
    assert scribe.events[0]["data"]["deal"] == {
        "hands": [["TH", *hands[0][1:]], list(hands[1])],
        "upcard": "KS",
        "stock": [],
        "first_seat": 0,
    }


@pytest.mark.parametrize(("game", "seats"), [("gin", 2), ("rummy", 2), ("rummy", 6)])
def test_a_stated_hand_is_dealt_as_stated_over_a_shuffle_of_the_rest(game, seats):
    asked = stated(game, seats, first_seat=1)
    one, two = (started(chosen(game, seats, asked, name)) for name in ("one", "two"))
    hand = one.match.hand

    assert [Counter(shown.cards) for shown in hand.shown()] == list(map(Counter, asked["hands"]))
    assert (hand.turn.seat, hand.pile) == (1, (asked["upcard"],))
    assert hand.stock[:4] == two.match.hand.stock[:4] == tuple(asked["stock"])
    assert hand.stock != two.match.hand.stock
    held = [card for cards in asked["hands"] for card in cards]
    assert Counter([*held, *hand.pile, *hand.stock]) == Counter(GAMES[game].pack)


@pytest.mark.parametrize(
    ("asked", "said"),
    [
        (GIN | {"upcard": GIN["hands"][1][0]}, f"{GIN['hands'][1][0]} 2 times"),
        (GIN | {"stock": [*stated("gin", 2, 31)["stock"], "as"]}, "AS 2 times"),
        (GIN | {"hands": [GIN["hands"][0], ["AS"]]}, "Seat 1 must be dealt 10 cards, not 1."),
        (GIN | {"hands": [GIN["hands"][0], "AS"]}, "hand of seat 1"),
        (GIN | {"hands": GIN["hands"][:1]}, "2 hands"),
        (GIN | {"upcard": "joker"}, "joker (JK)"),
        (GIN | {"upcard": "1X"}, "'1X'"),
        (GIN | {"stock": [["AS"]]}, "['AS']"),
        (GIN | {"stock": ["AS"] * 10_000}, "at most 31"),
        (GIN | {"first_seat": 2}, "from 0 to 1, not 2"),
        (GIN | {"first_seat": 0.5}, "not 0.5"),
        (GIN | {"first_seat": True}, "not True"),
        (GIN | {"stok": []}, "'stok'"),
        (GIN | {"seed": "both"}, "either a seed"),
        (GIN | {"upcard": None}, "an upcard"),
        ({}, "either a seed"),
        ("seeded", "either a seed"),
        *[({"seed": seed}, "1 to 255") for seed in ("", "secret" * 43, 7, "secret\ud800")],
    ],
)
def test_a_deal_that_cannot_be_is_refused_by_its_card_or_seat(asked, said):
    with pytest.raises(Refusal) as refused:
        read_deal(GAMES["gin"], 2, asked)

    assert refused.value.code == "invalid_deal"
    assert said in refused.value.detail
    assert "secret" not in refused.value.detail


def test_a_first_seat_may_be_written_as_a_float():
    logged = read_deal(GAMES["gin"], 2, GIN | {"first_seat": 1.0}).logged

    assert json.dumps(logged["first_seat"]) == "1"


def test_rummy_has_two_of_a_card_and_four_jokers():
    hands = [cards("JK JK JK JK AS AS 2S 2S 3S 3S 4S 4S 5S"), GAMES["rummy"].pack[:13]]

    assert chosen("rummy", 2, {"hands": hands, "upcard": "5S"}).match.deal == "stated"
    for upcard, said in (("JK", "JK 5 times"), ("AS", "AS 3 times")):
        with pytest.raises(Refusal, match=said):
            chosen("rummy", 2, {"hands": hands, "upcard": upcard})


@pytest.mark.parametrize("asked", [GIN, {"seed": "a"}])
def test_a_chosen_deal_takes_no_entropy(asked):
    scribe = chosen("gin", 2, asked)
    scribe.write(seating.seat_player(scribe.match, 0, "ann"))

    with pytest.raises(Refusal, match="takes no entropy"):
        seating.add_entropy(scribe.match, 0, "tea")


@every_match
def test_house_rules_and_totals_are_logged_as_under_a_shuffle(name):
    game, seats, _, options = MATCHES[name]
    created, ended = finished(name).events[0]["data"], finished(name).events[-1]["data"]
    plain = dealt(game, seats, **options).events[0]["data"]

    assert (created["rules"], created["options"]) == (3, plain["options"])
    assert ("totals" in ended) == (plain["rules"] == 2)


@every_match
def test_replay_snapshots_rewind_and_review_agree_with_live_play(name):
    scribe = finished(name)
    steps = list(replay(json.loads(json.dumps(scribe.events)), scribe.secrets))

    assert steps[-1][1] == scribe.match
    for _, match in (steps[0], steps[len(steps) // 2], steps[-1]):
        assert from_snapshot(json.loads(json.dumps(to_snapshot(match)))) == match
    for number, ended in scribe.ended_hands.items():
        events = [event for event in scribe.events if event["seq"] in span(scribe.match, number)]
        again = list(rewind(scribe.match, number, scribe.secrets(number), events))
        assert again[-1][1].hand == ended.hand
        if number == 1:
            assert review_hand(again, [0] * len(ended.seats)).decisions


@every_match
def test_it_verifies_with_its_bots_and_is_never_called_fair(name):
    events, bots = finished(name).events, BotCheck()
    report = bots.added_to(verify_log(events, bots.watch))

    assert {check.status for check in report.checks} == {"passed"}
    assert "not a fair shuffle" in report.summary
    moved = [event["seq"] - 1 for event in events if event["type"] == "move_made"]
    for seq in moved[:: len(moved) // 12 + 1]:
        face_down = verify_log(events[:seq])
        assert face_down.ok
        assert face_down.open_hand
        assert "not a fair shuffle" in face_down.summary


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("gin seeded", "rules", 1),
        ("gin seeded", "deal", None),
        ("gin seeded", "deal", "shuffled"),
        ("gin seeded", "rated", True),
        ("gin seeded", "rematch_of", "old"),
        ("gin stated", "deal", {"hands": GIN["hands"], "upcard": GIN["upcard"]}),
        ("gin stated", "deal.upcard", GIN["upcard"].lower() + " "),
        ("gin stated", "deal.upcard", GIN["stock"][0]),
        ("gin stated", "deal.hands", [[{}] * 10] * 2),
    ],
)
def test_a_log_that_disguises_or_bends_its_deal_is_not_sound(name, path, value):
    report = verify_log(forged(finished(name).events, 1, f"data.{path}", value))

    assert (report.verdict, report.first_bad.seq) == ("not_sound", 1)


def test_a_stated_hand_in_play_is_held_to_the_cards_that_it_stated():
    scribe = started(chosen("gin", 2, GIN))
    scribe.play(0, DRAW, "bot")
    scribe.play(0, Move("discard", GIN["stock"][0]), "bot")
    unstated = stated("gin", 2, 31)["stock"][-1]

    assert verify_log(scribe.events).ok
    for seq, path, value in (
        (4, "upcard", unstated),
        (4, "first_seat", 1),
        (6, "move.card", unstated),
        (6, "move.card", GIN["stock"][1]),
        (6, "move.card", GIN["hands"][1][0]),
    ):
        assert verify_log(forged(scribe.events, seq, f"data.{path}", value)).first_bad.seq == seq
