"""A turn of Rummy: plays to the table, and what is owed."""

import pytest

from rummy_core.cards import cards
from rummy_core.moves import DRAW, PUT_BACK, TAKE, Move
from rummy_core.rummy import RUMMY
from tests.support.rummy_tables import (
    after,
    discard,
    lay_off,
    meld,
    refusal,
    seated,
    swap,
)

TWO_TO_KING = "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"


def test_playing_one_copy_of_a_card_leaves_the_other():
    hand = seated("8H 8H 2C", "5H 6H 7H")

    assert hand.play(lay_off("8H", 0)).held[0] == cards("2C 8H")
    assert hand.play(discard("8H")).held[0] == cards("2C 8H")
    assert hand.legal_moves() == [lay_off("8H", 0, "high"), discard("2C"), discard("8H")]


def test_a_play_is_recorded_with_runs_rising_and_the_end_filled_in():
    hand = seated("6C 5C JK 4H 9S 2D 2H", "5H 6H 7H", "9C 9D 9H")

    assert hand.play(meld("6C 5C JK")).last_move.move == meld("JK 5C 6C")
    assert hand.play(lay_off("4H", 0)).last_move.move == lay_off("4H", 0, "low")
    assert hand.play(lay_off("9S", 1, "low")).last_move.move == lay_off("9S", 1)


def test_a_card_that_fits_two_melds_goes_where_it_is_sent():
    hand = seated("8H 2C 3D", "5H 6H 7H", "8C 8D 8S")

    assert [len(m.cards) for m in hand.play(lay_off("8H", 0)).table] == [4, 3]
    assert [len(m.cards) for m in hand.play(lay_off("8H", 1)).table] == [3, 4]


@pytest.mark.parametrize(
    ("card", "run", "high", "low"), [("JK", "5H 6H 7H", 26, 22), ("AS", TWO_TO_KING, 95, 85)]
)
def test_a_card_that_fits_both_ends_goes_high_unless_told(card, run, high, low):
    hand = seated(f"{card} 2C 3D", run)

    assert hand.play(lay_off(card, 0)).table[0].points == high
    assert hand.play(lay_off(card, 0, "low")).table[0].points == low


@pytest.mark.parametrize(
    ("table", "move", "why"),
    [
        ("5H 6H 7H", lay_off("8H", 0, "low"), "8H fits only the high end of 5H 6H 7H."),
        ("QH KH AH", lay_off("JK", 0, "high"), "JK fits only the low end of QH KH AH."),
        ("QH KH AH", lay_off("2H", 0), "2H does not fit QH KH AH, which takes JH or a joker."),
        ("8H 8C 8D", lay_off("8H", 0), "8H does not fit 8H 8C 8D, which takes 8S or a joker."),
        ("8C 8D 8S JK", lay_off("8H", 0), "8C 8D 8S JK is full: a set has 4 cards at most."),
        (
            f"{TWO_TO_KING} AS",
            lay_off("AS", 0),
            f"{TWO_TO_KING} AS is full: a run has 13 cards at most.",
        ),
        ("5H 6H 7H", swap("8H", 0), "5H 6H 7H has no joker to swap."),
        ("JK 6H 7H", swap("8H", 0), "A joker in JK 6H 7H is freed by 5H, not by 8H."),
        ("8H 8C JK", swap("JK", 0), "A joker in 8H 8C JK is freed by 8D or 8S, not by JK."),
    ],
)
def test_a_card_that_does_not_fit_is_told_what_would(table, move, why):
    assert refusal(seated("8H 2H AS JK", table), move) == ("does_not_fit", why)


def test_a_swap_is_suggested_only_if_the_joker_could_then_be_played():
    stuck = seated("8H 2H AS JK", "8C 8D 8S JK")
    free = seated("8H 2H AS JK", "8C 8D 8S JK", "3D 4D 5D")

    assert refusal(stuck, swap("8H", 0))[0] == "dead_end"
    assert refusal(free, lay_off("8H", 0)) == (
        "does_not_fit",
        "8C 8D 8S JK is full: a set has 4 cards at most. You can swap 8H for its joker instead.",
    )


@pytest.mark.parametrize("card", ["9D", "9H"])
def test_any_missing_suit_frees_the_joker_of_a_set_and_the_joker_is_owed(card):
    hand = seated("9D 9H 2C", "9C 9S JK").play(swap(card, 0))

    assert (hand.table[0].cards, hand.owed) == (("9C", "9S", card), ("JK",))
    assert refusal(hand, discard("2C")) == (
        "card_owed",
        "The joker that you picked up must go to the table first.",
    )


