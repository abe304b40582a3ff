import pytest

from harness.client import Caller, seat_people
from rummy_service.accounts import players


def test_a_guest_needs_no_body_and_only_the_tokens_hash_is_stored(api, shared_site):
    made = api.post("/players")

    assert Caller(api.http, made["token"]).get("/players/me") == {
        "id": made["id"],
        "name": made["name"],
        "program": False,
    }
    assert made["token"] not in repr(shared_site.sql("SELECT * FROM tokens"))


@pytest.mark.parametrize(
    "name", ["Zoë 🂡", "<img src=x onerror=alert(1)>", "'); DROP TABLE x;--", "%s"]
)
def test_a_name_stays_text(api, name):
    match, (me, rival) = seat_people(api)

    assert me.send("PATCH", "/players/me", {"name": f"  {name} "}).json()["name"] == name
    assert rival.match(match)["seats"][0]["player"] == {"id": me.id, "name": name, "program": False}


def test_a_name_that_shows_nothing_is_refused(api):
    me = api.guest("Ada")
    unseen = "\u200b\u200d\u2060\u3164\uffa0\u115f\u2800\xad\u034f\ufe0f\u180e\U000e0020\U0001d159"

    for name in [*unseen, unseen, "\u200b \u3000\ufeff\u3164", " "]:
        assert me.refused("PATCH", "/players/me", {"name": name}) == (422, "invalid_request")
    assert api.refused("POST", "/players", {"name": "\u3164"}) == (422, "invalid_request")
    for name in ("👩\u200d👧", "علی\u200cرضا", "♥\ufe0f", "⠁"):
        assert me.send("PATCH", "/players/me", {"name": name}).json()["name"] == name


def test_erasing_a_player_leaves_the_log_as_it_was(api):
    match, (me, rival) = seat_people(api)
    rival.post(f"/matches/{match['id']}/resign")
    log = rival.log(match)

    assert me.send("DELETE", "/players/me").status_code == 204
    assert me.refused("GET", "/players/me") == (401, "invalid_token")
    assert rival.match(match)["seats"][0]["player"] == {"id": me.id, "name": None, "program": False}
    assert rival.log(match) == log


def test_the_word_bearer_may_be_in_any_case(api):
    me = api.guest()
    response = api.send("GET", "/players/me", headers={"Authorization": f"bearer  {me.token}"})
    assert response.json()["id"] == me.id


def test_nobody_is_left_waiting_for_an_erased_player(api):
    me, host = api.guest(), api.guest()
    mine, theirs = me.create(visibility="public"), host.create("rummy", seats=3)
    me.join(theirs)
    me.send("DELETE", "/players/me")

    assert api.match(mine)["reason"] == "cancelled"
    assert host.match(theirs)["seats"][1]["player"] is None


def test_a_rename_that_loses_a_race_with_erasing_brings_no_name_back(api, monkeypatch):
    match, (me, rival) = seat_people(api)
    rename = players.rename

    def erased_meanwhile(db, *arguments):
        players.erase(db, me.id)
        rename(db, *arguments)

    monkeypatch.setattr(players, "rename", erased_meanwhile)
    assert me.refused("PATCH", "/players/me", {"name": "Back"}) == (401, "invalid_token")
    assert rival.match(match)["seats"][0]["player"]["name"] is None
