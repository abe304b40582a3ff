import pytest

from harness.client import path_of, play_out, seat_people, succeeded
from rummy_core.verify import verify_log


def kinds(events):
    return [event["type"] for event in events]


def test_a_game_and_a_bot_are_enough(api):
    match = api.guest().create(" Rummy", bots=["HARD", "easy"])

    assert [seat["bot"] for seat in match["seats"]] == [None, "hard", "easy"]
    assert match["options"] == {"target": None, "opening": 40, "turn_seconds": None, "assist": True}
    assert (match["visibility"], match["you"], match["hand"]) == ("private", 0, 1)
    assert match["turn"]["seat"] == 0, "bots that start have moved before the answer"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"game": "gin", "seats": 3}, "gin has 2 seats, not 3"),
        ({"game": "gin", "bots": ["easy", "easy"]}, "gin has 2 seats, not 3"),
        ({"game": "rummy", "seats": 2, "bots": ["easy", "easy"]}, "need 3 seats, not 2"),
        ({"game": "gin", "options": {"opening": 40}}, "gin has no option 'opening'"),
        (
            {"game": "rummy", "options": {"opening": 35}},
            "options.opening: Must be one of: 30, 40, 51",
        ),
        ({"game": "gin", "options": {"target": 1001}}, "options.target"),
        ({"game": "gin", "options": {"turn_seconds": 0}}, "options.turn_seconds"),
        ({"game": "poker"}, "game: Must be one of: gin, rummy"),
    ],
)
def test_a_match_that_cannot_be_is_refused_with_the_cause(api, body, words):
    me = api.guest()
    response = me.send("POST", "/matches", body)

    assert response.status_code == 422
    assert words in response.json()["detail"]
    assert me.get("/matches")["items"] == []


def test_a_private_match_takes_its_invite_and_not_its_watch_key(api):
    host, friend = api.guest(), api.guest()
    match = host.create()
    seats = f"{path_of(match)}/seats"

    assert friend.refused("POST", seats) == (404, "match_not_found")
    assert friend.refused("POST", seats, {"invite": match["watch"]}) == (404, "match_not_found")
    assert host.refused("POST", seats) == (409, "already_seated")
    assert friend.post(seats, {"invite": f" {match['invite'].upper()}\n"})["status"] == "playing"
    assert api.guest().refused("POST", seats, {"invite": match["invite"]}) == (409, "match_full")


def test_a_spectator_sees_only_what_is_public(api):
    match, people = seat_people(api)
    people[match["turn"]["seat"]].move(match, "draw")
    seen, hand = (
        api.get(path_of(match), watch=match["watch"]),
        api.hand(match, 1, watch=match["watch"]),
    )

    assert [seen[name] for name in ("you", "invite", "watch")] == [None] * 3
    assert [hand[name] for name in ("you", "cards", "newest", "arrangement")] == [None] * 4
    assert (hand["legal_moves"], hand["deadwood_after"], hand["last_move"]["card"]) == (
        [],
        {},
        None,
    )


def test_a_room_is_arranged_and_started_by_hand(api):
    host, friend = api.guest(), api.guest()
    match = host.create("rummy", seats=3, bots=["easy"], autostart=False)
    room = path_of(match)
    assert host.refused("POST", f"{room}/start") == (409, "seat_empty")

    friend.join(match, entropy="first")
    assert friend.refused("DELETE", f"{room}/seats/1") == (403, "not_your_seat")
    assert friend.refused("DELETE", f"{room}/seats/0") == (403, "not_your_seat")
    assert friend.refused("POST", f"{room}/start") == (403, "not_the_creator")
    succeeded(host.send("DELETE", f"{room}/seats/1"))
    assert friend.refused("POST", f"{room}/seats", {"bot": "hard"}) == (403, "not_the_creator")
    host.post(f"{room}/seats", {"bot": "hard"})
    for _ in range(2):
        succeeded(host.send("PUT", f"{room}/entropy", {"entropy": 'a "quoted" \\ word'}))

    assert host.post(f"{room}/start")["status"] == "playing"
    assert host.refused("PUT", f"{room}/entropy", {"entropy": "late"}) == (409, "already_started")
    assert friend.refused("DELETE", f"{room}/seats/2") == (409, "already_started")
    log = host.log(match)
    assert kinds(log[3:9]) == [
        *("seat_taken", "entropy_added", "seat_left", "seat_taken", "entropy_added", "hand_dealt")
    ]
    assert verify_log(log).ok


def test_whoever_leaves_a_private_room_loses_sight_of_it(api):
    host, friend = api.guest(), api.guest()
    match = host.create("rummy", seats=3)
    friend.join(match)
    left = succeeded(friend.send("DELETE", f"{path_of(match)}/seats/1"))

    assert (left["you"], left["invite"], left["seats"][1]["player"]) == (None, None, None)
    assert friend.get("/matches")["items"] == []
    assert friend.refused("GET", path_of(match)) == (404, "match_not_found")


