"""A reason says what was played, what was better, and a true difference between them."""

from itertools import islice

import pytest

from harness.messages import english
from harness.review_facts import judged_reasons, varied_hands
from rummy_core import referee
from rummy_core.cards import cards
from rummy_core.games import GAMES
from rummy_core.messages import data_of
from rummy_core.moves import DRAW, Move
from rummy_core.replay import replay
from rummy_core.review import review_hand
from rummy_core.review.reasons import reason_for
from rummy_core.sight import Onlooker
from tests.core.chosen import chosen, started
from tests.support.rummy_sights import sight_of
from tests.support.rummy_tables import discard, open_with, seated
from tests.support.sample_logs import Sitting


def reason(game, sight, played):
    appraisal = GAMES[game].critic.appraise(sight, played)
    return reason_for(sight, played, appraisal, is_worse=True)


@pytest.mark.parametrize("game", GAMES)
def test_every_claim_holds_of_the_position(game):
    kinds = set()
    for hand in islice(varied_hands(game, 0), 12):
        for decision, code, holds in judged_reasons(hand, review_hand(hand.steps, hand.scores)):
            assert holds, decision.reason
            assert english(**data_of(decision.reason)) == decision.reason
            kinds.add(code)

    assert len(kinds) > 10


@pytest.mark.parametrize("game", GAMES)
def test_a_reason_for_another_move_is_found_false(game):
    hand = next(varied_hands(game, 0))
    review = review_hand(hand.steps, hand.scores)
    swapped = [made._replace(played=made.best, best=made.played) for made in review.decisions]

    judged = judged_reasons(hand, review._replace(decisions=swapped))

    assert {holds for _, code, holds in judged if code == "review.better"} == {False}


@pytest.mark.parametrize(
    ("held", "table", "played", "why"),
    [
        ("8H 2C", "5H 6H 7H", "8H", "you could have gone out"),
        ("JK 2C 9S KD", "5H 6H 7H", "JK", "You gave up a joker"),
        ("QS 2C 9S KD", "QC QD JK", "QS", "QS, which you could have swapped for a joker"),
        ("8H 2C 9S KD", "5H 6H 7H", "8H", "8H, which you could have laid off"),
        ("9C 9D 2H KS", "5C 5D 5H 5S", "9C", "8 would have made a meld with 9C, against 0"),
    ],
)
def test_a_bad_rummy_discard_is_told_by_its_fault(held, table, played, why):
    sight = sight_of(seated(held, table))
    appraisal = GAMES["rummy"].critic.appraise(sight, discard(played))

    assert why in appraisal.difference
    assert appraisal.played_worth < appraisal.best_worth


def test_opening_on_the_brink_of_hand_rummy_is_faulted():
    rival = "2C 4C 6C 8C TC 2D 4D 6D 8D TD 2S 4S 6S"
    hand = seated("TC JC QC 5S 6S 7S 2H 3H 4H 9D 9H 2D KS 6D", opened=False, rivals=(rival,))

    said = reason("rummy", sight_of(hand), open_with("TC JC QC", "5S 6S 7S"))

    assert said.startswith("You opened with TC JC QC and 5S 6S 7S. Better: discard the ")
    assert "Hand Rummy" in said


def test_two_ways_to_pay_a_joker_are_told_apart_by_what_else_they_put_down():
    hand = seated("7D QS KS 2C 9H 4D", "5D 6D JK 8D").play(Move("swap_joker", "7D", 0))

    assert reason("rummy", sight_of(hand), Move("lay_off", "JK", 0, "high")) == (
        "You laid off the joker at the high end of 5D 6D 7D 8D. Better: meld QS KS JK. "
        "You used the joker, which the better move needs to put down QS and KS."
    )


def test_a_lay_off_of_a_joker_is_told_from_another_by_its_meld_and_end():
    sight = sight_of(seated("7D 2C 9H KS", "5D 6D JK 8D").play(Move("swap_joker", "7D", 0)))
    said = [reason("rummy", sight, Move("lay_off", "JK", 0, end)) for end in ("low", "high")]
    [worse] = [each for each in said if each.code == "review.better"]

    assert worse.count("low end") == worse.count("high end") == 1


def test_the_same_set_in_another_order_is_the_same_move():
    played = Move("meld", cards=("9S", "9C", "9H"))

    assert (
        GAMES["rummy"].critic.appraise(sight_of(seated("9C 9H 9S 2D", "5H 6H 7H")), played).best
        == played
    )


