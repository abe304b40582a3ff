"""Every feature follows an erasure, a ban and an adoption."""

from unittest import mock

import pytest

from harness.client import path_of, seat_people
from harness.damage import set_columns
from harness.site import run_rummy
from rummy_service.features.players import lifecycle
from rummy_service.features.ratings.leaderboard import relist
from rummy_service.features.ratings.model import ESTABLISHED
from rummy_service.matches.rooms import withdrawal
from rummy_service.platform.db.errors import Unavailable
from tests.support.rated import everyone_moves, run_jobs, sit_down

RATED = {"game": "gin", "rated": True}


def paired(people):
    match_id = [person.post("/tickets", RATED) for person in people][-1]["match_id"]
    return sit_down(match_id, people)


def test_a_paired_match_audits_as_sound_and_a_rebuild_mends_its_columns(site, nobody):
    match, people = paired([nobody.guest(), nobody.guest()])
    match = people[0].post(f"{path_of(match)}/resign")
    del match["receipt"]
    assert run_rummy("audit", on=site).exit_code == 0

    set_columns(site, match, "rated = false, created_at = 1")
    site.sql("DELETE FROM seats")
    assert run_rummy("audit", on=site).exit_code == 1
    run_rummy("matches", "rebuild", match["id"], on=site)

    assert run_rummy("audit", on=site).exit_code == 0
    rebuilt = people[0].match(match)
    for name in ("rated", "created_at"):
        assert rebuilt[name] == match[name]
    assert rebuilt["seats"][0]["resigned_by"] == "player"


def test_an_adopted_guest_leaves_the_guests_leaderboard_queue_and_lobby(site, service, nobody, app):
    ada = nobody.guest()
    match, people = paired([ada, nobody.guest()])
    people[0].post(f"{path_of(everyone_moves(match, people))}/resign")
    run_jobs(service)
    site.sql(f"UPDATE ratings SET matches = {ESTABLISHED}")
    relist(service.db, ada.id)
    assert [each["player"]["id"] for each in nobody.get("/leaderboards/gin")["items"]] == [ada.id]
    ticket, public, private = (
        ada.post("/tickets", RATED),
        ada.create(visibility="public"),
        ada.create(),
    )

    app.sign_in("ada", guest_token=ada.token, name="Ada Lovelace")

    assert nobody.get("/leaderboards/gin")["items"] == []
    assert site.sql("SELECT sum(players) FROM rating_counts") == [(0,)]
    assert ada.get(f"/tickets/{ticket['id']}")["status"] == "cancelled"
    assert [ada.match(room)["status"] for room in (public, private)] == ["finished", "waiting"]


def test_erasure_reaches_a_match_in_quarantine(site, nobody):
    match, (ada, bob) = seat_people(nobody, metadata={"note": "mine"})
    set_columns(site, match, "quarantine = 'A test.'")

    ada.send("DELETE", "/players/me").raise_for_status()

    assert site.sql("SELECT metadata FROM matches") == [(None,)]
    assert run_rummy("matches", "rebuild", match["id"], on=site).exit_code == 0
    assert (bob.match(match)["reason"], bob.match(match)["winner"]) == ("resigned", 1)


def test_an_operator_erases_all_that_the_api_does(site, app):
    ada = app.sign_in("user-17", name="Ada", device="Her phone")
    room = ada.create(metadata={"note": "mine"})
    ada.post("/tickets", RATED)

    assert run_rummy("players", "delete", ada.id, on=site).exit_code == 0

    assert site.sql("SELECT name, external_id FROM players") == [(None, None)]
    assert site.sql(f"SELECT label FROM tokens WHERE holder = '{ada.id}'") == []
    assert site.sql("SELECT id FROM tickets") == []
    assert site.sql("SELECT metadata FROM matches") == [(None,)]
    assert app.match(room)["reason"] == "cancelled"


@pytest.mark.parametrize("path", ["/tickets", "/matches", "/seats"])
def test_a_request_that_an_erasure_overtakes_leaves_nothing(site, service, nobody, path):
    ada, room = nobody.guest(), nobody.guest().create(visibility="public")
    path, body = (f"{path_of(room)}/seats", {}) if path == "/seats" else (path, {"game": "gin"})

    def erase_once_authenticated(*_):
        lifecycle.erase(service, ada.id)
        return {}

    with mock.patch("rummy_service.platform.http.context.fingerprint", erase_once_authenticated):
        assert ada.refused("POST", path, body, key="k") == (404, "player_not_found")

    assert site.sql("SELECT id FROM tickets") == []
    assert site.sql(f"SELECT 1 FROM members WHERE player_id = '{ada.id}'") == []


def test_an_erasure_that_breaks_off_is_finished_by_the_loop(site, service, nobody):
    match, (ada, bob) = seat_people(nobody)

    with mock.patch.object(withdrawal, "leave_all", side_effect=Unavailable):
        ada.send("DELETE", "/players/me").raise_for_status()
    assert bob.match(match)["status"] == "playing"
    site.sql("UPDATE outbox SET run_at = 0")
    run_jobs(service)

    assert bob.match(match)["winner"] == 1


def test_an_erased_player_is_offered_no_rematch(nobody):
    duel, (ada, bob) = seat_people(nobody)
    ada.send("DELETE", "/players/me")
    assert bob.refused("POST", f"{path_of(duel)}/rematch") == (404, "player_not_found")

    table, (cy, di, ed) = seat_people(nobody, "rummy", 3)
    cy.send("DELETE", "/players/me")
    for person in (di, ed):
        person.send("POST", f"{path_of(table)}/resign")
    offer = di.post(f"{path_of(table)}/rematch")

    assert [(seat["kept_for"] or {}).get("id") for seat in offer["seats"]] == [None, None, ed.id]
    assert offer["creator"] == di.id
