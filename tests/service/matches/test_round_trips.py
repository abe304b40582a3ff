"""What a client on a slow network can learn from one request, or need not fetch again."""

from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from harness.client import path_of, play_out, seat_people
from rummy_service.features.live import routes


def into_hand(number):
    return lambda match: match["hand"] >= number


def conditional(caller, path, etag):
    return caller.send("GET", path, headers={"If-None-Match": etag})


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_events_come_with_the_callers_view_after_each(api, game):
    me = api.guest()
    match = me.create(game, bots=["medium"], options={"target": 1000, "turn_seconds": 600})
    match = play_out(match, [me], until=into_hand(2))
    path, events, views, cursor = f"{path_of(match)}/events", [], [], "0"

    while cursor:
        answer = me.get(path, view="true", cursor=cursor, limit=1000)
        assert len(answer["items"]) <= 100
        events, views, cursor = events + answer["items"], views + answer["hands"], answer["next"]

    dealt = next(event["seq"] for event in events if event["type"] == "hand_dealt")
    assert [view["seq"] for view in views] == list(range(dealt, match["seq"] + 1))
    for view in views[:6] + views[-8:]:
        assert view == me.hand(match, view["number"], at=view["seq"])
    assert (answer["match"], answer["hand"]) == (me.match(match), me.hand(match))
    assert set(me.get(path)) == {"items", "next"}


def test_one_request_resumes_a_match_in_which_nothing_has_happened(api):
    me = api.guest()
    room = me.create()
    waiting = me.get(f"{path_of(room)}/events", view="true")
    assert (waiting["match"], waiting["hands"], "hand" in waiting) == (room, [], False)
    assert me.refused("GET", f"{path_of(room)}/hands/current") == (404, "hand_not_found")

    match = api.guest().join(room)
    resumed = me.get(f"{path_of(match)}/events", view="true", after=match["seq"])

    assert (resumed["items"], resumed["hands"]) == ([], [])
    assert resumed["hand"] == me.hand(match, 1) == me.get(f"{path_of(match)}/hands/current")


def test_a_long_poll_brings_the_views_of_what_it_waited_for(live):
    match, people = seat_people(live)
    mover, waiter = people if match["turn"]["seat"] == 0 else people[::-1]
    path = f"{path_of(match)}/events"
    with ThreadPoolExecutor() as pool:
        poll = pool.submit(waiter.get, path, view="true", after=match["seq"], wait=30)
        mover.move(match, "draw")

    answer = poll.result()
    assert answer["hands"] == [answer["hand"]] == [waiter.hand(match)]
    assert answer["match"]["turn"]["phase"] != match["turn"]["phase"]
    stream = {"Accept": "text/event-stream"}
    assert waiter.refused("GET", f"{path}?view=true", headers=stream) == (422, "invalid_request")


@pytest.mark.parametrize(("behind", "loads"), [(1, 1), (0, 2)])
def test_a_poll_reads_the_match_again_only_if_it_has_waited(api, behind, loads):
    match, (me, _) = seat_people(api)
    query = {"view": "true", "after": match["seq"] - behind, "wait": 0.01}

    with mock.patch.object(routes, "load_match", wraps=routes.load_match) as load_match:
        answer = me.get(f"{path_of(match)}/events", **query)

    assert (len(answer["items"]), load_match.call_count) == (behind, loads)
    assert answer["match"] == me.match(match)


def test_the_score_sheet_agrees_with_the_hands_and_the_match(api):
    me = api.guest()
    match = play_out(me.create(bots=["easy"], options={"target": 60, "game_bonus": 100}), [me])

    sheet = me.get(f"{path_of(match)}/scores")

    results = [hand["result"] for hand in me.get(f"{path_of(match)}/hands")["items"]]
    for number, (row, result) in enumerate(zip(sheet["hands"], results, strict=True), 1):
        assert row["number"] == number
        assert all(row[name] == result[name] for name in ("outcome", "winner", "points"))
    assert sheet["hands"][-1]["scores"] == sheet["scores"] == [s["score"] for s in match["seats"]]
    assert sheet["totals"] == match["totals"] != sheet["scores"]


@pytest.mark.parametrize("part", ["hands/1", "hands/current", "scores"])
def test_a_matching_tag_is_a_304_until_something_happens(api, part):
    match, people = seat_people(api)
    me, path = people[match["turn"]["seat"]], f"{path_of(match)}/{part}"
    etag = me.send("GET", path).headers["ETag"]

    for sent in (etag, f'"1", W/{etag}'):
        unchanged = conditional(me, path, sent)
        assert (unchanged.status_code, unchanged.content) == (304, b"")
        assert unchanged.headers["ETag"] == etag == f'"{match["seq"]}"'
    assert conditional(api.guest(), path, etag).status_code == 404
    me.move(match, "draw")
    assert conditional(me, path, etag).status_code == 200


def test_what_can_change_with_no_event_is_never_a_304(api):
    match, people = seat_people(api, "rummy", 3, options={"turn_seconds": 600})
    at, etag = path_of(match), f'"{match["seq"]}"'
    assert conditional(people[0], at, etag).status_code == 200, "a name can"
    assert conditional(people[0], f"{at}/hands/1", etag).status_code == 200, "a deadline can"

    match, people = seat_people(api, "rummy", 3)
    earlier = f"{path_of(match)}/hands/1?at={match['seq']}"
    assert conditional(people[2], earlier, etag).status_code == 304
    people[2].post(f"{path_of(match)}/resign")
    assert conditional(people[2], earlier, etag).json()["cards"] is None
