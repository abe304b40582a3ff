"""What the verifier says of sound logs, of each broken rule, and of JSON that is no log."""

from datetime import datetime, timedelta, timezone
from functools import reduce

import pytest

from rummy_core import referee
from rummy_core.events import write_time
from rummy_core.verify import verify_log
from rummy_service.features.integrity.audit.exports import Evidence, verify_export
from rummy_service.features.integrity.audit.heads import SignedHead
from tests.support.forgery import GONE, changed, fields, forged, rechained
from tests.support.sample_logs import (
    KEYS,
    VECTORS,
    Sitting,
    full_log,
    receipt,
    sealed,
    seq_of,
    vector,
)

THREE = ("ann", "bob", "cat")


def failure(events):
    """The first bad event, the check that it fails, and why."""
    report = verify_log(events)
    assert report.verdict == "not_sound"
    seq, why = report.first_bad
    return seq, next(check.name for check in report.checks if check.seq == seq), why


def timed_out(table, turns):
    """Seat 0 lets its clock run out, turn after turn."""
    while turns:
        late = table.match.turn.seat == 0
        table.turn("clock" if late else None, idly=True)
        turns -= late
    return table


def idle(table):
    return table.do(referee.resign, table.match.turn.seat, "idle")


def all_resign(table):
    return reduce(lambda table, seat: table.do(referee.resign, seat, "player"), range(3), table)


@pytest.mark.parametrize("name", sorted(path.stem for path in VECTORS.glob("*.json")))
def test_a_worked_log_passes_every_check(name):
    report = verify_log(vector(name))

    assert (report.ok, report.first_bad) == (True, None)
    assert {check.status for check in report.checks} == {"passed"}


ENDINGS = {
    "won": ("won", lambda: Sitting().start().finish()),
    "resigned": ("resigned", lambda: Sitting().start().do(referee.resign, 1, "player")),
    "timed out": ("resigned", lambda: timed_out(Sitting(turn_seconds=5).start(), 3)),
    "idle": ("resigned", lambda: idle(Sitting().start().turns(1))),
    "deserted": ("deserted", lambda: all_resign(Sitting("rummy", THREE).start().turns(2))),
    "expired": ("expired", lambda: Sitting(seats=("ann", None)).do(referee.expire)),
    "closed": ("cancelled", lambda: Sitting().do(referee.cancel)),
    "cancelled": ("cancelled", lambda: Sitting().start().turns(1).do(referee.cancel)),
}


@pytest.mark.parametrize(("reason", "play"), ENDINGS.values(), ids=ENDINGS)
def test_each_ending_is_sound_and_cannot_pass_for_one_that_play_decides(reason, play):
    events = play().events

    assert events[-1]["data"]["reason"] == reason
    assert verify_log(events).summary.startswith("Sound. ")
    for other in {"won", "hand_limit", "resigned", "deserted"} - {reason}:
        assert failure(forged(events, len(events), "data.reason", other))[0] == len(events)


