"""A studio's players are its own."""

from harness.apps import new_app
from harness.client import Caller, path_of
from harness.site import run_rummy
from tests.support.rated import run_jobs

HIDDEN, NOBODY = (404, "match_not_found"), (404, "player_not_found")


def lobby(caller):
    return [
        each["id"]
        for each in caller.get("/matches", visibility="public", status="waiting")["items"]
    ]


def test_a_lobby_a_seat_a_challenge_and_a_profile_stay_within_one_pool(site, nobody, app):
    other = new_app(nobody, site, "Other")
    ada, bob, guest, rival = (
        app.sign_in("ada"),
        app.sign_in("bob"),
        nobody.guest(),
        other.sign_in("x"),
    )
    staked, own = app.create(visibility="public"), ada.create(visibility="public")
    open_house = guest.create(visibility="public")
    auditor = Caller(nobody.http, run_rummy("auditors", "issue", "A", on=site).stdout.strip())

    assert set(lobby(bob)) == set(lobby(app)) == {staked["id"], own["id"]}
    assert lobby(nobody) == lobby(nobody.guest()) == [open_house["id"]]
    assert (lobby(rival), len(lobby(auditor))) == ([], 3)
    assert bob.refused("POST", f"{path_of(open_house)}/seats") == HIDDEN
    for outsider in (guest, rival):
        assert outsider.match(staked)["invite"] is None
        assert outsider.refused("POST", f"{path_of(own)}/seats") == HIDDEN
        assert (
            outsider.refused("POST", f"{path_of(staked)}/seats", {"invite": staked["invite"]})
            == HIDDEN
        )
        assert outsider.refused("POST", "/matches", {"game": "gin", "players": [ada.id]}) == NOBODY
    for outsider in (nobody, guest, rival, other):
        for path in ("", "/ratings/gin"):
            assert outsider.refused("GET", f"/players/{ada.id}{path}") == NOBODY
    assert auditor.get(f"/players/{ada.id}")["id"] == ada.id
    guest.send("PUT", f"/players/me/blocks/{ada.id}")
    assert guest.get("/players/me/blocks")["items"][0]["name"] is None
    guest.send("DELETE", f"/players/me/blocks/{ada.id}")

    assert guest.join(own)["status"] == "playing"


def test_a_rematch_crosses_pools_only_after_a_private_game(nobody, app):
    ada, guest = app.sign_in("ada"), nobody.guest()
    match = guest.join(ada.create())
    guest.post(f"{path_of(match)}/resign")

    offer = guest.post(f"{path_of(match)}/rematch")
    ada.post(f"{path_of(offer)}/resign")

    assert guest.refused("POST", f"{path_of(offer)}/rematch") == NOBODY


def test_a_backend_finds_lists_exports_and_cancels_within_its_pool(site, nobody, app):
    other, (ada, bob) = new_app(nobody, site, "Other"), (app.sign_in(name) for name in "ab")
    paired = [each.post("/tickets", {"game": "gin"}) for each in (ada, bob)][1]["match_id"]
    own = ada.create(metadata={"note": "mine"})
    nobody.guest().create()

    assert [each["id"] for each in app.get("/players", external_id="a")["items"]] == [ada.id]
    assert app.get("/players", external_id="c")["items"] == []
    assert other.get("/players", external_id="a")["items"] == []
    assert site.sql("SELECT count(*) FROM players") == [(3,)]
    assert {each["id"] for each in app.get("/matches", all="true")["items"]} == {paired, own["id"]}
    assert other.get("/matches", all="true")["items"] == []
    assert ada.refused("GET", "/matches?all=true") == (403, "not_an_app")

    theirs, given = ada.get("/players/me/export"), app.get(f"/players/{ada.id}/export")
    assert given["tickets"] == theirs["tickets"]
    assert given["matches"] == [
        each | {"invite": None, "watch": None} for each in theirs["matches"]
    ]

    assert other.refused("POST", f"/matches/{paired}/cancel") == HIDDEN
    assert app.post(f"/matches/{paired}/cancel")["cancelled_by"] == "app"


