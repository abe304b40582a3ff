import random

import pytest

from harness.client import path_of, play_out, seat_people
from rummy_core.verify import verify_log


def test_a_guest_plays_gin_to_100_against_a_bot(live):
    me = live.guest("Ada")
    match = play_out(me.create("gin", bots=["hard"], options={"target": 100}), [me])

    assert match["reason"] == "won"
    assert match["seats"][match["winner"]]["score"] >= 100
    hands = me.get(f"{path_of(match)}/hands")["items"]
    for seat in match["seats"]:
        won = [
            hand["result"]["points"] for hand in hands if hand["result"]["winner"] == seat["seat"]
        ]
        assert sum(won) == seat["score"]
    assert verify_log(me.log(match)).ok


def test_six_people_play_rummy_to_200(live):
    match, people = seat_people(live, "rummy", 6, options={"target": 200})
    match = play_out(match, people)

    assert match["reason"] == "won"
    assert match["seats"][match["winner"]]["score"] >= 200
    assert people[3].get(f"{path_of(match)}/audit")["ok"]


@pytest.mark.parametrize(("game", "seats"), [("gin", 2), ("rummy", 6)])
def test_a_client_that_knows_no_rule_finishes_a_hand(api, game, seats):
    match, people = seat_people(api, game, seats)
    rng, hand = random.Random(1), people[0].hand(match)
    while hand["turn"]:
        mover = people[hand["turn"]["seat"]]
        if hand["you"] != hand["turn"]["seat"]:
            hand = mover.hand(match, 1)
        move = rng.choice(hand["legal_moves"])
        answer = mover.move(match, move)
        assert answer["events"][0]["data"]["move"] == move
        hand = answer["hand"]

    assert sum(line["points"] for line in hand["result"]["lines"]) == hand["result"]["points"]
