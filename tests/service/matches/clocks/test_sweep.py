"""No match and no player holds up the sweep, and an outage costs nobody a turn."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from unittest import mock

import psycopg
import pytest

from harness.client import in_process, seat_people
from harness.damage import set_columns, set_snapshot, snapshot_of, unguard_events
from harness.site import eventually
from rummy_core.events import read_time
from rummy_service.matches.clocks import overdue
from rummy_service.matches.clocks.sweep import Sweep
from rummy_service.matches.store import locks
from rummy_service.platform.concurrency import pacing
from rummy_service.platform.db.errors import Unavailable
from rummy_service.server.background import Background

ENDLESS = {"target": 1000}
on_postgres = pytest.mark.parametrize("database_kind", ["postgres"], indirect=True)


@pytest.fixture
def service(site):
    return site.service(RUMMY_BOT_SECONDS="0")


@pytest.fixture
def nobody(service):
    with in_process(service) as caller:
        yield caller


@pytest.fixture
def sweep(service):
    return Sweep(service, "clocks")


def age(site, match, ms):
    """As if the turn had begun this much earlier."""
    saved = json.loads(snapshot_of(site, match))
    saved["turn_began"] -= ms
    set_snapshot(site, match, json.dumps(saved))
    set_columns(site, match, f"due_at = due_at - {ms}")


def timed(site, nobody, seconds, spent):
    match, (me, _) = seat_people(nobody, options={"turn_seconds": seconds, **ENDLESS})
    age(site, match, spent * 1000)
    return me.match(match), me


def has_moved(match, caller):
    return caller.match(match)["seq"] > match["seq"]


def deadline(match):
    return read_time(match["turn"]["deadline"])


def metric(service, name, **labels):
    return service.metrics.registry.get_sample_value(name, labels)


@contextmanager
def holding(site, *matches):
    with psycopg.connect(site.env["DATABASE_URL"]) as session:
        for match in matches:
            session.execute("SELECT 1 FROM matches WHERE id = %s FOR UPDATE", [match["id"]])
        yield


@contextmanager
def visits():
    """The matches that the sweep comes to, in order. Nothing is done to them."""
    seen = []
    with mock.patch.object(overdue, "act", lambda _, loaded: seen.append(loaded.room.id)):
        yield seen


@on_postgres
def test_locked_matches_are_passed_by_and_then_caught_up(site, service, nobody, sweep):
    hoarder = nobody.guest()
    # More than one look returns, and all older than the match that is free.
    rooms = [hoarder.create() for _ in range(55)]
    site.sql("UPDATE matches SET due_at = 1")
    held, free = timed(site, nobody, 60, 100), timed(site, nobody, 60, 61)

    with holding(site, held[0], *rooms):
        eventually(lambda: (sweep.run(), has_moved(*free))[1])
        eventually(lambda: (sweep.run(), metric(service, "rummy_locked_matches_skipped_total"))[1])
        assert not has_moved(*held)
    eventually(lambda: (sweep.run(), has_moved(*held))[1])


@on_postgres
def test_requests_for_a_locked_match_take_one_connection_between_them(site, service, nobody):
    match, (me, _) = seat_people(nobody)
    queue = locks.queue_for(service, match["id"])

    with ThreadPoolExecutor(4) as pool, holding(site, match):
        for _ in range(4):
            pool.submit(me.send, "POST", f"/matches/{match['id']}/resign")
        eventually(lambda: (len(queue.waiters), service.db.connections_in_use) == (3, 1))
    assert me.match(match)["reason"] == "resigned"


@on_postgres
@pytest.mark.usefixtures("clock")
def test_a_lock_taken_after_the_claim_fails_no_pass(site, nobody, sweep):
    match, me = timed(site, nobody, 60, 61)
    act = overdue.act

    def act_on_a_held_match(*arguments):
        with holding(site, match):
            act(*arguments)

    with mock.patch.object(overdue, "act", act_on_a_held_match):
        assert sweep.run()
    assert not has_moved(match, me)


def awaiting_a_bot(player):
    match = player.create("rummy", bots=["easy"], options=ENDLESS)
    while match["turn"]["seat"] == 0:
        match = player.move(match, "auto")["match"]
    return match


def test_clocks_come_before_bots_and_creators_take_turns(site, service, nobody, sweep):
    greedy, modest = nobody.guest(), nobody.guest()
    reply = awaiting_a_bot(greedy)
    rooms = [greedy.create()["id"] for _ in range(4)]
    own = modest.create()["id"]
    for due_at, match_id in enumerate([reply["id"], *rooms, own]):
        set_columns(site, {"id": match_id}, f"due_at = {due_at}")

    # One pass does it all, however slow the machine.
    with visits() as seen, mock.patch("time.monotonic", return_value=time.monotonic()):
        sweep.run()
        assert seen == [rooms[0], own, *rooms[1:]]

        with ThreadPoolExecutor(1) as pool, pacing.clocks_first():
            replies = pool.submit(Sweep(service, "replies").run)
            assert not wait([replies], 0.2).done

    assert seen[5:] == [reply["id"]]


def test_no_clock_waits_for_a_bots_reply(site, service, nobody):
    set_columns(site, awaiting_a_bot(nobody.guest()), "due_at = 1")
    background, thinking, done = Background(service), threading.Event(), threading.Event()

    def think(_service, outcome, *_, **__):
        thinking.set()
        done.wait()
        return outcome

    with ExitStack() as stack:
        stack.enter_context(mock.patch.object(overdue.bots, "play_bots", think))
        stack.callback(background.stop)
        stack.callback(done.set)
        background.start(serving=False)
        assert thinking.wait(20)
        table = timed(site, nobody, 60, 61)
        eventually(lambda: has_moved(*table))


def test_one_players_tables_of_bots_do_not_starve_anothers(service, nobody):
    greedy, modest = nobody.guest(), nobody.guest()
    for _ in range(5):
        greedy.create(bots=["easy", "easy"], play=False)
    own = modest.create(bots=["easy", "easy"], play=False)
    sweep = Sweep(service, "bots")

    with visits() as seen:
        eventually(lambda: (sweep.run(), len(seen) > 1)[1])

    assert seen[1] == own["id"]


def test_a_match_on_which_the_sweep_fails_is_quarantined_if_its_log_is_bad(site, nobody, sweep):
    match, me = timed(site, nobody, 60, 61)
    unguard_events(site)
    site.sql("UPDATE events SET data = '[]' WHERE type = 'hand_dealt'")
    set_snapshot(site, match, snapshot_of(site, match).replace('seconds": 60', 'seconds": []'))

    sweep.run()

    assert me.refused("GET", f"/matches/{match['id']}") == (409, "match_quarantined")


@pytest.mark.usefixtures("clock")
def test_an_outage_is_given_back_once_and_the_new_deadline_is_shown(site, service, nobody, sweep):
    """The outage is the last 100 s. A table has a clock, and has used so many seconds of it."""
    tables = [timed(site, nobody, *clock) for clock in ((60, 120), (600, 130), (60, 159), (60, 50))]
    late = timed(site, nobody, 60, 200)
    site.sql(f"UPDATE liveness SET seen_at = {deadline(tables[2][0]) - 1000}")

    eventually(lambda: not sweep.run())
    [(began_at, ended_at)] = site.sql("SELECT began_at, ended_at FROM outages ORDER BY 1 LIMIT 1")
    shown = [me.match(match) for match, me in tables]

    lost = ended_at - began_at
    assert [deadline(match) for match in shown] == [
        deadline(tables[0][0]) + lost,
        deadline(tables[1][0]) + lost,
        ended_at + 5000,
        ended_at + 60_000,
    ]
    assert has_moved(*late)
    match, me = tables[0]
    set_columns(site, match, "due_at = 1")
    assert sweep.run()
    assert me.match(match) == shown[0]


def test_the_lag_grows_while_the_sweep_is_failing(service):
    background = Background(service)

    def gauges():
        background.measure()
        names = ("rummy_sweep_failing", "rummy_sweep_lag_seconds")
        return [metric(service, name, lane="people") for name in names]

    with mock.patch.object(service.db, "read", side_effect=Unavailable), pytest.raises(Unavailable):
        background.loops["clocks"].run()
    with mock.patch("time.monotonic", return_value=time.monotonic() + 40):
        failing, lag = gauges()
    assert failing == 1
    assert lag >= 40

    background.loops["clocks"].run()
    assert gauges() == [0, 0]
    service.close()
