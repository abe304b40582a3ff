"""Several devices, and the link codes that add one."""

from concurrent.futures import ThreadPoolExecutor

from harness.apps import new_app
from harness.client import Caller
from rummy_service.accounts import devices, link_codes

BAD_CODE = (422, "invalid_link_code")


def works(*callers):
    return [caller.send("GET", "/players/me").is_success for caller in callers]


def code_of(player):
    return {"link_code": player.post("/players/me/link-codes")["code"]}


def linked(player, **body):
    made = Caller(player.http).post("/players", code_of(player) | body)
    return Caller(player.http, made["token"], made["id"])


def rotated(player):
    return Caller(player.http, player.post("/players/me/token")["token"], player.id)


def test_a_code_signs_one_device_in_however_it_is_typed(api, shared_site):
    me = api.guest("Ada")
    code = code_of(me)["link_code"]
    assert code.replace("-", "") not in repr(shared_site.sql("SELECT * FROM link_codes"))
    typed = f" {code.lower().replace('-', ' ').replace('0', 'o').replace('1', 'l')}\r\n"

    with ThreadPoolExecutor(4) as pool:
        sent = pool.map(lambda _: api.send("POST", "/players", {"link_code": typed}), range(4))
        first, *others = sorted(sent, key=lambda answer: answer.status_code)

    assert [answer.status_code for answer in (first, *others)] == [200, 422, 422, 422]
    assert Caller(api.http, first.json()["token"]).get("/players/me") == me.get("/players/me")


def test_a_code_dies_with_its_token_its_successor_or_its_time(api, monkeypatch):
    me = api.guest()
    replaced, of_old_token = code_of(me), code_of(me)
    assert api.refused("POST", "/players", replaced) == BAD_CODE
    me = rotated(me)
    assert works(me) == [True]
    assert api.refused("POST", "/players", of_old_token) == BAD_CODE

    monkeypatch.setattr(link_codes, "LIFETIME_MS", 0)
    assert api.refused("POST", "/players", code_of(me)) == BAD_CODE


def test_rotating_retires_one_token_and_keeps_its_place_in_the_list(api):
    phone = api.guest()
    tablet = linked(phone, device="Tablet")
    before = tablet.get("/players/me/tokens")["items"]
    new_phone, new_tablet = rotated(phone), rotated(tablet)

    assert works(new_tablet, tablet, phone) == [True, False, True]
    assert works(new_phone, phone, new_tablet) == [True, False, True]
    assert new_tablet.get("/players/me/tokens")["items"] == before
    assert {(d["device"], d["current"]) for d in before} == {(None, False), ("Tablet", True)}


def test_a_lost_phone_is_cut_off_with_all_that_it_had_prepared(api):
    home = api.guest()
    phone = linked(home)
    spare_token, spare_code = rotated(phone), code_of(phone)
    [lost] = [d["id"] for d in home.get("/players/me/tokens")["items"] if not d["current"]]

    assert home.send("DELETE", f"/players/me/tokens/{lost.upper()}").status_code == 204

    assert works(home, phone, spare_token) == [True, False, False]
    assert api.refused("POST", "/players", spare_code) == BAD_CODE
    assert home.refused("DELETE", f"/players/me/tokens/{lost}") == (404, "token_not_found")
    assert home.token not in home.send("DELETE", f"/players/me/tokens/{home.token}").text


def test_a_player_signs_out_the_other_devices_and_an_app_all_of_them(api, shared_site):
    app = new_app(api, shared_site)
    phone, tablet, somebody_else = app.sign_in("ada"), app.sign_in("ada"), app.sign_in("ben")

    phone.send("DELETE", "/players/me/tokens")
    assert works(phone, tablet) == [True, False]
    app.send("DELETE", f"/players/{phone.id}/tokens")
    assert works(phone, somebody_else, app.sign_in("ada")) == [False, True, True]


def test_one_device_too_many_signs_out_the_oldest(api, shared_site, monkeypatch):
    monkeypatch.setattr(devices, "MOST_DEVICES", 3)
    oldest = api.guest()
    shared_site.sql(f"UPDATE tokens SET created_at = 1 WHERE holder = '{oldest.id}'")
    later = [linked(oldest) for _ in range(3)]

    assert works(oldest, *later) == [False, True, True, True]
