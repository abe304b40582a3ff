"""What falls due. Some tests leave it to real servers, and the others sweep by hand."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import pytest

from harness.client import in_process, moves_of, path_of, seat_people
from harness.site import eventually
from rummy_core.events import read_time
from rummy_core.games import GAMES
from rummy_core.verify import verify_log
from rummy_service.matches import repair
from rummy_service.matches.clocks import due
from rummy_service.matches.clocks.sweep import Sweep
from rummy_service.matches.store.quarantine import quarantine


def finished(caller, match):
    return eventually(lambda: (now := caller.match(match))["reason"] and now, 120)


def made(log):
    return [event["data"] for event in log if event["type"] == "move_made"]


@contextmanager
def swept_by_hand(site, lane="clocks", **env):
    service = site.service(**env)
    with in_process(service) as nobody:
        yield nobody, Sweep(service, lane)


def test_the_clock_plays_three_turns_and_then_resigns_the_seat(site, clock):
    with swept_by_hand(site) as (nobody, sweep):
        me = nobody.guest()
        match = me.create("rummy", bots=["easy"], options={"turn_seconds": 1, "target": 1000})
        assert read_time(match["turn"]["deadline"]) == clock.now + 1000

        replies = Sweep(sweep._service, "replies")
        for _ in range(10):
            clock.advance(1)
            sweep.run()
            replies.run()
        match, log = me.match(match), me.log(match)

    mine = [move for move in made(log) if move["seat"] == 0]
    assert {move["by"] for move in mine} == {"clock"}
    assert sum(move["move"]["type"] in ("draw", "take") for move in mine) == 3
    assert log[-3]["data"] == {"seat": 0, "by": "clock", "bot": None}
    assert (match["winner"], match["reason"]) == (1, "resigned")
    assert verify_log(log).ok


@pytest.mark.parametrize("first", ["player", "clock", "either"])
def test_a_move_that_races_its_deadline_is_applied_once(site, clock, first):
    with swept_by_hand(site) as (nobody, sweep):
        match, people = seat_people(nobody, options={"turn_seconds": 1, "target": 1000})
        mover = people[match["turn"]["seat"]]
        draw = partial(
            mover.send, "POST", moves_of(match), {"type": "draw"}, headers={"If-Match": '"4"'}
        )
        clock.advance(1)

        with ThreadPoolExecutor(2 if first == "either" else 1) as pool:
            order = [sweep.run, draw] if first == "clock" else [draw, sweep.run]
            status = {act: pool.submit(act) for act in order}[draw].result().status_code
        # The sweep passes by a match that the move had locked.
        eventually(lambda: (sweep.run(), mover.match(match)["seq"] >= 6)[1])
        mover.post(f"{path_of(match)}/resign")
        log = mover.log(match)

    drawn, discarded = made(log)
    assert (status, drawn["by"]) in [(201, "player"), (412, "clock")]
    assert first in (drawn["by"], "either")
    assert discarded["by"] == "clock"
    assert verify_log(log).ok


@pytest.mark.parametrize("options", [{"turn_seconds": 30}, {}], ids=["a clock", "no clock"])
def test_a_match_comes_out_of_quarantine_with_a_whole_turn(site, clock, options):
    with swept_by_hand(site) as (nobody, sweep):
        match, [ann, _] = seat_people(nobody, options=options)
        quarantine(sweep._service.db, match["id"], "Event 2 is missing.")
        clock.advance(90 * 86_400)
        repair.rebuild(sweep._service, match["id"])
        sweep.run()
        after = ann.match(match)

    def end(shown):
        return read_time(shown["turn"]["deadline"] or shown["expires_at"])

    assert (after["seq"], end(after) - end(match)) == (match["seq"], 90 * 86_400_000)


def test_a_table_of_bots_plays_itself_out(live):
    me = live.guest()
    match = me.create("rummy", bots=["easy", "medium", "hard"], play=False)

    assert (match["you"], match["seq"]) == (None, 5)
    assert finished(me, match)["reason"] == "won"
    assert verify_log(me.log(match)).ok


def test_a_long_outage_costs_one_turn_and_only_one_sweeper_acts(site, clock):
    with swept_by_hand(site) as (nobody, sweep), swept_by_hand(site) as (_, rival_sweep):
        match, people = seat_people(nobody, "rummy", options={"turn_seconds": 1, "target": 1000})
        clock.advance(2.1)
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(Sweep.run, [sweep, rival_sweep]))
        log, after = people[0].log(match), people[0].match(match)

    assert {move["seat"] for move in made(log)} == {match["turn"]["seat"]}
    assert read_time(after["turn"]["deadline"]) == read_time(log[-1]["at"]) + 1000
    assert verify_log(log).ok


def test_a_bots_reply_that_was_cut_off_is_picked_up(site, clock):
    with swept_by_hand(site, "replies", RUMMY_BOT_SECONDS="0") as (nobody, sweep):
        me = nobody.guest()
        match = me.create("rummy", bots=["hard"], options={"target": 1000})
        while match["turn"]["seat"] == 0:
            match = me.move(match, "auto")["match"]
        # Another process claims the turn, and dies.
        clock.advance(5)
        assert due.claim(sweep._service.db, match["id"])
        assert not sweep.run()

        clock.advance(5)
        assert sweep.run()
        assert me.match(match)["turn"]["seat"] == 0


def test_a_faulty_bot_hangs_no_match_and_logs_no_card(api, monkeypatch, caplog):
    def faulty(sight, _):
        raise ValueError(f"I hold {sight.view['cards']}")

    monkeypatch.setitem(GAMES["rummy"].bots, "easy", faulty)
    me = api.guest()
    match = me.create("rummy", bots=["easy"], options={"target": 1000})
    card = me.move(match, "draw")["hand"]["newest"]

    assert me.move(match, {"type": "discard", "card": card})["match"]["turn"]["seat"] == 0
    assert "the easy bot failed" in caplog.text
    assert "I hold" not in caplog.text


def test_unstarted_rooms_expire_and_idle_seats_resign(site, clock):
    with swept_by_hand(site, RUMMY_ROOM_SECONDS="1", RUMMY_IDLE_SECONDS="1") as (nobody, sweep):
        match, people = seat_people(nobody)
        timed, (patient, _) = seat_people(nobody, options={"turn_seconds": 600})
        room = people[0].create()
        clock.advance(0.999)
        assert not sweep.run()
        clock.advance(0.001)
        eventually(lambda: not sweep.run())
        log = people[0].log(match)

        assert [people[0].match(each)["reason"] for each in (room, match)] == [
            "expired",
            "resigned",
        ]
        assert log[-3]["data"] == {"seat": match["turn"]["seat"], "by": "idle", "bot": None}
        assert verify_log(log).ok
        assert verify_log(people[0].log(room)).ok
        assert patient.match(timed)["status"] == "playing"


def test_nobody_is_resigned_as_idle_for_time_when_no_process_was_up(site, clock):
    with swept_by_hand(site, RUMMY_IDLE_SECONDS="1") as (nobody, sweep):
        sweep.run()
        match, people = seat_people(nobody)
        clock.advance(60)
        assert sweep.run()
        assert people[0].match(match)["status"] == "playing"

        clock.advance(1)
        sweep.run()
        assert people[0].match(match)["reason"] == "resigned"


@pytest.mark.parametrize("days", [-400, 400])
def test_the_databases_clock_decides(api, monkeypatch, days):
    true_time = time.time()
    monkeypatch.setattr(time, "time", lambda: true_time + days * 86_400)
    match, _ = seat_people(api, options={"turn_seconds": 60})

    assert abs(read_time(match["turn"]["deadline"]) / 1000 - true_time) < 3600
