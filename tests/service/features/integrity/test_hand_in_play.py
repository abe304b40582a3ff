"""A hand in play is held to all that is public, and its hidden cards wait for its secret."""

import pytest

from rummy_core.moves import DRAW, TAKE
from rummy_core.verify import verify_log
from tests.support.forgery import forged, rechained
from tests.support.sample_logs import HOUSES, Sitting, full_log, seq_of, vector


def why_not(events):
    seq, why = verify_log(events).first_bad
    assert seq == len(events)
    return why


def test_a_match_in_play_is_sound_so_far():
    report = verify_log(vector("gin-to-100")[:45])

    assert report.summary.startswith("Sound so far. Hand 2 is in play and is not yet checkable.")
    assert (report.ok, report.open_hand) == (True, 2)
    assert [check.name for check in report.checks if check.status != "passed"] == ["open_hand"]


def test_a_room_is_sound_so_far():
    assert verify_log(Sitting().events).summary.startswith(
        "Sound so far. The match has not started."
    )


@pytest.mark.parametrize(("game", "seats"), [("gin", 2), ("rummy", 2), ("rummy", 3), ("rummy", 6)])
def test_honest_play_is_never_doubted_wherever_the_log_stops(game, seats):
    for number in range(3):
        table = Sitting(game, [f"p{seat}" for seat in range(seats)], f"{game} {number}").start()
        while table.match.turn and table.match.seq < 200:
            # The moment after a swap is the hardest: only hidden cards can pay for the joker.
            last = table.match.hand.last_move
            if table.match.seq % 19 == 0 or (last and last.move.type == "swap_joker"):
                report = verify_log(table.events)
                assert (report.ok, report.open_hand) == (True, table.match.hand_number)
            table.play()


@pytest.mark.parametrize("house", HOUSES)
def test_under_house_rules_a_log_may_stop_after_any_move_but_the_last(house):
    events = full_log(house)

    for length in range(4, len(events) - 2):
        report = verify_log(events[:length])
        assert (report.ok, report.open_hand) == (True, 1)
    assert "lacks the hand_ended" in verify_log(events[:-2]).summary


def test_a_draw_is_caught_while_the_upcard_is_on_offer():
    events = Sitting(upcard_offer=True).start().play(TAKE).events

    assert "on offer" in why_not(forged(events, 5, "data.move.type", "draw"))


def test_a_move_out_of_turn_is_caught():
    events = Sitting().start().play(DRAW).events

    assert "turn" in why_not(forged(events, 5, "data.seat", 1 - events[4]["data"]["seat"]))


def test_a_card_that_lies_in_the_pile_cannot_be_discarded():
    events = Sitting().start().turn(idly=True).events
    upcard = events[3]["data"]["upcard"]

    assert f"do not hold {upcard}" in why_not(forged(events, 6, "data.move.card", upcard))


def test_a_card_that_the_rival_was_seen_to_take_cannot_be_discarded():
    events = Sitting().start().play(TAKE).turn().turn(idly=True).events
    taken = events[3]["data"]["upcard"]

    assert f"do not hold {taken}" in why_not(forged(events, 8, "data.move.card", taken))


def test_the_card_just_taken_cannot_be_discarded():
    events = Sitting().start().play(TAKE).turn().events

    assert "just took" in why_not(forged(events, 6, "data.move.card", events[3]["data"]["upcard"]))


def test_an_opening_must_be_made_of_melds():
    events = full_log("rummy")
    seq = seq_of(events, "move_made", type="open")

    assert "refuses" in why_not(forged(events[:seq], seq, "data.move.melds", [["KS", "2H", "9D"]]))


def test_a_reshuffle_cannot_be_left_out():
    events = full_log("rummy")
    seq = seq_of(events, "stock_reshuffled")
    without = rechained([*events[: seq - 1], events[seq]], renumber=True)

    assert verify_log(events[: seq + 1]).ok
    assert why_not(without) == "Next must come stock_reshuffled, not move_made."


def test_a_false_upcard_comes_out_with_the_secret():
    table = Sitting().start()
    upcard = table.match.hand.stock[-1]

    assert verify_log(forged(table.events, 4, "data.upcard", upcard)).ok
    assert verify_log(forged(table.finish().events, 4, "data.upcard", upcard)).first_bad.seq == 4
