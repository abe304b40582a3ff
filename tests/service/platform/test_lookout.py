"""A loop with no work rests, and is woken when any process makes some."""

import pytest

from harness.client import path_of, seat_people
from harness.site import run_rummy
from rummy_service.platform.db.errors import Unavailable
from rummy_service.server.background import Background


@pytest.fixture
def look(site, clock):
    """Runs the loops of one process that have work, and gives their names. Another makes it."""
    service = site.service()
    loops = [loop for loop in Background(service).loops.values() if loop.work]

    def look():
        service.lookout.look()
        woken = {name for name, signal in service.signals.items() if signal.is_set()}
        busy = {loop.name for loop in loops if not service.lookout.rules_out(loop.name)}
        for loop in loops:
            service.signals[loop.name].clear()
            while loop.name in busy and loop.run():
                pass
        return woken & {loop.name for loop in loops}, busy

    def until_idle():
        assert any(not look()[1] for _ in range(5))

    look.service, look.until_idle = service, until_idle
    for loop in loops:
        loop.run()
    until_idle()
    yield look
    service.close()


def test_a_match_wakes_the_ledger_and_its_end_the_jobs(look, nobody):
    match, (me, _) = seat_people(nobody)
    assert look()[0] == {"ledger"}
    look.until_idle()

    me.post(f"{path_of(match)}/resign")
    assert look()[0] == {"ledger", "jobs"}
    look.until_idle()


def test_the_clocks_wake_before_a_deadline_and_not_long_before(look, nobody, clock):
    seat_people(nobody, options={"turn_seconds": 30})
    look.until_idle()

    clock.advance(28)
    assert look()[0] == set()
    clock.advance(1)
    assert look()[0] == {"clocks"}


def test_a_table_of_bots_wakes_only_its_own_lane(look, nobody):
    nobody.guest().create(bots=["easy"] * 2, play=False, options={"target": 1})
    assert look()[0] == {"bots", "ledger"}


def test_a_ticket_that_is_left_wakes_its_expiry(look, nobody, clock):
    nobody.guest().post("/tickets", {"game": "gin"})
    clock.advance(16)
    assert look()[0] == {"ticket expiry"}
    look.until_idle()


def test_a_command_wakes_the_ledger(look, site, nobody):
    assert run_rummy("players", "revoke", nobody.guest().id, on=site).exit_code == 0
    assert look()[0] == {"ledger"}
    look.until_idle()


def test_a_head_that_is_not_the_one_last_checked_wakes_the_ledger(look, site):
    site.sql("UPDATE ledgers SET head = head || ' '")
    assert look()[0] == {"ledger"}


def test_when_the_look_fails_every_loop_looks_for_itself(look, site):
    site.sql("ALTER TABLE tickets RENAME TO hidden")
    with pytest.raises(Unavailable):
        look()

    assert not look.service.lookout.rules_out("clocks")
    assert look.service.signals["jobs"].is_set()


def test_a_pair_that_never_sits_down_wakes_the_matchmaker(look, nobody, clock):
    for _ in range(2):
        nobody.guest().post("/tickets", {"game": "gin"})
    clock.advance(16)
    assert "pairing" in look()[0]
