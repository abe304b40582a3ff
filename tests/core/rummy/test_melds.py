"""How cards are read as a meld, and what the analysis says of melds and hands."""

import pytest

from harness.messages import english
from rummy_core.cards import cards
from rummy_core.refusals import Refusal
from rummy_core.rummy.analysis import analyse_hand, analyse_meld


@pytest.mark.parametrize(
    ("listed", "rising", "points"),
    [
        ("JK 5H 6H", "JK 5H 6H", 15),
        ("5H 6H JK", "5H 6H JK", 18),
        ("6H 5H JK", "JK 5H 6H", 15),
        ("JK 6H 5H", "5H 6H JK", 18),
        ("5H JK 6H", "5H 6H JK", 18),
        ("KH AH JK", "JK KH AH", 31),
        ("JK AH 2H", "AH 2H JK", 6),
    ],
)
def test_a_joker_is_worth_the_card_whose_place_it_is_listed_in(listed, rising, points):
    answer = analyse_meld(cards(listed))

    assert (answer["rising"], answer["points"]) == (list(cards(rising)), points)


@pytest.mark.parametrize(
    ("listed", "points"),
    [
        ("AS 2S 3S", 6),
        ("JK 2S 3S", 6),
        ("QS KS AS", 31),
        ("QS KS JK", 31),
        ("AS AH AD", 33),
        ("AS AH JK", 33),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", 85),
        ("2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", 95),
    ],
)
def test_an_ace_is_eleven_except_at_the_low_end_of_a_run(listed, points):
    assert analyse_meld(cards(listed))["points"] == points


def test_a_joker_stands_for_one_card_in_a_run_and_any_missing_suit_in_a_set():
    assert analyse_meld(cards("7D JK 5D"))["jokers"] == [{"index": 1, "stands_for": ["6D"]}]
    assert analyse_meld(cards("9C 9S JK")) == {
        "valid": True,
        "kind": "set",
        "points": 27,
        "rising": None,
        "jokers": [{"index": 2, "stands_for": ["9D", "9H"]}],
        "reason": None,
    }


@pytest.mark.parametrize(
    ("listed", "reason"),
    [
        ("", "A meld has 3 to 13 cards, not 0."),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS", "A meld has 3 to 13 cards, not 14."),
        ("5H JK JK", "5H JK JK is not a meld: it needs two cards that are not jokers."),
        ("5H 6H JK JK JK JK JK", "5H 6H JK JK JK JK JK is not a meld: the game has only 4 jokers."),
        ("9C 9C 9D", "9C 9C 9D is not a set: it has 9C twice."),
        ("9C 9D 9H 9S JK", "9C 9D 9H 9S JK is not a set: a set has 4 cards at most."),
        ("5H 6H 6H 7H", "5H 6H 6H 7H is not a run: it has 6H twice."),
        ("KS AS 2S", "K-A-2 is not a run: an ace is low or high, never in the middle."),
        ("KS JK 2S", "K-A-2 is not a run: an ace is low or high, never in the middle."),
        ("JS QS AS", "JS QS AS is not a run: it lacks KS."),
        ("5H JK 8H", "5H JK 8H is not a run: it lacks 6H 7H, more than its jokers can fill."),
        ("5H 6H 7S", "5H 6H 7S is not a meld: a set has one rank, and a run has one suit."),
    ],
)
def test_cards_that_are_no_meld_are_told_why(listed, reason):
    answer = analyse_meld(cards(listed))

    assert english(answer.pop("code"), answer.pop("params")) == reason
    assert answer == {
        "valid": False,
        "kind": None,
        "points": None,
        "rising": None,
        "jokers": [],
        "reason": reason,
    }


def test_the_melds_of_most_points_need_not_leave_the_least():
    answer = analyse_hand(cards("AH 2H 4C 4D JK"), 30)

    assert (answer["melds"], answer["points"]) == ([["4C", "4D", "JK"]], 12)
    assert (answer["least_left_melds"], answer["least_left"]) == ([["AH", "2H", "JK"]], 8)


@pytest.mark.parametrize(
    ("held", "reason"),
    [
        ("", "A hand has 1 to 14 cards, not 0."),
        ("2C " * 15, "A hand has 1 to 14 cards, not 15."),
        ("7H 7H 7H", "7H is listed 3 times; the game has 2."),
        ("JK " * 5, "JK is listed 5 times; the game has 4."),
    ],
)
def test_a_hand_that_the_packs_cannot_make_is_refused(held, reason):
    with pytest.raises(Refusal) as refused:
        analyse_hand(cards(held), 40)

    assert refused.value.detail == reason