def test_a_match_ends_after_its_200th_hand(monkeypatch):
    # Hands that die at the first discard make 200 of them quick.
    monkeypatch.setattr("rummy_core.gin.hand.MOST_DISCARDS", 1)
    table, pauses = Sitting().start(), []
    while table.match.turn:
        table.turn(idly=True)
    events = table.events

    assert events[-1]["data"] == {"winner": None, "scores": [0, 0], "reason": "hand_limit"}
    assert verify_log(events, pause=lambda: pauses.append(1)).summary.startswith("Sound. ")
    assert len(pauses) == 2 * (len(events) // 250)
    assert failure(forged(events, len(events), "data.winner", 0))[1] == "scores"


@pytest.mark.parametrize("ended", [False, True])
def test_a_clock_may_not_act_a_millisecond_early(ended):
    table = Sitting(turn_seconds=30).start().turns(2)
    deadline = table.match.deadline
    table.play(by="clock")
    seq = table.match.seq
    events = (table.do(referee.cancel) if ended else table).events

    assert events[seq - 1]["at"] == write_time(deadline)
    assert verify_log(events).ok
    early = forged(events, seq, "at", write_time(deadline - 1))
    assert failure(early) == (seq, "clocks", "The clock moved 1 ms early.")


def test_no_clock_acts_in_a_match_that_has_none():
    events = Sitting().start().finish().events

    assert failure(forged(events, 6, "data.by", "clock"))[:2] == (6, "clocks")


def test_the_clock_resigns_a_seat_after_three_missed_turns_and_not_two():
    events = timed_out(Sitting(turn_seconds=5).start(), 2).do(referee.resign, 0, "player").events
    seq = seq_of(events, "seat_resigned")

    assert failure(forged(events, seq, "data.by", "clock"))[:2] == (seq, "clocks")


def test_a_wrong_score_is_named_with_the_right_one():
    events = forged(vector("gin-dead-then-scored"), 126, "data.points", 13)

    assert failure(events) == (126, "scores", "Its points is 13, but the rules give 12.")


@pytest.mark.parametrize(
    ("name", "path", "value", "check"),
    [
        ("gin-to-100", "data.rules", 2, "seats"),
        ("gin-to-100", "data.options.oklahoma", True, "seats"),
        ("gin-to-100", "data.options.opening", 40, "seats"),
        ("gin-oklahoma", "data.rules", 1, "seats"),
        ("gin-oklahoma", "data.options.upcard_offer", GONE, "moves"),
        ("gin-oklahoma", "data.options.spades_double", GONE, "scores"),
        ("gin-big-gin-shutout", "data.options.big_gin_bonus", GONE, "moves"),
        ("gin-big-gin-shutout", "data.options.shutout_bonus", 99, "scores"),
    ],
)
def test_a_log_cannot_claim_other_rules_than_it_was_played_by(name, path, value, check):
    assert failure(forged(vector(name), 1, path, value))[1] == check


@pytest.mark.parametrize(("name", "totals"), [("gin-to-100", [1, 2]), ("gin-oklahoma", GONE)])
def test_totals_are_there_under_house_rules_and_only_then(name, totals):
    events = vector(name)

    assert failure(forged(events, len(events), "data.totals", totals))[1] == "scores"


def test_a_secret_must_hash_to_the_one_before():
    events = forged(vector("gin-dead-then-scored"), 126, "data.secret", "ab" * 32)

    assert failure(events) == (126, "secrets", "Its secret does not hash to the secret of hand 1.")


def test_a_hand_cannot_end_and_keep_its_secret():
    events = vector("gin-dead-then-scored")[:125]

    assert failure(events)[:2] == (126, "order")


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("type", "chat_said"),
        ("data.rules", 4),
        ("data.game", "canasta"),
        ("data.options.jokers_wild", True),
    ],
)
def test_what_a_later_release_may_write_cannot_be_checked_and_is_not_called_forged(path, value):
    seq = 9 if path == "type" else 1
    report = verify_log(forged(full_log("gin"), seq, path, value))

    assert (report.ok, report.verdict, report.first_bad) == (False, "cannot_check", None)
    assert report.unknown.seq == seq
    assert [check.name for check in report.checks if check.status == "passed"] == ["chain"]


def test_a_broken_chain_is_found_beyond_an_event_of_unknown_type():
    events = changed(forged(full_log("gin"), 9, "type", "chat_said"), 20, "data.seat", 5)

    assert failure(events)[:2] == (20, "chain")


def test_not_even_an_event_of_unknown_type_may_follow_the_end():
    events = full_log("gin")
    longer = rechained([*events, events[-1] | {"type": "chat_said"}], renumber=True)

    assert failure(longer)[:2] == (len(longer), "order")


