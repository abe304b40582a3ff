"""Rooms, rematches and lists, when people come and go."""

import pytest

from harness.client import in_process, path_of, play_out, seat_people
from rummy_core.events import read_time

DAY_MS = 86_400_000


def give_entropy(person, room):
    return person.send("PUT", f"{path_of(room)}/entropy", {"entropy": person.id}).json()


def be_present(person, room):
    return person.send("PUT", f"{path_of(room)}/presence").json()


def finished(api, game="gin", seats=2):
    match, people = seat_people(api, game, seats, options={"target": 1000})
    for person in people[1:]:
        person.post(f"{path_of(match)}/resign")
    if people[0].match(match)["status"] != "finished":
        people[0].post(f"{path_of(match)}/resign")
    return match, people


def ids(caller, **filters):
    return [match["id"] for match in caller.get("/matches", **filters)["items"]]


def test_a_full_room_deals_without_its_host_once_it_has_everybodys_entropy(api):
    host, friend = api.guest(), api.guest()
    room = give_entropy(host, host.create(deal_when="entropy"))

    joined = friend.join(room)
    assert joined["status"] == "waiting"
    assert [seat["has_entropy"] for seat in joined["seats"]] == [True, False]

    assert give_entropy(friend, room)["status"] == "playing"
    log = [event["type"] for event in host.log(room)]
    assert log[: log.index("hand_dealt")].count("entropy_added") == 2


def test_a_timed_room_waits_for_a_host_who_has_gone(api, shared_site):
    host, friend = api.guest(), api.guest()
    room = give_entropy(host, host.create(deal_when="present", options={"turn_seconds": 600}))
    shared_site.sql(f"UPDATE seats SET seen_at = seen_at - 60000 WHERE match_id = '{room['id']}'")

    joined = friend.join(room, entropy="cut")
    assert joined["status"] == "waiting"
    assert [seat["present"] for seat in joined["seats"]] == [False, True]

    assert be_present(host, room)["status"] == "playing"
    assert be_present(host, room)["status"] == "playing", "it may come late"


def test_the_pause_is_added_to_a_later_hands_first_turn_alone(api):
    match, people = seat_people(
        api, options={"target": 1000, "turn_seconds": 600, "pause_seconds": 20}
    )

    def allowed(match):
        dealt = [event for event in people[0].log(match) if event["type"] == "hand_dealt"][-1]
        return read_time(match["turn"]["deadline"]) - read_time(dealt["at"])

    assert allowed(match) == 600_000
    assert allowed(play_out(match, people, until=lambda now: now["hand"] == 2)) == 620_000


def test_a_match_says_how_long_it_is_kept_and_that_is_weeks_when_nobody_waits(api):
    me = api.guest()
    solo = me.create(bots=["easy"], options={"target": 1000})
    together, _ = seat_people(api)

    for match, days in ((solo, 30), (together, 1), (me.create(), 1)):
        kept_ms = read_time(match["expires_at"]) - read_time(match["created_at"])
        assert round(kept_ms / DAY_MS) == days


def test_a_host_removes_a_stranger_who_then_needs_an_invite(api):
    host, stranger = api.guest(), api.guest()
    room = host.create("rummy", seats=3, visibility="public")
    seats = f"{path_of(room)}/seats"
    stranger.post(seats, {})

    assert host.send("DELETE", f"{seats}/1").json()["seats"][1]["player"] is None

    assert stranger.refused("POST", seats, {}) == (403, "removed_from_room")
    assert stranger.join(room)["you"] == 1


def test_each_side_sees_who_offered_and_who_declined_a_rematch(api):
    match, (north, south) = finished(api)
    offer = south.post(f"{path_of(match)}/rematch")
    assert (offer["offered_by"], offer["seats"][0]["kept_for"]["id"]) == (south.id, north.id)

    north.post(f"{path_of(offer)}/resign")

    seen = south.match(offer)
    assert (seen["reason"], seen["seats"][0]["declined_by"]["id"]) == ("cancelled", north.id)
    again = north.post(f"{path_of(offer)}/rematch")
    assert again["offered_by"] == north.id
    assert south.post(f"{path_of(offer)}/rematch")["status"] == "playing"


