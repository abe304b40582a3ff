"""The review in the core: fair to what a seat could see, and true in what it says."""

from random import Random

import pytest

from harness.played_hands import Blunderer, play
from harness.review_facts import erratic
from rummy_core.games import GAMES
from rummy_core.gin.rules import PRESETS
from rummy_core.moves import DRAW, PUT_BACK, TAKE
from rummy_core.race import Race
from rummy_core.review import review_hand
from rummy_core.review.hand import choices
from training.calibration import samples_of


def hands_of(game, *bots, name="review", **options):
    return list(play(game, [GAMES[game].bots.get(bot, bot) for bot in bots], options, name))


def reviewed(hand):
    return review_hand(hand.steps, hand.scores)


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("gin", 2, {"target": 40}),
        ("gin", 2, PRESETS["classic"]),
        ("rummy", 2, {"target": 60}),
        ("rummy", 5, {"opening": 51}),
    ],
)
def test_hard_is_never_faulted_and_luck_and_play_add_up_to_the_result(game, seats, options):
    for hand in hands_of(game, "hard", *[erratic(game)] * (seats - 1), **options):
        review = reviewed(hand)

        assert {(d.verdict, d.cost) for d in review.decisions if d.seat == 0} <= {("best", 0)}
        assert all(0 <= d.cost <= d.chance < 1 for d in review.decisions)
        assert sum(seat.start for seat in review.seats) == pytest.approx(1, abs=0.001)
        for seat in review.seats:
            chance = seat.start
            for decision in (d for d in review.decisions if d.seat == seat.seat):
                assert chance + decision.luck == pytest.approx(decision.chance)
                chance = decision.chance - decision.cost
            assert seat.start + seat.luck - seat.cost == pytest.approx(seat.end)
    assert [seat.end for seat in review.seats] == [n == hand.match.winner for n in range(seats)]


@pytest.mark.parametrize("game", GAMES)
def test_cards_that_a_seat_could_not_see_change_nothing_in_its_review(game):
    hand = hands_of(game, "easy", "medium")[0]
    *steps, last = hand.steps

    def blinded(match):
        cards = match.hand
        rival = (1 << 10) - 1 if game == "gin" else cards.stock[: len(cards.held[1])]
        mine = cards.turn and cards.turn.seat == 0
        other = cards._replace(held=(cards.held[0], rival), stock=cards.stock[::-1])
        return match._replace(hand=other) if mine else match

    otherwise = review_hand([*[(event, blinded(m)) for event, m in steps], last], hand.scores)

    assert otherwise.decisions == reviewed(hand).decisions


@pytest.mark.parametrize("game", GAMES)
def test_a_planted_blunder_is_the_biggest_mistake(game):
    blunderer = Blunderer(game, GAMES[game].bots["hard"], 1)
    hand = hands_of(game, blunderer, "medium")[0]
    review = reviewed(hand)
    planted = review.decisions[blunderer.planted]

    assert review.seats[0].biggest_mistake == planted.seq
    assert planted.verdict in ("mistake", "blunder")
    assert planted.reason.params["why"]["code"].startswith(f"review.{game}.")


def test_a_close_call_is_no_mistake():
    review = reviewed(hands_of("rummy", "medium", "medium")[0])
    close = [d for d in review.decisions if d.played != d.best and d.cost < 0.03]

    assert close
    assert {decision.verdict for decision in close} == {"close"}
    assert {seat.biggest_mistake for seat in review.seats}.isdisjoint(d.seq for d in close)


def test_a_take_that_was_put_back_is_no_decision():
    def curious(sight, rng):
        if len(sight.history) < 2:
            return (TAKE, PUT_BACK)[len(sight.history)]
        return DRAW if len(sight.history) == 2 else GAMES["rummy"].bots["medium"](sight, rng)

    hand = hands_of("rummy", curious, curious)[0]
    first = reviewed(hand).decisions[0]

    assert (first.seq, first.played) == (hand.steps[3][0]["seq"], DRAW)


def test_a_hand_in_play_is_not_reviewed():
    hand = hands_of("gin", "medium", "medium")[0]

    with pytest.raises(ValueError, match="has ended"):
        review_hand(hand.steps[:4], hand.scores)


def test_the_race_agrees_with_matches_of_random_hands():
    rng, wins = Random(1), 0
    for _ in range(4000):
        needs = [60, 200, 150]
        while min(needs) > 0:
            needs[rng.randrange(3)] -= rng.expovariate(1 / 128)
        wins += needs[0] <= 0

    assert Race([60, 200, 150], 128).chance == pytest.approx(wins / 4000, abs=0.03)


@pytest.mark.parametrize("game", GAMES)
def test_a_sample_for_fitting_counts_seats_from_the_one_to_move(game):
    hand = hands_of(game, "medium", "easy")[-1]
    seats = [sight.view["you"] for seq, sight, _ in choices(*hand[:2]) if seq % 5 == 0]

    outcomes = [(sample.winner, sample.won_match) for sample in samples_of(game, hand)]

    assert set(seats) == {0, 1}
    assert outcomes == [(0, True) if seat == hand.match.winner else (1, False) for seat in seats]
