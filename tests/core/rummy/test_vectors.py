"""The worked cases, which a separate brute-force program computed from the rules."""

import pytest

from rummy_core.moves import read_move
from rummy_core.refusals import Refusal
from rummy_core.rummy.analysis import analyse_hand, analyse_meld
from rummy_core.rummy.melds import read_meld
from rummy_core.rummy.position import Position
from tests.support.vectors import cases


def position_of(case):
    table = tuple(read_meld(tuple(meld)) for meld in case["table"])
    return Position(tuple(case["cards"]), table, tuple(case["owed"]), opening=0)


def test_melds_are_read_as_the_vectors_read_them():
    for case in cases("rummy-melds"):
        answer = analyse_meld(case["cards"])

        for name in ("valid", "kind", "points", "rising"):
            assert answer[name] == case.get(name), case


def test_hands_reach_the_points_and_the_least_left_of_the_vectors():
    for case in cases("rummy-hands"):
        answer = analyse_hand(case["cards"], case["opening"])

        for name in ("points", "can_open", "least_left"):
            assert answer[name] == case[name], case


def test_each_allowed_play_is_accepted_and_already_canonical():
    for case in cases("rummy-turns"):
        for move in case["allowed"]:
            _, played = position_of(case).play(read_move(move))

            assert played.to_json() == move


def test_each_dead_end_is_refused():
    for case in cases("rummy-turns"):
        for move in case["dead_ends"]:
            with pytest.raises(Refusal) as refused:
                position_of(case).play(read_move(move))

            assert refused.value.code == "dead_end", (case, move)


def test_the_plays_on_offer_are_every_lay_off_and_swap_and_a_meld_if_there_is_one():
    for case in cases("rummy-turns"):
        offered = set(position_of(case).plays())
        allowed = set(map(read_move, case["allowed"]))

        assert offered <= allowed, case
        assert {move.type for move in allowed - offered} <= {"meld"}, case
        assert {move.type for move in offered} == {move.type for move in allowed}, case