def test_a_ban_signs_out_resigns_and_outlives_erasure(site, app):
    ada, bob = app.sign_in("ada@example.com"), app.sign_in("bob")
    match = app.create(players=[ada.id, bob.id], seated=True)
    again = "POST", "/players", {"external_id": "ada@example.com"}

    app.send("PUT", f"/players/{ada.id}/ban", {"reason": "Spam"}).raise_for_status()

    assert ada.refused("GET", "/players/me") == (401, "invalid_token")
    assert bob.match(match)["winner"] == 1
    assert app.get(f"/players/{ada.id}")["ban"]["reason"] == "Spam"
    assert bob.get(f"/players/{ada.id}")["ban"] is None
    assert app.refused(*again) == (403, "player_revoked")

    app.send("DELETE", f"/players/{ada.id}").raise_for_status()
    assert app.refused(*again) == (403, "player_revoked")
    stored = str(site.sql("SELECT * FROM players"))
    assert "example.com" not in stored
    assert "Spam" not in stored

    app.send("DELETE", f"/players/{ada.id}/ban").raise_for_status()
    assert app.sign_in("ada@example.com").id != ada.id


def test_only_the_operator_lifts_the_operators_ban_and_a_guest_then_goes_on(site, nobody, app):
    ada, guest = app.sign_in("ada"), nobody.guest()
    for player in (ada, guest):
        run_rummy("players", "revoke", player.id, on=site)
    app.send("PUT", f"/players/{ada.id}/ban")

    assert app.refused("DELETE", f"/players/{ada.id}/ban") == (403, "player_revoked")
    assert guest.refused("GET", "/players/me") == (401, "invalid_token")

    for player in (ada, guest):
        assert run_rummy("players", "reinstate", player.id, on=site).exit_code == 0
    assert (app.sign_in("ada").id, guest.get("/players/me")["id"]) == (ada.id, guest.id)


def test_a_managed_app_keeps_names_erasure_devices_and_rooms_to_its_backend(site, nobody, app):
    ada = app.sign_in("ada")
    over = ada.post(f"{path_of(ada.create())}/resign")
    code = ada.post("/players/me/link-codes")["code"]
    asked = [
        ("PATCH", "/players/me", {"name": "Support"}),
        ("PATCH", f"/players/{ada.id}", {"name": "Support"}),
        ("POST", "/players/me/link-codes"),
        ("POST", "/matches", {"game": "gin"}),
        ("POST", f"{path_of(over)}/rematch"),
        ("DELETE", f"/players/{ada.id}"),
        ("DELETE", "/players/me"),
    ]

    run_rummy("apps", "update", app.id, "--managed", on=site)

    assert {ada.refused(*request) for request in asked} == {(403, "managed_by_app")}
    assert nobody.refused("POST", "/players", {"link_code": code})[1] == "invalid_link_code"
    assert app.send(*asked[1]).is_success
    run_rummy("apps", "update", app.id, "--no-managed", on=site)
    assert all(ada.send(*request).is_success for request in asked[:-1])


def test_a_program_is_shown_as_one_and_plays_no_rated_match(nobody, app):
    ada, engine = app.sign_in("ada"), app.sign_in("engine", program=True)
    both = {"game": "gin", "players": [ada.id, engine.id], "seated": True}

    seats = ada.match(app.post("/matches", both))["seats"]

    assert [seat["player"]["program"] for seat in seats] == [False, True]
    assert ada.get(f"/players/{engine.id}")["program"]
    assert app.sign_in("engine").get("/players/me")["program"]
    assert app.refused("POST", "/matches", both | {"rated": True}) == (422, "invalid_options")
    assert app.refused("POST", "/players", {"external_id": "engine", "program": False})[0] == 409
    assert nobody.refused("POST", "/players", {"program": True}) == (401, "token_required")


def test_a_match_with_a_program_is_recorded_as_one_against_bots(service, app):
    ada, engine = app.sign_in("ada"), app.sign_in("engine", program=True)
    match = app.create(players=[ada.id, engine.id], seated=True)
    engine.post(f"{path_of(match)}/resign")
    run_jobs(service)

    def played(player):
        record = app.get(f"/players/{player.id}")["records"]["gin"]
        return record["people"]["played"], record["bots"]["played"]

    assert (played(ada), played(engine)) == ((0, 1), (1, 0))
    app.post(f"{path_of(match)}/void")
    assert played(ada) == played(engine) == (0, 0)


def test_a_guests_link_code_cannot_rename_them_once_they_are_adopted(nobody, app):
    guest = nobody.guest()
    link = {"link_code": guest.post("/players/me/link-codes")["code"], "name": "Support"}

    app.post("/players", {"external_id": "ada", "guest_token": guest.token})

    assert nobody.refused("POST", "/players", link) == (422, "invalid_link_code")


def test_an_erased_players_history_is_not_exported(app):
    ada = app.sign_in("ada")
    app.send("DELETE", f"/players/{ada.id}").raise_for_status()

    assert app.refused("GET", f"/players/{ada.id}/export") == NOBODY