def test_only_the_creator_closes_a_room(api):
    host, friend = api.guest(), api.guest()
    match = host.create("rummy", seats=3)
    friend.join(match)

    assert friend.refused("POST", f"{path_of(match)}/resign") == (409, "not_started")
    assert host.post(f"{path_of(match)}/resign")["reason"] == "cancelled"
    assert api.guest().refused("POST", f"{path_of(match)}/seats", {"invite": match["invite"]}) == (
        409,
        "match_over",
    )


def test_of_two_seats_the_one_that_stays_wins(api):
    match, (me, rival) = seat_people(api, options={"target": 100})
    ended = me.post(f"{path_of(match)}/resign")

    assert (ended["status"], ended["winner"], ended["reason"]) == ("finished", 1, "resigned")
    assert rival.hand(match)["result"]["outcome"] == "abandoned"
    assert rival.refused("POST", f"{path_of(match)}/resign") == (409, "match_over")
    assert verify_log(me.log(match)).ok


def test_a_bot_plays_on_for_one_of_three_who_then_sees_no_cards(api):
    match, people = seat_people(api, "rummy", 3)
    seat = match["turn"]["seat"]
    after = people[seat].post(f"{path_of(match)}/resign")

    assert (after["seats"][seat]["bot"], after["seats"][seat]["resigned"]) == ("medium", True)
    assert after["turn"] is None or after["turn"]["seat"] != seat
    assert people[seat].hand(match, 1, at=match["seq"])["cards"] is None
    assert verify_log(people[seat].log(play_out(after, people))).ok


def test_a_rematch_seats_nobody_unasked(api):
    host, friend = api.guest(), api.guest()
    old = host.create("rummy", seats=3, bots=["easy"], options={"opening": 30, "target": 1000})
    friend.join(old)
    rematch = f"{path_of(old)}/rematch"
    assert host.refused("POST", rematch) == (409, "match_not_over")
    for person in (host, friend):
        person.post(f"{path_of(old)}/resign")

    new = friend.post(rematch)
    assert [(seat["kept"], seat["bot"]) for seat in new["seats"]] == [
        *((True, None), (False, "easy"), (False, None))
    ]
    assert (new["you"], new["options"], new["rematch_of"]) == (2, old["options"], old["id"])
    assert new["commitment"] != old["commitment"]
    assert host.match(old)["rematch"] == new["id"] == friend.post(rematch)["id"]
    assert host.match(new)["you"] is None
    assert api.guest().refused("POST", f"{path_of(new)}/seats", {"invite": new["invite"]}) == (
        409,
        "match_full",
    )
    accepted = host.post(rematch)
    assert (accepted["id"], accepted["you"], accepted["hand"]) == (new["id"], 0, 1)


def test_any_player_starts_a_rematch_that_does_not_start_itself(api):
    old, (host, friend) = seat_people(api, autostart=False)
    host.post(f"{path_of(old)}/start")
    host.post(f"{path_of(old)}/resign")
    friend.post(f"{path_of(old)}/rematch")
    new = host.post(f"{path_of(old)}/rematch")

    assert new["status"] == "waiting"
    assert host.post(f"{path_of(new)}/start")["status"] == "playing"


def test_a_rematch_can_be_declined_and_offered_again(api):
    old, (host, friend) = seat_people(api)
    host.post(f"{path_of(old)}/resign")
    offer = host.post(f"{path_of(old)}/rematch")

    assert friend.post(f"{path_of(offer)}/resign")["reason"] == "cancelled"
    assert friend.post(f"{path_of(old)}/rematch")["reason"] == "cancelled"
    friend.post(f"{path_of(offer)}/rematch")
    assert host.post(f"{path_of(offer)}/rematch")["status"] == "playing"


def test_a_host_who_does_not_play_hosts_the_rematch_too(api):
    host, player = api.guest(), api.guest()
    old = host.create(bots=["easy"], play=False, options={"target": 1000})
    player.join(old)
    player.post(f"{path_of(old)}/resign")
    new = player.post(f"{path_of(old)}/rematch")

    assert host.post(f"{path_of(old)}/rematch")["id"] == new["id"]
    assert (host.match(new)["creator"], host.match(new)["you"]) == (host.id, None)


def test_an_invitee_sees_the_commitment_until_the_match_starts(api):
    match = api.guest().create()
    seen = api.get(path_of(match), invite=match["invite"])
    assert (seen["commitment"], seen["watch"]) == (match["commitment"], None)

    api.guest().join(match, entropy="chosen afterwards")
    assert api.refused("GET", f"{path_of(match)}?invite={match['invite']}") == (
        404,
        "match_not_found",
    )


def test_what_a_route_does_not_take_is_refused_and_not_ignored(api):
    me = api.guest()
    match = me.create(bots=["easy"], autostart=False, options={"target": 1000})
    room, invalid = path_of(match), (422, "invalid_request")

    assert me.refused("POST", f"{room}/start", {"entropy": "mine"}) == invalid
    assert me.refused("POST", f"{room}/resign", content="{broken") == (400, "invalid_json")
    assert me.refused("POST", "/matches?visibility=public", {"game": "gin"}) == invalid
    assert me.get("/matches")["items"] == [match]
    assert me.post(f"{room}/start?watch={match['watch']}", {})["status"] == "playing"