def test_a_seat_that_has_not_opened_is_not_told_that_it_could_have_laid_off():
    hand = seated("5H 2C 9S KD 4D QC", "6H 7H 8H", opened=False)

    assert "You had not opened yet, but 5H" in reason("rummy", sight_of(hand), discard("5H"))


def test_another_way_to_go_out_costs_nothing():
    sight = sight_of(seated("2C 4S 6S 9S JK", "3C 4C 5C"))
    played = Move("lay_off", "2C", 0, "low")
    appraisal = GAMES["rummy"].critic.appraise(sight, played)

    assert appraisal.best != played
    assert (appraisal.played_worth, appraisal.difference) == (appraisal.best_worth, None)


def test_on_the_last_turn_a_discard_is_told_by_the_points_that_it_keeps():
    hand = seated("2C 9S KD", "5H 6H 7H")
    last = hand._replace(reshuffles=2, stock=hand.stock[:1])

    assert "you kept 19, and the better move keeps 11" in reason(
        "rummy", sight_of(last), discard("2C")
    )


def gin_after_a_draw(held, top, **options):
    hands = [held.split(), cards("AC 8C 9C KC 2D 4H 6H 9H 4S 8S")]
    deal = {"hands": hands, "upcard": "QH", "stock": [top]}
    scribe = started(chosen("gin", 2, deal, **options))
    scribe.play(0, DRAW, "bot")
    return scribe


def gin_reason(scribe, played):
    return reason("gin", Onlooker(scribe.events).sight(scribe.match, 0), played)


def test_a_knock_that_was_passed_over_is_named_with_its_card_and_is_no_rule():
    scribe = gin_after_a_draw("3C 3D 3H 3S 7C 7D 7H 7S AH AS", "KS")

    assert gin_reason(scribe, discard("KS")) == (
        "You discarded the KS. Better: knock, discarding the KS. Knocking would have ended the "
        "hand, with your deadwood (the points in no meld) down to 2. You may always play on, but "
        "the computer estimates that it promised less."
    )


def test_a_last_discard_that_could_have_been_a_knock_is_said_to_score_nothing():
    scribe = gin_after_a_draw("3C 3D 3H 3S 7C 7D 7H 7S AH AS", "AD")
    while len((hand := scribe.match.hand).stock) > 2:
        scribe.play(hand.turn.seat, discard(hand.newest), "bot")
        scribe.play(1 - hand.turn.seat, DRAW, "bot")

    assert "ended the hand with no score" in gin_reason(scribe, discard(hand.newest))


def test_gin_in_place_of_big_gin_is_told_by_the_bonuses():
    scribe = gin_after_a_draw("3C 3D 3H 3S 7C 7D 7H 7S AH AS", "AD", big_gin_bonus=50)

    assert gin_reason(scribe, Move("knock", "3C")) == (
        "You knocked, discarding the 3C. Better: go big gin. "
        "Big gin has a bonus of 50, and gin has one of 25."
    )


def reviewed(table):
    steps = [
        step for step in replay(table.events, table.scribe.secrets) if step[1].hand_number == 1
    ]
    return review_hand(steps, [0] * len(table.match.seats))


@pytest.mark.parametrize("game", GAMES)
def test_resigning_gives_up_all_the_chance_that_was_left_and_is_not_bad_luck(game):
    review = reviewed(Sitting(game, target=100).start().turns(4).do(referee.resign, 0, "player"))
    own = [decision for decision in review.decisions if decision.seat == 0]

    assert [seat.end for seat in review.seats] == [0, 1]
    assert review.seats[0].luck == pytest.approx(sum(decision.luck for decision in own))


def test_a_seat_that_resigned_has_no_chance_and_is_not_blamed_for_its_stand_in():
    table = Sitting("rummy", ("ann", "bob", "cat"), target=1000).start().turns(3)
    resigned = table.do(referee.resign, 1, "player").match.seq
    while table.match.hand_number == 1:
        table.play()
    review = reviewed(table)

    assert [seat.end > 0 for seat in review.seats] == [True, False, True]
    assert {made.seat for made in review.decisions if made.seq > resigned} == {0, 2}


def test_nobody_wins_a_cancelled_match():
    review = reviewed(Sitting().start().turns(2).do(referee.cancel))

    assert [seat.end for seat in review.seats] == [0, 0]
