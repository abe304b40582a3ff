"""A reader who is told of an event that is not there is sent away, and does not look for ever."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import in_process, path_of, seat_people
from harness.damage import lose_event
from harness.site import eventually
from rummy_service.platform.pubsub.notices import Notice


@pytest.mark.parametrize("seq", [2, 4], ids=["in the middle", "the last"])
def test_a_stream_ends_at_a_lost_event_and_is_not_resumed(site, nobody, seq):
    match, (me, _) = seat_people(nobody)
    lose_event(site, match, seq)
    events = f"{path_of(match)}/events"

    with me.stream(events) as messages:
        assert all(int(message["id"]) < seq for message in messages)

    assert me.refused("GET", events) == (409, "match_quarantined")


def test_an_event_that_a_failover_lost_is_a_503_and_no_damage(site):
    service = site.service()
    with ThreadPoolExecutor() as threads, in_process(service) as nobody:
        match, (me, _) = seat_people(nobody)
        wait = {"after": match["seq"], "wait": 60}
        poll = threads.submit(me.refused, "GET", f"{path_of(match)}/events", params=wait)
        eventually(lambda: service.hub.waiting)

        service.hub.deliver(Notice(match["id"], match["seq"] + 1, "{}"))

        assert poll.result(30) == (503, "unavailable")
        assert me.match(match)["seq"] == match["seq"]
