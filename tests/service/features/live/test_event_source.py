import json

import pytest

from harness.client import in_process, path_of
from harness.site import Site

STREAM = {"Accept": "text/event-stream"}


@pytest.fixture
def limited(tmp_path):
    """A player, a watcher, and the events of a match. Their address may ask for those no more."""
    service = Site(tmp_path).service(RUMMY_RATE_LIMIT="on", RUMMY_STREAMS_PER_ADDRESS="1/hour")
    with in_process(service) as nobody:
        me = nobody.guest()
        events = f"{path_of(me.create(visibility='public'))}/events"
        me.get(events)
        yield me, nobody, events


def test_an_event_source_is_told_when_to_retry_and_keeps_its_place(limited):
    _, nobody, events = limited
    headers = STREAM | {"Last-Event-ID": "7", "Origin": "https://studio.example"}
    response = nobody.send("GET", events, headers=headers)

    assert (response.status_code, response.headers["Content-Type"]) == (200, "text/event-stream")
    assert response.headers["Access-Control-Allow-Origin"] == "*"
    message = dict(line.split(": ", 1) for line in response.text.removesuffix("\n\n").split("\n"))
    assert json.loads(message.pop("data"))["code"] == "rate_limited"
    wait_ms = 1000 * int(response.headers["Retry-After"])
    assert message == {"retry": str(wait_ms), "event": "problem", "id": "7"}
    assert 'status="429"} 1.0' in nobody.http.get("/metrics").text


def test_a_client_that_can_read_a_status_gets_it(limited):
    me, nobody, events = limited

    assert me.refused("GET", events, headers=STREAM) == (429, "rate_limited")
    assert nobody.refused("GET", events) == (429, "rate_limited")
