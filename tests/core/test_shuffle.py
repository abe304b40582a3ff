from hashlib import shake_256
from itertools import islice

import pytest

from rummy_core import shuffle
from rummy_core.games import GAMES
from tests.support.vectors import cases


@pytest.mark.parametrize("case", cases("shuffles"), ids=lambda case: case["match_id"])
def test_a_worked_deal(case):
    game, seats = GAMES[case["game"]], len(case["entropy"])
    key = shuffle.hand_key(case["match_id"], case["hand"], case["secret"], case["entropy"])
    deal = shuffle.deal(game.pack, key, seats, game.cards_each, shuffle.first_seat(key, seats))

    assert key.hex() == case["key"]
    assert deal.first_seat == case["first_seat"]
    assert list(map(list, deal.held)) == case["hands"]
    assert (deal.upcard, list(deal.stock)) == (case["upcard"], case["stock"])


def test_each_secret_hashes_to_the_one_before():
    seed = bytes(range(32))
    chain = [shuffle.secret_of(seed, hand) for hand in range(201)]

    assert chain[200] == seed.hex()
    assert [shuffle.previous_secret(secret) for secret in chain[1:]] == chain[:-1]


def test_a_stream_runs_on_past_its_first_block():
    words = islice(shuffle.stream(b"key", "deal"), 1000)
    assert b"".join(word.to_bytes(4) for word in words) == shake_256(b"keydeal").digest(4000)


def test_a_word_from_the_uneven_tail_is_skipped():
    tail = 2**32 - 2**32 % 52
    assert shuffle.below(iter([tail, 2**32 - 1, 53]), 52) == 1
    assert shuffle.below(iter([tail - 1]), 52) == 51
