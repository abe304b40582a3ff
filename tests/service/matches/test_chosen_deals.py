"""Chosen deals over the API."""

import json

import pytest

from harness.client import in_process, path_of, play_out
from harness.site import Site, run_rummy
from tests.support.rated import run_jobs

cards = str.split
UNDERCUT = {
    "hands": [cards("4H 5H 6H 4C 5C 6C TS JS QS 9D"), cards("7D 7S 7C KC KD KH 2C 2S 2D AD")],
    "upcard": "3S",
    "stock": ["QD"],
}
ONLY_BOTS = (422, "invalid_deal")


def story(log):
    return [
        (each["type"], each["data"]) for each in log if each["type"].startswith(("hand", "move"))
    ]


def test_the_worked_seed_deals_its_cards_and_is_never_shown(api):
    me = api.guest()
    match = me.create(bots=["hard"], deal={"seed": "example"})

    assert (match["deal"], match["commitment"][:16]) == ("seeded", "94178d941f3dd775")
    hand = me.hand(match)
    assert (set(hand["cards"]), hand["pile"]["top"]) == (
        set(cards("JD 3H 6H 6D 2H 2S 8D AC 9H 3C")),
        "AH",
    )
    assert "example" not in json.dumps([match, hand, me.log(play_out(match, [me]))])


@pytest.mark.parametrize(
    ("game", "bots"), [("gin", ["easy"]), ("rummy", ["easy", "medium", "hard"])]
)
def test_a_seed_repeats_on_another_server(api, tmp_path, game, bots):
    with in_process(Site(tmp_path).service(RUMMY_BOT_SECONDS="20")) as elsewhere:
        stories = []
        for me in (api.guest(), elsewhere.guest()):
            stories.append(
                story(me.log(play_out(me.create(game, bots=bots, deal={"seed": "day 1"}), [me])))
            )

    assert stories[0] == stories[1]


def test_an_app_scripts_an_undercut_which_stays_out_of_records(site, service, app):
    people = [app.sign_in("ada"), app.sign_in("bob")]
    named = {
        "game": "gin",
        "players": [each.id for each in people],
        "seated": True,
        "deal": UNDERCUT,
    }
    match = app.post("/matches", named)

    people[0].move(match, "draw")
    ended = people[0].move(match, {"type": "knock", "card": "QD"})
    run_jobs(service)

    assert (ended["hand"]["result"]["outcome"], ended["hand"]["deal"]) == ("undercut", "stated")
    assert people[0].get(f"/players/{people[0].id}")["records"] == {}
    assert people[0].post(f"{path_of(match)}/rematch")["deal"] == "shuffled"
    assert app.refused("POST", "/matches", named | {"rated": True})[0] == 422
    assert run_rummy("audit", on=site).exit_code == 0


def test_a_player_chooses_the_deal_only_against_bots(api):
    me, friend = api.guest(), api.guest()
    chosen = {"game": "gin", "deal": {"seed": "mine"}}
    for more in ({}, {"players": [friend.id]}, {"game": "rummy", "seats": 3, "bots": ["easy"]}):
        assert me.refused("POST", "/matches", chosen | more) == ONLY_BOTS

    room = me.post("/matches", chosen | {"bots": ["easy"], "autostart": False})
    me.send("DELETE", f"{path_of(room)}/seats/1").raise_for_status()

    assert friend.refused("POST", f"{path_of(room)}/seats", {"invite": room["invite"]}) == ONLY_BOTS
    assert me.refused("PUT", f"{path_of(room)}/entropy", {"entropy": "x"})[1] == "invalid_entropy"


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"upcard": "4h"}, "4H"),
        ({"stock": ["joker"]}, "joker"),
        ({"hands": [UNDERCUT["hands"][0], ["AS"]]}, "Seat 1"),
    ],
)
def test_a_deal_that_cannot_be_names_the_card_or_the_seat(api, change, named):
    refusal = api.guest().send(
        "POST", "/matches", {"game": "gin", "bots": ["easy"], "deal": UNDERCUT | change}
    )

    assert (refusal.status_code, named in refusal.json()["detail"]) == (422, True)


def test_an_ended_hands_deal_is_played_again_as_it_is_read(api):
    me = api.guest()
    match = me.create(bots=["easy"], deal={"seed": "example"})
    path = f"{path_of(match)}/hands/1"
    assert me.refused("GET", f"{path}/deal") == (409, "hand_in_play")
    me.post(f"{path_of(match)}/resign")

    again = me.create(bots=["easy"], deal=me.get(f"{path}/deal"))
    me.post(f"{path_of(again)}/resign")

    first, second = (
        me.get(f"{path_of(each)}/hands/1/replay")["items"][0]["table"] for each in (match, again)
    )
    for part in ("hands", "stock_cards", "pile_cards", "turn"):
        assert first[part] == second[part]
