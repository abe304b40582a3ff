"""A clock that jumps, in either direction, heals and forfeits nobody."""

import subprocess
import time
from contextlib import contextmanager

import httpx
import pytest

from harness.client import in_process, over_http, path_of, seat_people
from harness.postgres import Cluster
from harness.site import Site, eventually, run_rummy
from rummy_core.events import read_time
from rummy_core.verify import verify_log
from rummy_service.matches.clocks import jumps
from rummy_service.matches.clocks.sweep import Sweep
from rummy_service.matches.topics import MATCH_ENDED
from rummy_service.platform import idempotency
from rummy_service.platform.jobs.runner import JobRunner

MONTH = 30 * 86_400
TURN = 30
TIMED = {"turn_seconds": TURN, "target": 1000}
JUMPS = pytest.mark.parametrize("jump", [MONTH, -MONTH], ids=["fast", "slow"])


class Running:
    """A process whose loops are run by hand, once a second."""

    def __init__(self, service, clock):
        self.service, self.clock, self.ended = service, clock, []
        handlers = {
            jumps.SET_BACK: [jumps.look_again],
            MATCH_ENDED: [lambda _, jobs: self.ended.extend(job.match_id for job in jobs)],
        }
        sweeps = [Sweep(service, lane) for lane in ("clocks", "replies")]
        self._loops = [*sweeps, JobRunner(service, handlers)]

    def wait(self, seconds):
        for _ in range(seconds):
            self.clock.advance(1)
            while any([loop.run() for loop in self._loops]):  # noqa: C419 - each must run
                pass

    @contextmanager
    def wrong_by(self, seconds):
        self.wait(1)
        self.clock.advance(seconds)
        self.wait(2)
        yield
        self.wait(1)
        self.clock.advance(-seconds)

    def left(self, time):
        return (read_time(time) - self.clock.now) / 1000


@pytest.fixture
def running(site, clock):
    with in_process(service := site.service()) as nobody:
        found = Running(service, clock)
        found.nobody = nobody
        yield found


def take_turn(match, people):
    match = people[0].match(match)
    turn = match["hand"], (seat := match["turn"]["seat"])
    while (match["hand"], match["turn"]["seat"]) == turn:
        match = people[seat].move(match, "auto")["match"]
    return match


def by_the_clock(log):
    return [event for event in log if event["data"].get("by") == "clock"]


@JUMPS
def test_turns_keep_their_length_and_the_clock_still_runs(site, running, jump):
    tables = [seat_people(running.nobody, "rummy", options=TIMED) for _ in range(2)]
    with running.wrong_by(jump):
        take_turn(*tables[0])
        tables.append(seat_people(running.nobody, "rummy", options=TIMED))
    running.wait(1)

    for match, people in tables:
        assert TURN - 6 <= running.left(people[0].match(match)["turn"]["deadline"]) <= TURN
    running.wait(2)
    assert [running.left(take_turn(*table)["turn"]["deadline"]) for table in tables] == [TURN] * 3
    running.wait(TURN - 1)
    assert not any(by_the_clock(people[0].log(match)) for match, people in tables)
    running.wait(1)
    for match, people in tables:
        assert by_the_clock(log := people[0].log(match))
        assert running.left(people[0].match(match)["turn"]["deadline"]) == TURN
        assert verify_log(log).ok
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0
    assert "rummy_clock_set_back_total 1.0" in running.nobody.http.get("/metrics").text


@JUMPS
def test_rooms_and_seats_with_no_clock_neither_expire_nor_last_a_month(running, jump):
    me, settings = running.nobody.guest(), running.service.settings
    rooms, tables = [me.create()], [seat_people(running.nobody)]
    with running.wrong_by(jump):
        rooms.append(me.create())
        tables.append(seat_people(running.nobody))
    running.wait(1)

    for room in rooms:
        assert 0 <= settings.room_seconds - running.left(me.match(room)["expires_at"]) <= 6
    for match, [ann, _] in tables:
        assert 0 <= settings.idle_seconds - running.left(ann.match(match)["expires_at"]) <= 6


def test_an_outage_after_a_jump_is_given_back_once(running):
    match, people = seat_people(running.nobody, options=TIMED)
    with running.wrong_by(MONTH):
        take_turn(match, people)
    running.wait(11)
    left = running.left(people[0].match(match)["turn"]["deadline"])
    running.clock.advance(600)
    running.wait(3)

    assert running.left(people[0].match(match)["turn"]["deadline"]) == left - 2


def test_a_job_that_was_queued_by_a_fast_clock_is_not_a_month_late(running):
    match, [ann, _] = seat_people(running.nobody)
    running.wait(1)
    running.clock.advance(MONTH)
    running.wait(1)
    ann.post(f"{path_of(match)}/resign")
    running.clock.advance(-MONTH)
    running.wait(1)

    assert running.ended == [match["id"]]


def test_a_fast_clock_purges_nothing_for_a_day(site, running):
    def kept():
        idempotency.purge(running.service.db)
        return site.sql("SELECT count(*) FROM idempotency_keys")[0][0]

    me = running.nobody.guest()
    me.send("POST", "/matches", {"game": "gin"}, headers={"Idempotency-Key": "once"})
    running.wait(1)
    running.clock.advance(MONTH)
    assert kept() == 1
    running.wait(1)
    assert kept() == 1

    for _ in range(25):
        running.clock.advance(3590)
        running.wait(1)
    assert kept() == 0


@pytest.fixture
def faked(tmp_path, program):
    """A site, and a function that sets the system clock of its PostgreSQL."""
    library = subprocess.check_output([program("faketime"), "now", "printenv", "LD_PRELOAD"])
    cluster = Cluster("fsync = off")
    setting = cluster.folder / "faketime"

    def set_clock(offset):
        (draft := setting.with_suffix(".new")).write_text(offset)
        draft.replace(setting)

    set_clock("+0")
    cluster.env = {
        "LD_PRELOAD": library.decode().strip(),
        "FAKETIME_TIMESTAMP_FILE": str(setting),
        "FAKETIME_NO_CACHE": "1",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
    }
    with cluster:
        yield Site(tmp_path, cluster.new_database()), set_clock


@pytest.mark.slow
@pytest.mark.parametrize("offset", ["+30d", "-30d"])
def test_a_real_server_heals_when_the_system_clock_is_put_right(faked, offset):
    site, set_clock = faked
    with site.serve() as server, over_http(server.url) as nobody:
        match, people = seat_people(nobody, "rummy", options=TIMED | {"turn_seconds": 600})

        def days_left():
            deadline = read_time(people[0].match(match)["turn"]["deadline"])
            return round((deadline / 1000 - time.time()) / 86_400)

        eventually(lambda: site.sql("SELECT seen_at FROM liveness")[0][0])
        set_clock(offset)
        eventually(lambda: days_left() == int(offset[:-1]))
        take_turn(match, people)
        set_clock("+0")
        eventually(lambda: days_left() == 0)
        take_turn(match, people)

        assert (days_left(), by_the_clock(people[0].log(match))) == (0, [])
        assert "rummy_clock_set_back_total 1.0" in httpx.get(f"{server.url}/metrics").text
