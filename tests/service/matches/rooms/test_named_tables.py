"""Seats kept for named players, challenges, blocks and metadata."""

import json

import pytest

from harness.apps import new_app
from harness.client import path_of, seat_people
from rummy_service.accounts import blocks

BLOCKED = (403, "blocked")


@pytest.fixture
def app(api, shared_site):
    return new_app(api, shared_site)


def seating(match):
    """Each seat's player, bot, or `for` whom it is kept."""
    return [
        (seat["player"] or {}).get("id")
        or seat["bot"]
        or (seat["kept_for"] and f"for {seat['kept_for']['id']}")
        for seat in match["seats"]
    ]


def block(player, other):
    assert player.send("PUT", f"/players/me/blocks/{other.id}").status_code == 204


def test_one_call_seats_a_pair_and_its_retry_makes_no_second_match(app):
    ada, ben = app.sign_in("ada"), app.sign_in("ben")
    body = {"game": "gin", "players": [ben.id, ada.id], "seated": True, "metadata": {"round": "1"}}

    match, retried = (app.post("/matches", body, key="round 1") for _ in range(2))

    assert (match["status"], match["you"], seating(match)) == ("playing", None, [ben.id, ada.id])
    assert [item["id"] for item in app.get("/matches")["items"]] == [retried["id"]]
    assert (match["metadata"], ada.match(match)["metadata"]) == ({"round": "1"}, None)
    assert "round" not in json.dumps(ada.log(match))
    assert len(ada.hand(match)["cards"]) == 10


def test_a_seated_pair_can_add_entropy_before_the_deal(app):
    pair = [app.sign_in("ada"), app.sign_in("ben")]
    match = app.create(players=[player.id for player in pair], seated=True, deal_when="entropy")

    answers = [each.send("PUT", f"{path_of(match)}/entropy", {"entropy": each.id}) for each in pair]

    assert [answer.json()["status"] for answer in answers] == ["waiting", "playing"]


def test_a_cancelled_match_is_sound_and_its_rematch_is_not_the_apps(app):
    ada, ben = app.sign_in("ada"), app.sign_in("ben")
    match = app.create(players=[ada.id, ben.id], seated=True, metadata={"round": "1"})
    at = path_of(match)

    ended = app.post(f"{at}/cancel", key="stop")

    assert (ended["reason"], ended["winner"]) == ("cancelled", None)
    assert app.post(f"{at}/cancel", key="stop") == ended
    assert app.refused("POST", f"{at}/cancel") == (409, "match_over")
    assert app.get(f"{at}/audit")["verdict"] == "sound"
    again = ben.post(f"{at}/rematch")
    assert (again["creator"], again["metadata"]) == (ben.id, None)
    assert ada.post(f"{at}/rematch")["status"] == "playing"


def test_named_players_sit_in_order_and_nobody_displaces_them(api):
    me, ada, ben, stranger = (api.guest() for _ in range(4))
    assert seating(me.create(players=[ada.id.upper()])) == [me.id, f"for {ada.id}"]
    match = me.create("rummy", players=[ada.id, me.id, ben.id], bots=["easy"], visibility="public")
    at = path_of(match)

    assert seating(match) == [f"for {ada.id}", me.id, f"for {ben.id}", "easy"]
    assert stranger.refused("POST", f"{at}/seats", {"invite": match["invite"]}) == (
        409,
        "match_full",
    )
    assert ben.post(f"{at}/seats")["you"] == 2
    assert ben.refused("DELETE", f"{at}/seats/0") == (403, "not_your_seat")
    assert ada.post(f"{at}/seats")["hand"]


