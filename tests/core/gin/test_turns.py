import pytest

from rummy_core.cards import PACK, cards
from rummy_core.game import Turn
from rummy_core.gin.hand import GinHand
from rummy_core.gin.masks import mask_of
from rummy_core.gin.view import view
from rummy_core.moves import DRAW, PUT_BACK, TAKE, Move
from rummy_core.refusals import Refusal

MINE = "4H 5H 6H  4C 5C 6C  TS JS QS  7D"
THEIRS = "AC 3C 8C TC  2D 9D JD  AH 9H KH"


def to_draw(top="KD", next_card="KC", stock=20):
    used = cards(f"{MINE} {THEIRS} {top} {next_card}")
    rest = [card for card in PACK if card not in used][: stock - 1]
    held = (mask_of(cards(MINE)), mask_of(cards(THEIRS)))
    return GinHand(held, (next_card, *rest), (top,), Turn(0, "draw"))


@pytest.mark.parametrize(
    ("before", "move", "code", "words"),
    [
        ([], Move("discard", "7D"), "wrong_phase", "Draw or take a card before you discard."),
        ([DRAW], TAKE, "wrong_phase", "You have your card for this turn; now discard or knock."),
        ([DRAW], Move("discard", "KH"), "card_not_held", "You do not hold KH."),
        ([DRAW], Move("discard", "JK"), "card_not_held", "You do not hold JK."),
        ([TAKE], Move("discard", "KD"), "card_just_taken", "You just took KD"),
        ([TAKE], Move("knock", "KD"), "card_just_taken", "You just took KD"),
        ([DRAW], Move("knock", "4C"), "deadwood_too_high", "Discarding 4C leaves deadwood of 28"),
        ([TAKE], PUT_BACK, "unknown_move", "Gin has no put_back"),
        ([DRAW, Move("knock", "KC")], DRAW, "hand_over", "This hand has ended."),
    ],
)
def test_an_illegal_move_names_its_rule(before, move, code, words):
    hand = to_draw()
    for earlier in before:
        hand = hand.play(earlier)
    with pytest.raises(Refusal, match=words) as refused:
        hand.play(move)
    assert refused.value.code == code


def test_a_knock_is_offered_at_ten_and_never_forced():
    hand = to_draw().play(DRAW)

    assert [move.card for move in hand.legal_moves() if move.type == "knock"] == ["KC", "7D"]
    assert hand.play(Move("discard", "KC")).turn == Turn(1, "draw")


def test_eleven_melded_cards_earn_nothing_extra():
    held = mask_of(cards("4H 5H 6H 7H  4C 5C 6C  TS JS QS KS"))
    hand = to_draw()._replace(held=(held, mask_of(cards(THEIRS))), turn=Turn(0, "play"))

    result = hand.play(Move("knock", "KS")).result
    assert (result.outcome, result.points) == ("gin", 63 + 25)


def test_the_meter_counts_the_best_discard_that_is_legal():
    drawn, taken = view(to_draw().play(DRAW), 0), view(to_draw().play(TAKE), 0)

    assert (drawn["arrangement"]["points"], drawn["newest"]) == (7, "KC")
    assert (taken["arrangement"]["points"], taken["arrangement"]["loose"]) == (10, ["7D", "KD"])
    assert "KD" not in taken["deadwood_after"]


def test_whoever_draws_the_third_last_card_may_knock_but_a_discard_kills_the_hand():
    hand = to_draw(stock=3).play(DRAW)

    assert hand.play(Move("knock", "KC")).result.outcome == "knock"
    assert hand.play(Move("discard", "KC")).result.outcome == "dead"
    assert to_draw(stock=4).play(DRAW).play(Move("discard", "KC")).result is None


def test_two_who_only_take_are_stopped_by_the_hundredth_discard():
    hand, discards = to_draw(), 0
    while hand.turn:
        hand = hand.play(TAKE)
        hand, discards = hand.play(hand.legal_moves()[0]), discards + 1

    assert (discards, hand.result.outcome, hand.result.winner) == (100, "dead", None)
