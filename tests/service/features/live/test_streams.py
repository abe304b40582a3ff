from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from harness.client import path_of, play_out, seat_people


def events_in(messages):
    return (message for message in messages if "event" not in message)


def test_a_long_poll_answers_when_the_next_event_comes(live):
    match, people = seat_people(live)
    mover, events = people[match["turn"]["seat"]], f"{path_of(match)}/events"
    assert mover.get(events, after=match["seq"], wait=0.2) == {"items": [], "next": None}

    with ThreadPoolExecutor(6) as pool:
        polls = [pool.submit(mover.get, events, after=match["seq"], wait=50) for _ in range(6)]
        made = mover.move(match, "draw")["events"]
        assert [poll.result()["items"] for poll in polls] == [made] * 6


def test_a_stream_carries_the_whole_log_and_closes_after_it(live):
    match, people = seat_people(live)
    with live.stream(f"{path_of(match)}/events", watch=match["watch"]) as messages:
        play_out(match, people)
        streamed = list(events_in(messages))

    log = people[0].log(match)
    assert [(int(message["id"]), message["data"]) for message in streamed] == [
        (e["seq"], e) for e in log
    ]
    resumed = {"Accept": "text/event-stream", "Last-Event-ID": str(len(log))}
    assert people[0].send("GET", f"{path_of(match)}/events", headers=resumed).status_code == 204
    assert people[0].get(f"{path_of(match)}/events", after=len(log), wait=60)["items"] == []


def test_last_event_id_overrides_after_and_heartbeats_carry_the_latest_seq(live):
    match, (me, _) = seat_people(live)
    with me.stream(f"{path_of(match)}/events", after=1, headers={"Last-Event-ID": "3"}) as messages:
        first, *beats = islice(messages, 3)

    assert (first["id"], first["data"]["type"]) == ("4", "hand_dealt")
    assert beats == [{"event": "heartbeat", "data": {"seq": 4}}] * 2


def test_a_stream_that_starts_past_the_end_still_closes_with_the_match(live):
    match, (me, _) = seat_people(live)
    with me.stream(f"{path_of(match)}/events", after=500) as messages:
        me.post(f"{path_of(match)}/resign")
        assert list(events_in(islice(messages, 40))) == []
        assert next(messages, None) is None


def test_one_stream_tells_a_player_of_all_that_wants_them(live):
    me, rival = live.guest(), live.guest()
    with me.stream("/players/me/events") as messages:
        nudges = (message["data"] for message in events_in(islice(messages, 120)))

        def nudged(reason, match):
            assert next(nudges) == {"match_id": match["id"], "seq": match["seq"], "reason": reason}

        nudged("ready", match := rival.join(me.create(autostart=False, options={"target": 1000})))
        nudged("started", match := me.post(f"{path_of(match)}/start"))
        # Not `auto`, which would knock on a lucky deal.
        for mover in (me, rival)[match["turn"]["seat"] :]:
            drawn = mover.move(match, "draw")["hand"]["newest"]
            match = mover.move(match, {"type": "discard", "card": drawn})["match"]
        nudged("turn", match)
        nudged("ended", match := rival.post(f"{path_of(match)}/resign"))
        rival.post(f"{path_of(match)}/rematch")
        nudged("rematch", match)


@pytest.mark.parametrize(
    ("accept", "kind"),
    [
        ("Text/Event-Stream; charset=utf-8", "text/event-stream"),
        ("text/event-stream, application/json", "text/event-stream"),
        ("application/json, text/event-stream", "application/json"),
        ("text/event-stream;q=0, */*", "application/json"),
    ],
)
def test_accept_chooses_the_kind_of_answer_and_id_0_starts_afresh(api, accept, kind):
    match, (me, _) = seat_people(api)
    me.post(f"{path_of(match)}/resign")
    headers = {"Accept": accept, "Last-Event-ID": "0"}
    response = me.send("GET", f"{path_of(match)}/events?after=3", headers=headers)

    assert response.headers["Content-Type"] == kind
    assert "match_created" in response.text
