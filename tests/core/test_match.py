import json

import pytest

from rummy_core import referee, seating
from rummy_core.events import chain_hash, read_time, write_time
from rummy_core.match import NO_HASH
from rummy_core.moves import DRAW, Move
from rummy_core.refusals import Refusal
from rummy_core.replay import rebuild
from rummy_core.scribe import Scribe
from tests.support.matches import dealt, room
from tests.support.vectors import FOLDER


def throw_what_is_drawn(scribe, by="player"):
    seat = scribe.match.turn.seat
    scribe.play(seat, DRAW, by)
    drawn = scribe.match.game.view(scribe.match.hand, seat)["newest"]
    scribe.play(seat, Move("discard", drawn), by)


def let_the_clock_play(scribe):
    scribe.now = scribe.match.deadline
    throw_what_is_drawn(scribe, "clock")


def last_events(scribe, count):
    return [(event["type"], event["data"]) for event in scribe.events[-count:]]


@pytest.mark.parametrize("path", sorted(FOLDER.glob("logs/*.json")), ids=lambda path: path.stem)
def test_a_worked_log_replays_to_its_recorded_end(path):
    events = json.loads(path.read_text())["events"]
    secrets = {e["data"]["hand"]: e["data"]["secret"] for e in events if e["type"] == "hand_ended"}
    match = rebuild(events, secrets.get)

    ended = {"winner": match.winner, "scores": list(match.scores), "reason": "won"}
    assert (
        ended | {"totals": list(match.totals)} == {"totals": ended["scores"]} | events[-1]["data"]
    )
    previous = NO_HASH
    for event in events:
        assert write_time(read_time(event["at"])) == event["at"]
        previous = chain_hash(previous, event["seq"], event["at"], event["type"], event["data"])
        assert previous == event["hash"]


def test_a_dead_hand_is_dealt_again_one_seat_on_until_the_200th():
    scribe = dealt()
    while scribe.match.turn:
        throw_what_is_drawn(scribe)

    firsts = [e["data"]["first_seat"] for e in scribe.events if e["type"] == "hand_dealt"]
    assert firsts == [(firsts[0] + n) % 2 for n in range(200)]
    assert scribe.events[-1]["data"] == {"winner": None, "scores": [0, 0], "reason": "hand_limit"}


def test_at_the_hand_limit_the_highest_total_wins():
    scribe = dealt(target=100)
    leading = scribe.match.with_seat(1, scribe.match.seats[1]._replace(score=7))
    scribe.match = leading._replace(deals=(1,) * 200)
    while scribe.match.turn:
        throw_what_is_drawn(scribe)

    assert (scribe.match.winner, scribe.match.reason) == (1, "hand_limit")


def test_entropy_changes_the_deal_until_its_seat_is_left():
    plain, mixed, left = room(), room(), room()
    for scribe in (mixed, left):
        scribe.write(seating.add_entropy(scribe.match, 1, "lucky"))
    left.write(seating.leave(left.match, 1))
    left.write(seating.seat_bot(left.match, 1, "easy"))
    for scribe in (plain, mixed, left):
        scribe.start()

    assert mixed.match.hand != plain.match.hand == left.match.hand


def test_time_in_the_log_never_falls():
    match = dealt().match._replace(at=5000)
    scribe = Scribe(match, None, now=4000)
    scribe.play(match.turn.seat, DRAW, "player")

    assert scribe.events[0]["at"] == "1970-01-01T00:00:05.000Z"


def test_the_deadline_runs_from_the_start_of_the_turn():
    scribe = dealt(turn_seconds=30)
    scribe.now, seat = 10_000, scribe.match.turn.seat
    scribe.play(seat, DRAW, "player")
    assert scribe.match.deadline == 30_000

    with pytest.raises(Refusal, match="20000 ms early"):
        scribe.play(seat, scribe.match.hand.legal_moves()[0], "clock")
    scribe.play(seat, scribe.match.hand.legal_moves()[0], "player")
    assert scribe.match.deadline == 40_000


def test_only_three_missed_turns_in_a_row_resign_a_seat():
    scribe = dealt(turn_seconds=30)
    away = scribe.match.turn.seat
    for missed in (True, True, False, True, True):
        (let_the_clock_play if missed else throw_what_is_drawn)(scribe)
        throw_what_is_drawn(scribe)
    assert scribe.match.status == "playing"

    let_the_clock_play(scribe)
    resigned, ended, over = last_events(scribe, 3)
    assert resigned == ("seat_resigned", {"seat": away, "by": "clock", "bot": None})
    assert (ended[1]["outcome"], ended[1]["secret"]) == ("abandoned", scribe.secrets(1))
    assert over[1] == {"winner": 1 - away, "scores": [0, 0], "reason": "resigned"}


def test_a_bot_takes_a_seat_over_until_no_person_is_left():
    scribe = dealt("rummy", 3)
    for seat in (2, 0, 1):
        scribe.write(referee.resign(scribe.match, seat, "player"))

    assert [seat.bot for seat in scribe.match.seats] == ["medium", None, "medium"]
    assert (scribe.match.winner, scribe.match.reason) == (None, "deserted")
    assert rebuild(scribe.events, scribe.secrets) == scribe.match
