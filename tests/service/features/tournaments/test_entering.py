"""Creating a tournament, and all that comes before its start."""

import pytest

from harness.apps import new_app
from harness.client import in_process
from rummy_core.events import write_time
from tests.support.tournaments import Cup, guests

FRIDAY = {"name": "Friday", "game": "gin", "format": "knockout"}


def test_matches_have_a_clock_and_no_hints_unless_asked(api):
    owner = api.guest()
    plain = owner.post("/tournaments", FRIDAY | {"options": {"turn_seconds": None}})
    chosen = {"assist": True, "turn_seconds": 9, "oklahoma": True}

    assert (plain["status"], plain["round"], plain["you"]) == ("open", 0, None)
    assert plain["options"] == {"target": None, "turn_seconds": 60, "assist": False}
    assert owner.post("/tournaments", FRIDAY | {"options": chosen})["options"] == chosen | {
        "target": None
    }


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        ({"rounds": 3}, (422, "invalid_options")),
        ({"starts_at": "2020-01-01"}, (422, "invalid_options")),
        ({"starts_at": "9999-12-31T23:59:59-23:00"}, (422, "invalid_options")),
        ({"options": {"opening": 30}}, (422, "invalid_options")),
        ({"max_players": 1025}, (422, "invalid_request")),
        ({"show_up_seconds": 4}, (422, "invalid_request")),
        ({"rated": True}, (403, "not_an_app")),
    ],
)
def test_bad_terms_are_refused(api, body, refusal):
    assert api.guest().refused("POST", "/tournaments", FRIDAY | body) == refusal


def test_a_retry_acts_once(api):
    owner, rival = guests(api, 2)
    made, again = (owner.post("/tournaments", FRIDAY, key="make") for _ in range(2))
    path = f"/tournaments/{made['id']}"
    for person in (owner, rival, rival):
        entered = person.post(f"{path}/players", {"invite": made["invite"]})
    first, second = (owner.post(f"{path}/start", key="go") for _ in range(2))

    assert (again["id"], entered["entrants"]) == (made["id"], 2)
    assert first["you"]["match_id"] == second["you"]["match_id"] is not None
    assert owner.refused("POST", f"{path}/start") == (409, "tournament_started")
    assert [each["id"] for each in rival.get("/tournaments")["items"]] == [made["id"]]


def test_a_full_one_has_room_again_when_the_owner_removes_somebody(service, nobody):
    ann, bob, cat = guests(nobody, 3)
    cup = Cup(service, ann, [ann, bob], start=False, max_players=2)
    entry = "POST", f"{cup.path}/players", {"invite": cup.invite}
    assert cat.refused(*entry) == (409, "tournament_full")

    ann.send("DELETE", f"{cup.path}/players/{bob.id}").raise_for_status()

    assert ann.refused("POST", f"{cup.path}/start") == (409, "too_few_players")
    assert bob.refused(*entry) == (403, "removed_from_room")
    assert bob.get("/tournaments")["items"] == []
    assert cat.send(*entry).json()["you"]["status"] == "entered"
    assert [each["player"]["id"] for each in cup.standings()] == [ann.id, cat.id]


def test_it_starts_at_its_time_or_is_cancelled_for_want_of_players(service, nobody, site, clock):
    people, at = guests(nobody, 2), write_time(clock.now + 60_000)
    full = Cup(service, people[0], people, start=False, starts_at=at)
    empty = Cup(service, people[0], people[:1], start=False, starts_at=at)
    forgotten = Cup(service, people[0], people, start=False)

    clock.advance(59)
    assert full.settle()["status"] == "open"
    clock.advance(1)
    assert (full.settle()["status"], full.view()["round"]) == ("playing", 1)
    assert (empty.view()["cancelled_by"], forgotten.view()["status"]) == ("too_few_players", "open")
    clock.advance(7 * 86_400)
    assert forgotten.settle()["status"] == "open", "that may have been a jump of the clock"
    site.sql("DELETE FROM outages")
    clock.advance(20)
    assert forgotten.settle()["cancelled_by"] == "expiry"


def test_it_stays_within_its_pool_even_with_the_invite(service, nobody, site):
    app = new_app(nobody, site)
    ann, bob, guest = app.sign_in("ann"), app.sign_in("bob"), nobody.guest()
    cup = Cup(service, app, [ann], start=False, visibility="public", rated=True)
    robot, entries = app.sign_in("robot", program=True), f"{cup.path}/players"

    assert guest.refused("POST", entries, {"invite": cup.invite}) == (404, "tournament_not_found")
    assert app.refused("POST", entries, {"player": guest.id}) == (404, "player_not_found")
    assert app.refused("POST", entries, {"player": robot.id}) == (422, "invalid_options")
    assert nobody.get("/tournaments", visibility="public")["items"] == []
    assert bob.get("/tournaments", visibility="public")["items"][0]["invite"] is None


def test_a_list_is_paged(api):
    owner = api.guest()
    made = {owner.post("/tournaments", FRIDAY)["id"] for _ in range(3)}
    first = owner.get("/tournaments", limit=2)
    second = owner.get("/tournaments", limit=2, cursor=first["next"])

    assert sorted(each["id"] for each in first["items"] + second["items"]) == sorted(made)
    assert second["next"] is None


def test_what_a_guest_can_make_is_capped(site):
    with in_process(site.service(RUMMY_RATE_LIMIT="on")) as nobody:
        owner = nobody.guest()
        *_, last = [owner.post("/tournaments", FRIDAY) for _ in range(5)]
        entries = f"/tournaments/{last['id']}/players"
        for number in range(10):
            owner.post(entries, {"entropy": str(number)})

        assert owner.refused("POST", entries, {"entropy": "more"}) == (409, "tournament_full")
        assert owner.refused("POST", "/tournaments", FRIDAY) == (409, "too_many_tournaments")
        owner.post(f"/tournaments/{last['id']}/cancel")
        owner.post("/tournaments", FRIDAY)