@pytest.mark.parametrize("declines", [True, False])
def test_a_freed_seat_is_declined_only_if_its_own_player_freed_it(api, declines):
    host, friend = api.guest(), api.guest()
    room = host.create(players=[friend.id])

    (friend if declines else host).send("DELETE", f"{path_of(room)}/seats/1").raise_for_status()

    seat = friend.match(room)["seats"][1]
    assert seat["was_kept_for"]["id"] == friend.id
    assert seat["declined_by"] == (seat["was_kept_for"] if declines else None)
    assert friend.send("POST", f"{path_of(room)}/seats").status_code == (201 if declines else 403)


def test_a_rematch_starts_without_a_player_who_walked_out(api):
    match, (host, friend, gone) = finished(api, "rummy", 3)
    offer = host.post(f"{path_of(match)}/rematch")
    friend.post(f"{path_of(match)}/rematch")
    seats = f"{path_of(offer)}/seats"
    assert host.refused("POST", seats, {"bot": "easy"}) == (409, "match_full")

    assert not host.send("DELETE", f"{seats}/2").json()["seats"][2]["kept"]

    assert host.post(seats, {"bot": "easy"})["status"] != "waiting"
    assert offer["id"] not in ids(gone)


def test_the_lobby_offers_only_rooms_that_a_stranger_can_join(nobody):
    host = nobody.guest()
    open_room, left = (host.create(visibility="public") for _ in range(2))
    host.send("DELETE", f"{path_of(left)}/seats/0").raise_for_status()
    match, people = seat_people(nobody, visibility="public")
    people[1].post(f"{path_of(match)}/resign")
    people[0].post(f"{path_of(match)}/rematch")

    assert ids(nobody, visibility="public", status="waiting") == [open_room["id"]]


def test_a_player_who_erases_themselves_resigns(api):
    match, (stays, goes) = seat_people(api)

    goes.send("DELETE", "/players/me").raise_for_status()

    after = stays.match(match)
    assert (after["reason"], after["winner"]) == ("resigned", 0)
    assert (after["seats"][1]["resigned_by"], bool(after["ended_at"])) == ("player", True)


@pytest.mark.parametrize("tail", [".", ")", " ", "!"])
def test_a_key_works_with_the_punctuation_that_followed_its_link(api, tail):
    room = api.guest().create()
    assert api.get(path_of(room), watch=room["watch"] + tail)["id"] == room["id"]
    assert api.guest().join(room | {"invite": room["invite"] + tail})["you"] == 1


def test_a_match_that_waits_for_me_is_found_behind_any_number_of_newer_ones(site):
    with in_process(site.service()) as nobody:
        match, people = seat_people(nobody)
        me, rival = people if match["turn"]["seat"] == 0 else people[::-1]
        rooms = [me.create()["id"] for _ in range(7)]
        closed = me.post(f"{path_of(me.create())}/resign")

        assert (ids(me, turn="mine", limit=1), ids(rival, turn="mine")) == ([match["id"]], [])
        assert sorted(ids(me, status="playing, Waiting")) == sorted([match["id"], *rooms])
        assert ids(me, status="finished", player=me.id) == [closed["id"]]


def test_a_stream_that_opens_says_whose_turn_it_is_and_can_tell_of_every_change(live):
    match, people = seat_people(live, options={"target": 1000})
    me = people[match["turn"]["seat"]]

    with me.stream("/players/me/events", all="true") as messages:
        nudges = (message["data"] for message in messages if "event" not in message)
        assert next(nudges) == {"match_id": match["id"], "seq": match["seq"], "reason": "turn"}
        room = me.create()
        assert next(n for n in nudges if n["match_id"] == room["id"])["reason"] == "changed"


def test_a_seat_that_does_not_exist_is_a_404_whatever_if_match_says(api):
    me = api.guest()
    seat, stale = f"{path_of(me.create())}/seats/2", {"If-Match": '"1"'}

    assert me.refused("DELETE", seat, headers=stale) == (404, "seat_not_found")
