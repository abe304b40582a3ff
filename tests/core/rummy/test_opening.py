"""Opening in Rummy: the threshold, its waiver, and a card taken first."""

import pytest

from rummy_core.cards import cards
from rummy_core.moves import PUT_BACK, TAKE
from tests.support.rummy_tables import (
    after,
    lay_off,
    meld,
    open_with,
    refusal,
    seated,
    swap,
)

LOW_MELDS = "AC 2C 3C  AD 2D 3D  AH 2H 3H  AS 2S 3S"


def unopened(held, *table, **fields):
    return seated(held, *table, opened=False, **fields)


@pytest.mark.parametrize(
    ("needed", "enough", "short", "made"),
    [
        (30, ["TC TD TH"], ["9S TS JS"], "This meld makes 29"),
        (40, ["TC TD TH TS"], ["TC TD TH", "2H 3H 4H"], "These melds make 39"),
        (51, ["TC TD TH", "6D 7D 8D"], ["9S TS JS", "6D 7D 8D"], "These melds make 50"),
    ],
)
def test_an_opening_must_reach_the_threshold(needed, enough, short, made):
    hand = unopened("TC TD TH TS 9S JS 2H 3H 4H 6D 7D 8D KC 5C", opening=needed)

    assert refusal(hand, open_with(*short)) == (
        "opening_too_low",
        f"{made}; opening needs {needed}.",
    )
    assert hand.play(open_with(*enough)).owners == (0,) * len(enough)


def test_the_threshold_is_waived_for_an_opening_that_leaves_one_card():
    hand = unopened(f"{LOW_MELDS} 4S 9H")
    low = ["AC 2C 3C", "AD 2D 3D", "AH 2H 3H"]

    assert refusal(hand, open_with(*low, "AS 2S 3S"))[0] == "opening_too_low"
    assert hand.play(open_with(*low, "AS 2S 3S 4S")).held[0] == ("9H",)


def test_cards_that_could_be_laid_off_afterwards_do_not_earn_the_waiver():
    hand = unopened("2C 2D 2H 3C 3D 3H 4C 4D 4H 2C 2D 2S KH KS", "KC KD JK", opening=51)

    assert {move.type for move in hand.legal_moves()} == {"discard"}


def test_an_opening_that_goes_out_is_offered_beside_a_richer_one():
    hand = unopened("AC 2C 3C AD 2D 3D AH 4H 5H 6H 8S 9S TS JS")

    left = [len(hand.play(move).held[0]) for move in hand.legal_moves() if move.type == "open"]

    assert left == [4, 1]


def test_one_card_cannot_serve_two_melds_but_its_two_copies_can():
    both = open_with("TH JH QH", "QH QC QD")

    assert refusal(unopened("TH JH QH QC QD 2S 4S 9C"), both) == (
        "card_not_held",
        "That uses QH 2 times; you hold 1.",
    )
    assert unopened("TH JH QH QH QC QD 2S 4S").play(both).held[0] == cards("2S 4S")


@pytest.mark.parametrize("move", [meld("KC KD KH"), lay_off("8H", 0), swap("6H", 0)])
def test_before_opening_the_only_play_is_open(move):
    assert refusal(unopened("KC KD KH 8H 6H", "5H JK 7H"), move)[0] == "not_opened"


def test_a_seat_opens_once_and_may_play_on_in_the_same_turn():
    hand = unopened("KC KD KH KS 8H 2C 3C 4C 9D 9S", "5H 6H 7H").play(open_with("KC KD KH KS"))

    assert refusal(hand, open_with("2C 3C 4C"))[0] == "already_opened"
    assert after(hand, lay_off("8H", 0), meld("2C 3C 4C")).owners == (1, 0, 0)


def test_a_card_taken_before_opening_must_be_in_the_opening_though_it_could_be_laid_off():
    hand = unopened("KC KD KH KS 2C 3D", "5H 6H 7H", phase="draw", pile="8H").play(TAKE)

    assert refusal(hand, open_with("KC KD KH KS"))[0] == "card_owed"
    assert hand.legal_moves() == [PUT_BACK]


def test_the_waiver_does_not_excuse_the_taken_card():
    hand = unopened(f"{LOW_MELDS} 4S", phase="draw", pile="9H").play(TAKE)
    all_but_it = open_with("AC 2C 3C", "AD 2D 3D", "AH 2H 3H", "AS 2S 3S 4S")

    assert refusal(hand, all_but_it)[0] == "card_owed"


@pytest.mark.parametrize("melds", [[], [""], [""] * 10_000, ["KC KD KH KS", ""]])
def test_an_opening_with_an_empty_meld_or_none_is_refused(melds):
    assert refusal(unopened("KC KD KH KS 2C"), open_with(*melds))[0] == "invalid_meld"
