"""The solver and the dead-end check, held equal to a brute force."""

import sys
from collections import Counter
from random import Random

import pytest

from harness.rummy_crowds import crowded_hand, crowded_position
from rummy_core.cards import cards
from rummy_core.moves import Move
from rummy_core.refusals import Refusal
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.pack import DOUBLE_PACK, in_order, value_of
from rummy_core.rummy.position import Position
from rummy_core.rummy.solver import least_left, most_points, openings
from tests.support import rummy_brute_force as brute


def hands(seed):
    rng = Random(seed)
    yield from (crowded_hand(rng, rng.randint(3, 10)) for _ in range(120))
    yield from (crowded_hand(rng, 14) for _ in range(2))
    yield from (in_order(rng.sample(DOUBLE_PACK, 14)) for _ in range(60))


def check_sound(arranged, held):
    melds = [read_meld(meld) for meld in arranged.melds]
    assert tuple(meld.cards for meld in melds) == arranged.melds
    assert sum(meld.points for meld in melds) == arranged.points
    assert in_order(sum(arranged.melds, arranged.loose)) == held


def plain(table):
    return [(meld.cards, meld.suit or None, meld.low) for meld in table]


def test_the_most_points_and_the_least_left_equal_a_brute_force():
    for held in hands(1):
        choices = brute.leftovers(held)
        richest, lightest = most_points(held), least_left(held)

        assert richest.points == max(choices.values()), held
        assert value_of(lightest.loose) == min(map(brute.value, choices)), held
        check_sound(richest, held)
        check_sound(lightest, held)


def test_an_opening_with_the_taken_card_is_offered_exactly_when_there_is_one():
    rng, seen = Random(2), Counter()
    for held in hands(2):
        needed, taken = rng.choice((30, 40, 51)), rng.choice((None, *held))
        position = Position(held, (), (taken,) if taken else (), needed)

        offered = position.plays()

        assert bool(offered) == brute.can_open(held, needed, taken), position
        for move in offered:
            assert position.play(move)[1] == move
        waived = any(found.points < needed for found in openings(held, needed, taken))
        seen["waived" if waived else bool(offered)] += 1
    assert min(seen["waived"], seen[True], seen[False]) >= 5


def test_what_is_owed_can_be_paid_exactly_when_some_sequence_of_plays_pays_it():
    rng, seen = Random(3), Counter()
    for _ in range(1200):
        held, table, owed, _ = position = crowded_position(rng, rng.randint(1, 7), most_melds=3)

        assert position.can_pay() == brute.can_pay(held, plain(table), owed), position
        seen[position.can_pay()] += 1
    assert min(seen[True], seen[False]) > 200


def test_a_meld_is_offered_whenever_any_is_legal():
    rng, some_refused = Random(4), 0
    for _ in range(500):
        position = crowded_position(rng, rng.randint(4, 9), most_melds=4)
        possible = {Move("meld", cards=meld[0]) for meld in brute.melds_in(position.held)}
        legal = [move for move in possible if is_legal(position, move)]

        offered = position.plays()

        assert any(move.type == "meld" for move in offered) == bool(legal), position
        assert all(position.play(move)[1] == move for move in offered)
        assert bool(offered) == position.can_pay()
        some_refused += 0 < len(legal) < len(possible)
    assert some_refused > 20


def is_legal(position, move):
    try:
        position.play(move)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize(
    ("held", "points"),
    [
        ("5H 6H 7H 7C 7D", 21),  # one 7H cannot serve two melds
        ("5H 6H 7H 7H 7C 7D", 18 + 21),
        ("5H 5H 6H 6H 7H 7H", 18 + 18),
        ("9C 9C 9D", 0),
        ("9C JK JK JK", 0),
        ("AH 2H 3H QH KH", 31),  # one ace: high
        ("AH AH 2H 3H QH KH", 31 + 6),
        ("2S JK JK JK JK 7S", 27),
        ("QD KD JK JK JK JK", 9 + 10 + 10 + 10 + 10 + 11),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", 95),
        ("AS AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS", 96),
    ],
)
def test_the_most_points(held, points):
    held = in_order(cards(held))

    assert most_points(held).points == points
    check_sound(most_points(held), held)


def test_a_long_run_is_arranged_whole():
    run = cards("3H 4H 5H 6H 7H 8H 9H TH")

    assert most_points(run).melds == (run,)


def test_every_cache_is_bounded():
    modules = [sys.modules[name] for name in sys.modules if name.startswith("rummy_core.rummy")]
    caches = [f for module in modules for f in vars(module).values() if hasattr(f, "cache_info")]

    assert read_meld in caches
    assert all(cache.cache_info().maxsize for cache in caches)