def test_a_challenged_player_is_told_and_the_challenger_hears_the_answer(live):
    me, ada = live.guest(), live.guest()

    def first_nudge(stream):
        return next(message["data"] for message in stream if "event" not in message)

    with ada.stream("/players/me/events") as hers, me.stream("/players/me/events") as mine:
        next(hers), next(mine)
        match = me.create(players=[ada.id])
        assert first_nudge(hers) == {"match_id": match["id"], "seq": 2, "reason": "invited"}
        assert ada.get("/matches", status="waiting")["items"][0]["id"] == match["id"]
        ada.post(f"{path_of(match)}/resign")
        assert first_nudge(mine)["reason"] == "ended"

    declined = me.match(match)
    assert (declined["reason"], declined["seats"][1]["declined_by"]["id"]) == ("cancelled", ada.id)


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"players": ["a" * 16, "A" * 16]}, "players"),
        ({"players": ["me"]}, "players.0"),
        ({"metadata": dict.fromkeys(map(str, range(21)), "")}, "metadata"),
        ({"metadata": ["a"]}, "metadata"),
        ({"metadata": {"a": 1}}, "metadata.a.value"),
        ({"metadata": {"a": None}}, "metadata.a.value"),
        ({"metadata": {"a": "x" * 501}}, "metadata.a.value"),
        ({"metadata": {"a": "\ud800"}}, "metadata.a.value"),
        ({"metadata": {"\ud800": "a"}}, r"metadata.'\ud800'.key"),
    ],
)
def test_bad_players_or_metadata_are_named(api, body, field):
    refusal = api.guest().send("POST", "/matches", content=json.dumps({"game": "gin", **body}))

    assert [error["field"] for error in refusal.json()["errors"]] == [field]


def test_metadata_comes_back_as_it_was_sent(api):
    me, metadata = api.guest(), {"Zoë 🂡": "<b>\0\"'", "empty": ""}

    assert me.match(me.create(metadata=metadata))["metadata"] == metadata


def test_nobody_is_kept_waiting_for_a_player_who_cannot_come(api):
    me, ada, gone = api.guest(), api.guest(), api.guest()
    challenge = me.create(players=[gone.id])
    gone.send("DELETE", "/players/me")

    def refusal(*players):
        return me.refused("POST", "/matches", {"game": "gin", "players": players})

    assert me.match(challenge)["reason"] == "cancelled"
    assert refusal(gone.id) == refusal("0" * 16) == (404, "player_not_found")
    assert refusal(ada.id, api.guest().id) == (422, "invalid_options")


def test_a_block_declines_and_then_stops_every_way_of_asking_until_it_is_lifted(api):
    played, (me, pest) = seat_people(api)
    me.post(f"{path_of(played)}/resign")
    friend, ask = api.guest(), {"game": "gin", "players": [me.id]}
    offers = [pest.post("/matches", ask), pest.post(f"{path_of(played)}/rematch")]
    friends_offer = friend.post("/matches", ask)
    mine, joined = me.create(), me.join(friend.create("rummy", seats=3))

    block(me, pest), block(me, pest)

    assert [me.match(m)["reason"] for m in (*offers, friends_offer)] == ["cancelled"] * 2 + [None]
    assert pest.refused("POST", "/matches", ask) == BLOCKED
    assert me.refused("POST", "/matches", ask | {"players": [pest.id]}) == BLOCKED
    assert pest.refused("POST", f"{path_of(offers[1])}/rematch") == BLOCKED
    for room in (mine, joined):
        assert pest.refused("POST", f"{path_of(room)}/seats", {"invite": room["invite"]}) == BLOCKED
    assert [item["id"] for item in me.get("/players/me/blocks")["items"]] == [pest.id]
    assert pest.get("/players/me/blocks")["items"] == []

    me.send("DELETE", f"/players/me/blocks/{pest.id}")
    assert pest.join(mine)["status"] == "playing"


def test_an_apps_draw_stands_whatever_its_players_block(app):
    ada, ben = app.sign_in("ada"), app.sign_in("ben")
    block(ada, ben)
    match = app.create(players=[ada.id, ben.id])

    assert [player.join(match)["status"] for player in (ada, ben)] == ["waiting", "playing"]


def test_blocks_have_a_limit(api, monkeypatch):
    monkeypatch.setattr(blocks, "MOST_BLOCKS", 1)
    me, first, second = (api.guest() for _ in range(3))
    block(me, first), block(me, first)

    assert me.refused("PUT", f"/players/me/blocks/{second.id}") == (409, "too_many_blocks")
    assert me.refused("PUT", f"/players/me/blocks/{'0' * 16}") == (404, "player_not_found")
