"""How a hand of Rummy ends, and that it always does."""

import json
from collections import Counter
from random import Random

import pytest

from rummy_core.cards import cards
from rummy_core.moves import DRAW
from rummy_core.rummy import RUMMY
from rummy_core.shuffle import deal
from tests.support.rummy_tables import after, discard, lay_off, open_with, refusal, seated

RIVALS = ("AS JK 2C", "KD 9H")


def outcome(hand):
    result = hand.result
    assert sum(line.points for line in result.lines) == result.points
    return result.outcome, result.winner, result.points


@pytest.mark.parametrize("last", [discard("8H"), lay_off("8H", 0)])
def test_going_out_scores_all_that_the_rivals_hold(last):
    hand = seated("8H", "5H 6H 7H", rivals=RIVALS).play(last)

    assert outcome(hand) == ("out", 0, (11 + 20 + 2) + (10 + 9))
    assert hand.legal_moves() == []
    assert refusal(hand, DRAW)[0] == "hand_over"


def test_going_out_in_the_turn_of_opening_is_hand_rummy_and_doubles():
    hand = seated("KC KD KH KS 8H 2D", "5H 6H 7H", opened=False, rivals=RIVALS)

    hand = after(hand, open_with("KC KD KH KS"), lay_off("8H", 0), discard("2D"))

    assert outcome(hand) == ("hand_rummy", 0, 2 * 52)
    mine, theirs, _ = hand.result.seats
    assert (mine.melds, mine.laid_off, mine.left) == ((cards("KC KD KH KS"),), ("8H",), ())
    assert (theirs.melds, theirs.left, theirs.points) == ((cards("5H 6H 7H 8H"),), theirs.cards, 33)


def test_going_out_a_turn_after_opening_is_not_hand_rummy():
    hand = seated("KC KD KH KS 8H 2D", "5H 6H 7H", opened=False, stock="3C 9H 4S")
    hand = after(hand, open_with("KC KD KH KS"), discard("2D"), DRAW, discard("3C"))

    assert outcome(after(hand, DRAW, lay_off("8H", 0), discard("9H"))) == ("out", 0, 11)


def test_a_discard_that_finds_no_stock_shuffles_the_pile_below_it():
    hand = seated("2C 3D", stock="", pile="4D 5S 6H 7C").play(discard("2C"))

    assert (sorted(hand.stock), hand.pile) == (["4D", "5S", "6H", "7C"], ("2C",))
    assert (hand.reshuffles, hand.last_move.reshuffled) == (1, True)


def test_a_pile_of_one_card_makes_a_stock_of_one_twice_and_then_the_hand_ends():
    hand = seated("2C 3D", phase="draw", stock="KS", pile="4D")

    hand = after(hand, DRAW, discard("KS"))
    assert (hand.stock, hand.pile) == (("4D",), ("KS",))
    hand = after(hand, DRAW, discard("4D"))
    assert (hand.stock, hand.pile, hand.reshuffles) == (("KS",), ("4D",), 2)
    hand = after(hand, DRAW, discard("KS"))

    assert outcome(hand) == ("lightest", 0, 11)
    assert hand.reshuffles == 2


def test_going_out_on_an_empty_stock_brings_no_reshuffle():
    hand = seated("2C", "5H 6H 7H", stock="").play(discard("2C"))

    assert (outcome(hand), hand.reshuffles) == (("out", 0, 11), 0)


@pytest.mark.parametrize(
    ("rivals", "expected"),
    [
        (("2C 2D", "JK"), ("lightest", 1, 5 + 20)),
        (("2C 3D", "JK"), ("dead", None, 0)),
        (("KC", "KD"), ("lightest", 0, 20)),
    ],
)
def test_the_third_empty_stock_goes_to_the_lightest_hand_unless_that_is_a_tie(rivals, expected):
    hand = seated("5S QH", stock="", reshuffles=2, rivals=rivals).play(discard("QH"))

    assert outcome(hand) == expected


@pytest.mark.parametrize("seats", RUMMY.seats)
@pytest.mark.parametrize("stubborn", [False, True])
def test_random_legal_moves_end_a_hand_and_lose_no_card(seats, stubborn):
    """A stubborn player never draws or discards while any other move is legal."""
    rng = Random(seats)
    hand = RUMMY.start(deal(RUMMY.pack, rng.randbytes(32), seats, 13, 0), {"opening": 30})
    for _ in range(3000):
        if hand.turn is None:
            break
        moves = hand.legal_moves()
        others = [move for move in moves if stubborn and move.type not in ("draw", "discard")]
        hand = hand.play(rng.choice(others or moves))

        places = (*hand.held, hand.stock, hand.pile, *(meld.cards for meld in hand.table))
        assert Counter(sum(places, ())) == Counter(RUMMY.pack)
        assert RUMMY.from_snapshot(json.loads(json.dumps(RUMMY.to_snapshot(hand)))) == hand
    assert outcome(hand)[0] in ("out", "hand_rummy", "lightest", "dead")