@pytest.mark.parametrize("path", ["note", "data.note", "data.move.note"])
def test_an_unknown_field_is_hashed_and_otherwise_ignored(path):
    events = changed(full_log("gin"), 9, path, {"says": ["né ♥", 1, None, True]})

    assert failure(events)[:2] == (9, "chain")
    assert verify_log(rechained(events)).ok


@pytest.mark.parametrize(
    ("value", "why"),
    [
        (1.5, "only whole numbers"),
        (2.0**53, "too large"),
        (float("inf"), "only whole numbers"),
        (2**53, "too large"),
        ("\ud800", "surrogate"),
        ({"é": 1}, "not ASCII"),
        (reduce(lambda nest, _: [nest], range(40), []), "nested"),
    ],
)
def test_what_two_programs_might_hash_differently_is_refused(value, why):
    seq, check, said = failure(forged(full_log("gin"), 9, "data.note", value))

    assert (seq, check) == (9, "form")
    assert why in said


def test_a_time_may_not_fall():
    assert failure(forged(full_log("gin"), 9, "at", write_time(0)))[:2] == (9, "form")


SPELLINGS = {
    "python": datetime.isoformat,
    "python's str": str,
    "another zone": lambda at: at.astimezone(timezone(-timedelta(hours=9.5))).isoformat(),
    "c#": lambda at: f"{at:%Y-%m-%dT%H:%M:%S.%f}0+00:00",
    "go": lambda at: f"{at:%Y-%m-%dT%H:%M:%S.%f}".rstrip("0").rstrip(".") + "Z",
    "java": lambda at: at.isoformat().replace(":00+", "+").replace("+00:00", "Z"),
    "lower case": lambda at: f"{at:%Y-%m-%dt%H:%M:%S.%fz}",
}


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
def test_an_instant_is_the_same_however_it_is_spelt(spell):
    for events in (vector("gin-dead-then-scored"), full_log("gin")):
        saved = [event | {"at": spell(datetime.fromisoformat(event["at"]))} for event in events]
        held, untouched = SignedHead(**receipt(events, 9)), [dict(event) for event in saved]
        report = verify_export(
            sealed(events) | {"events": saved}, Evidence(KEYS, {held.match_id: [held]})
        )

        assert {check.status for check in report.checks} == {"passed"}
        assert report.match == verify_log(events).match
        assert saved == untouched != events


@pytest.mark.parametrize(
    ("ending", "check"),
    [
        (".000001Z", "form"),
        (".0000001Z", "form"),
        (".000", "form"),
        (".000+24:00", "form"),
        (".001000+00:00", "chain"),
        (".000-00:01", "chain"),
    ],
)
def test_another_instant_or_none_is_not_sound(ending, check):
    events = full_log("gin")
    at = events[-1]["at"].replace(".000Z", ending)

    assert failure(changed(events, len(events), "at", at))[:2] == (len(events), check)


def test_an_instant_before_the_year_one_is_no_time():
    assert failure(forged(full_log("gin"), 1, "at", "0001-01-01T00:00+01:00"))[:2] == (1, "form")


JUNK = [None, True, -1, 0.5, "", "\x1b[2J", "2027-02-30T00:00:00.000Z", [], [[]], {}, {"type": []}]


@pytest.mark.parametrize("events", [*JUNK, [None], [{}], [10**5000], [{"seq": 10**5000}]], ids=type)
def test_json_that_is_no_log_is_not_sound(events):
    assert failure(events)[:2] == (1, "form")


@pytest.mark.parametrize("length", [6, None], ids=["in play", "ended"])
def test_junk_in_any_field_gets_a_printable_verdict(length):
    events = Sitting().start().turns(1).do(referee.resign, 0, "player").events[:length]

    for event in {event["type"]: event for event in events}.values():
        for path, _ in fields(event):
            for junk in JUNK:
                report = verify_log(forged(events, event["seq"], path, junk))

                assert report.summary.isprintable(), (event["seq"], path, junk)