def test_a_taken_card_is_owed_until_a_copy_of_it_is_played():
    hand = seated("7H 2C 3D", "4H 5H 6H", phase="draw", pile="7H").play(TAKE)

    assert refusal(hand, discard("7H")) == (
        "card_owed",
        "The 7H that you took must go to the table first; or put it back.",
    )
    assert after(hand, lay_off("7H", 0), discard("7H")).held[0] == cards("2C 3D")


def test_swapping_the_taken_card_pays_it():
    hand = seated("2C 3D", "4H JK 6H", phase="draw", pile="5H")

    assert after(hand, TAKE, swap("5H", 0)).owed == ("JK",)


def test_a_take_is_put_back_only_as_the_very_next_move():
    before = seated("8H 4H 2C 3D", "5H 6H 7H", phase="draw", pile="KS 9H")
    taken = before.play(TAKE)

    undone = taken.play(PUT_BACK)

    assert (undone.held, undone.pile, undone.turn) == (before.held, before.pile, before.turn)
    assert refusal(taken.play(lay_off("4H", 0)), PUT_BACK)[0] == "nothing_to_put_back"
    assert refusal(before.play(DRAW), PUT_BACK)[0] == "nothing_to_put_back"


def test_after_three_put_backs_the_seat_must_draw_and_the_next_starts_afresh():
    hand = after(seated("2C 3D", "5H 6H 7H", phase="draw"), *[TAKE, PUT_BACK] * 3)

    assert hand.legal_moves() == [DRAW]
    assert refusal(hand, TAKE)[0] == "must_draw"
    assert after(hand, DRAW, discard("2C")).legal_moves() == [DRAW, TAKE]


def test_a_play_that_strands_the_taken_card_is_refused():
    hand = seated("9C 9D 2S", "6C 7C 8C", phase="draw", pile="9H")
    hand = hand.play(TAKE)

    assert refusal(hand, lay_off("9C", 0)) == (
        "dead_end",
        "After that play you would have no way to get the 9H to the table.",
    )
    assert hand.legal_moves() == [meld("9C 9D 9H"), PUT_BACK]


def test_a_joker_is_not_freed_when_it_has_nowhere_to_go():
    full = "9C 9D 9S JK"

    assert refusal(seated("9H 2C KD", full), swap("9H", 0))[0] == "dead_end"
    assert seated("9H 2C 4C", full).play(swap("9H", 0)).legal_moves() == [meld("2C JK 4C")]


def test_a_second_swap_can_be_the_way_to_pay_for_the_first():
    hand = seated("9H KH 2C 5C", "9C 9D 9S JK", "KC KD KS JK")

    assert after(hand, swap("9H", 0), swap("KH", 1), meld("2C JK JK 5C")).result.outcome == "out"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        (Move("knock", "2C"), "unknown_move"),
        (Move("auto"), "unknown_move"),
        (DRAW, "wrong_phase"),
        (TAKE, "wrong_phase"),
        (discard("KS"), "card_not_held"),
        (meld(""), "invalid_meld"),
        (meld("2C " * 10_000), "card_not_held"),
        (lay_off("8H", -1), "no_such_meld"),
        (lay_off("8H", 1), "no_such_meld"),
        (swap("8H", 10**5000), "no_such_meld"),
        (lay_off("8H", 0, "middle"), "does_not_fit"),
    ],
    ids=lambda value: value if isinstance(value, str) else value.type,
)
def test_a_senseless_move_is_refused_briefly(move, code):
    refused, why = refusal(seated("8H 2C 3D", "5H 6H 7H"), move)

    assert refused == code
    assert len(why) < 120


def test_the_view_shows_the_table_the_debt_and_only_to_its_holder_the_newest_card():
    hand = seated("2C 3D", "4H JK 6H", phase="draw", pile="7H").play(TAKE)
    mine, theirs = RUMMY.view(hand, 0), RUMMY.view(hand, 1)

    assert (mine["newest"], theirs["newest"]) == ("7H", None)
    assert RUMMY.view(hand.play(lay_off("7H", 0)), 0)["newest"] is None
    assert (theirs["owed"], theirs["pile"]) == (["7H"], {"top": None, "count": 0})
    assert [seat["opened"] for seat in theirs["seats"]] == [True, False]
    assert theirs["table"] == [
        {
            "id": 0,
            "owner": 0,
            "kind": "run",
            "cards": ["4H", "JK", "6H"],
            "points": 15,
            "jokers": [{"index": 1, "stands_for": ["5H"]}],
        }
    ]
