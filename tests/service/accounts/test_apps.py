"""Sign-in by an app, adoption, and erasure."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.apps import new_app
from harness.client import Caller, in_process, path_of, seat_people
from harness.site import run_rummy
from rummy_service.features.players import export


@pytest.fixture
def app(api, shared_site):
    return new_app(api, shared_site)


def test_an_external_id_is_one_player_of_one_app_with_a_token_for_each_sign_in(
    api, shared_site, app
):
    first = app.send("POST", "/players", {"external_id": "u1", "name": "Ada"})
    second = app.send("POST", "/players", {"external_id": "u1", "name": None, "link_code": None})

    assert (first.status_code, second.status_code) == (201, 200)
    ada = {"id": first.json()["id"], "name": "Ada", "program": False}
    for answer in (first, second):
        assert Caller(api.http, answer.json()["token"]).get("/players/me") == ada
    assert app.sign_in("U1").id != ada["id"]
    assert new_app(api, shared_site).sign_in("u1").id != ada["id"]
    assert app.sign_in("u1", name="Ada L").get("/players/me") == ada | {"name": "Ada L"}


def test_first_sign_ins_that_race_make_one_player(app):
    def sign_in(number):
        return app.send("POST", "/players", {"external_id": f"racer {number // 4}"})

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(sign_in, range(12)))

    assert sorted(answer.status_code for answer in answers) == [200] * 9 + [201] * 3
    assert len({answer.json()["id"] for answer in answers}) == 3


@pytest.mark.parametrize("bad", ["", " u1", "u1\r\n", "a\0b", "\ud800", "x" * 256, 7])
def test_an_external_id_is_refused_and_never_tidied(app, bad):
    refusal = app.send("POST", "/players", content=json.dumps({"external_id": bad})).json()

    assert {error["field"] for error in refusal["errors"]} == {"external_id"}


def test_an_adopted_guest_keeps_their_id_matches_and_device(api, app):
    match, (guest, _) = seat_people(api)
    body = {"external_id": "u1", "guest_token": guest.token}

    adopted, retried = app.send("POST", "/players", body), app.post("/players", body)

    assert (adopted.status_code, adopted.json()["id"], retried["id"]) == (200, guest.id, guest.id)
    assert [item["id"] for item in app.sign_in("u1").get("/matches")["items"]] == [match["id"]]
    assert guest.get(f"/players/{guest.id}")["external_id"] == "u1"


def test_an_app_watches_a_match_of_its_player_and_does_no_more(api, shared_site, app):
    match = app.sign_in("ada").join(api.guest().create(metadata={"mine": "alone"}))
    seen = app.match(match)

    assert [seen[field] for field in ("id", "invite", "metadata")] == [match["id"], None, None]
    assert app.hand(match)["cards"] is None
    assert app.refused("POST", f"{path_of(match)}/cancel") == (404, "match_not_found")
    assert new_app(api, shared_site).refused("GET", path_of(match)) == (404, "match_not_found")


def test_nothing_merges(api, app):
    guest, ada = api.guest(), app.sign_in("ada")

    def adopt(external_id, token):
        return app.refused("POST", "/players", {"external_id": external_id, "guest_token": token})

    assert adopt("ada", guest.token) == (409, "external_id_taken")
    assert adopt("ben", ada.token) == (409, "not_a_guest")
    assert adopt("ben", "made-up") == adopt("ben", app.token) == (422, "invalid_guest_token")
    assert guest.get("/players/me/export")["app_id"] is None
    assert app.sign_in("ada").id == ada.id


def test_an_erased_player_leaves_nothing_but_an_id(api, shared_site, app):
    ada, rival = app.sign_in("ada@erased", name="Ada Erased", device="Erased phone"), api.guest()
    match = rival.join(ada.create(metadata={"note": "erased too"}))
    ada.send("PUT", f"/players/me/blocks/{rival.id}")
    code = ada.post("/players/me/link-codes")["code"]

    assert [app.send("DELETE", f"/players/{ada.id}").status_code for _ in range(2)] == [204, 204]

    assert ada.refused("GET", "/players/me") == (401, "invalid_token")
    assert api.refused("POST", "/players", {"link_code": code}) == (422, "invalid_link_code")
    assert rival.match(match)["reason"] == "resigned"
    held = [shared_site.sql(f"SELECT * FROM {table}") for table in ("players", "tokens", "matches")]
    assert "rased" not in repr(held)
    assert shared_site.sql(f"SELECT * FROM blocks WHERE player_id = '{ada.id}'") == []
    assert app.refused("PATCH", f"/players/{ada.id}", {"name": "Ada"}) == (404, "player_not_found")
    assert app.sign_in("ada@erased").id != ada.id


def test_an_app_cannot_undo_the_operators_revocation(shared_site, app):
    run_rummy("players", "revoke", app.sign_in("cheat").id, on=shared_site)

    assert app.refused("POST", "/players", {"external_id": "cheat"}) == (403, "player_revoked")


def test_with_guests_off_only_an_app_makes_players(api, shared_site, app):
    guest = api.guest()
    with in_process(shared_site.service(RUMMY_GUESTS="off")) as nobody:
        assert nobody.refused("POST", "/players") == (403, "guests_off")
        assert app.at(nobody).send("POST", "/players", {"external_id": "u1"}).status_code == 201
        code = guest.at(nobody).post("/players/me/link-codes")["code"]
        assert nobody.post("/players", {"link_code": code})["id"] == guest.id


def test_an_export_holds_all_that_is_known_of_its_player(api, app, monkeypatch):
    monkeypatch.setattr(export, "PAGE_SIZE", 2)
    ada, pest = app.sign_in("ada", name="Ada", device="Phone"), app.sign_in("pest", name="Pest")
    made = {ada.create(metadata={"n": str(number)})["id"]: str(number) for number in range(3)}
    ada.send("PUT", f"/players/me/blocks/{pest.id}")

    first = ada.get("/players/me/export")
    rest = ada.get("/players/me/export", cursor=first["next"])

    assert (first["name"], first["external_id"], first["app_id"]) == ("Ada", "ada", app.id)
    assert [device["device"] for device in first["tokens"]] == ["Phone"]
    assert [block["name"] for block in first["blocks"]] == ["Pest"]
    assert {m["id"]: m["metadata"]["n"] for m in first["matches"] + rest["matches"]} == made
    assert rest["next"] is None
