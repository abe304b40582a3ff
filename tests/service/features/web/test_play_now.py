"""Play now: the queue, the rating that a match earns, profiles and the leaderboard."""

import re

import pytest
from playwright.sync_api import expect

from harness.apps import new_app
from harness.client import path_of, seat_people, succeeded
from harness.site import eventually
from tests.service.features.web.test_layout import in_sight
from tests.service.features.web.visitor import PHONE

GIN = {"game": "gin", "rated": True, "options": {"target": 100, "turn_seconds": 60}}
"""The documented terms, without the pause that the page adds."""


def queues(player, act):
    """The path of the ticket that the page is given."""
    with player.page.expect_response("**/v1/tickets") as asked:
        act()
    return f"/tickets/{asked.value.json()['id']}"


def room_of(person, ticket):
    while ticket["status"] == "waiting":
        ticket = person.get(f"/tickets/{ticket['id']}", wait=10)
    return {"id": ticket["match_id"]}


def plays_a_turn(person, match):
    drawn = person.move(match, "draw")["hand"]["newest"]
    person.move(match, {"type": "discard", "card": drawn})


def test_play_now_outlasts_a_rival_who_declines_and_ends_in_a_rating(visit, nobody):
    me, shy, rival = nobody.guest(), nobody.guest(), nobody.guest("<b>Bo</b>")
    player = visit(PHONE, me)
    player.page.goto("/")
    in_sight(player, ".quick .large", "body")
    queues(player, lambda: player.tap(player(".play-now")))
    expect(player(".queue")).to_contain_text("rated · to 100")
    expect(player(".waited")).to_have_text(re.compile(r"^\d:\d\d$"))
    place = player.button("Cancel").bounding_box()["y"]

    room = room_of(shy, shy.post("/tickets", GIN))
    expect(player(".queue h1")).to_have_text("Rival found")
    shy.post(f"{path_of(room)}/resign")
    expect(player(".progress")).to_contain_text("You have kept your place.")
    assert player.button("Cancel").bounding_box()["y"] == place

    room = room_of(rival, rival.post("/tickets", GIN))
    rival.post(f"{path_of(room)}/seats", {"entropy": "mine"})
    expect(player(".hand .card")).to_have_count(10)
    match = me.match(room)
    assert match["rated"]
    assert [seat["has_entropy"] for seat in match["seats"]] == [True, True]
    for person in (me, rival) if match["turn"]["seat"] == match["you"] else (rival, me):
        plays_a_turn(person, match)
    rival.post(f"{path_of(match)}/resign")

    expect(player(".rating-change a")).to_be_visible()
    [made] = me.get(f"/players/{me.id}/ratings/gin")["items"]
    rating = made["after"]["rating"]
    expect(player(".rating-change a")).to_have_text(f"Your rating: {rating} (+{made['change']})")
    expect(player(".rating-change small")).to_contain_text("as the match was cut short")
    player.press("Keep it safe")
    player.press("Get a code")
    player.press("Close")
    expect(player.button("Keep it safe")).to_have_count(0)
    assert me.get("/players/me/tokens")["has_recovery_code"]
    player.press("Block <b>Bo</b>")
    player.press("Block")
    expect(player(".people")).to_contain_text("Blocked")
    player.tap(player(".people a"))
    expect(player(".profile h1")).to_have_text("<b>Bo</b>")
    expect(player(".standing b")).to_have_text(
        str(nobody.get(f"/players/{rival.id}")["ratings"]["gin"]["rating"])
    )
    expect(player(".chart .line")).to_have_count(1)
    expect(player.page.get_by_role("row", name="Resigned").locator("td")).to_have_text(["1", "0"])
    player.is_well_served()
    player.press("Unblock")
    expect(player.button("Block")).to_be_visible()
    assert me.get("/players/me/blocks")["items"] == []
    player.press("Challenge to Rummy")
    expect(player(".room-seats")).to_contain_text("<b>Bo</b>has yet to answer")

    # Back leads to the start, and not into the queue again.
    player.page.evaluate("history.go(-3)")
    player.press("Leaderboard")
    expect(player(".own-place")).to_contain_text(
        f"{rating}. To be listed, you need 9 more rated matches"
    )


@pytest.mark.slow
def test_every_way_out_of_the_queue_gives_the_place_up(visit, nobody):
    me, rival = nobody.guest(), nobody.guest()
    elsewhere = me.post("/tickets", {"game": "rummy"})
    player = visit(PHONE, me)
    player.expects_errors("409")
    player.page.goto("/#/play/gin")
    expect(player(".queue")).to_contain_text("Gin Rummy")
    assert me.get(f"/tickets/{elsewhere['id']}")["status"] != "waiting"
    player.is_well_served()

    # As another tab would.
    held = me.send("POST", "/tickets", {"game": "rummy"}).json()["params"]["ticket"]
    succeeded(me.send("DELETE", f"/tickets/{held}"))
    expect(player("h1")).to_have_text("The search has stopped")
    ticket = queues(player, lambda: player.press("Search again"))
    player.press("Cancel")
    expect(player(".home")).to_be_visible()
    assert me.get(ticket, wait=10)["status"] == "cancelled"

    queues(player, lambda: player.tap(player(".play-now")))
    theirs = rival.post("/tickets", GIN)
    room = room_of(rival, theirs)
    expect(player(".queue h1")).to_have_text("Rival found")
    with player.page.expect_response(f"**/{room['id']}/resign") as declined:
        player.page.go_back()
    assert declined.value.ok
    assert rival.get(f"/tickets/{theirs['id']}")["status"] == "waiting"
    succeeded(rival.send("DELETE", f"/tickets/{theirs['id']}"))


def test_closing_the_tab_or_choosing_the_computer_gives_the_place_up(visit, nobody):
    me = nobody.guest()
    player = visit(PHONE, me)
    ticket = queues(player, lambda: player.page.goto("/#/play/rummy"))
    expect(player(".queue")).to_contain_text("rated")
    player.page.close(run_before_unload=True)
    assert me.get(ticket, wait=10)["status"] == "cancelled"

    player.new_tab().goto("/")
    ticket = queues(player, lambda: player.tap(player(".play-now")))
    player.press("Play the computer instead")
    expect(player(".rival .name")).to_have_text("Medium bot")
    assert me.get(ticket)["status"] == "cancelled"
    player.page.go_back()
    expect(player(".home")).to_be_visible()


@pytest.mark.slow
def test_a_search_names_the_match_that_holds_it_up_and_a_profile_has_ones_own_luck(visit, nobody):
    match, (me, rival) = seat_people(nobody, options={"turn_seconds": 120})
    player = visit(PHONE, me)
    player.page.goto("/#/play/gin")

    player.tap(player(".progress").get_by_role("link", name="your other match"))
    expect(player(".hand .card")).to_have_count(10)

    rival.post(f"{path_of(match)}/resign")
    [luck] = eventually(lambda: me.get("/players/me/luck")["games"])
    player.page.goto(f"/#/player/{me.id}")
    expect(player(".luck p")).to_have_text([signal["text"] for signal in luck["signals"]])
    player.is_well_served()
    player.page.goto(f"/#/player/{rival.id}")
    expect(player.button("Block")).to_be_visible()
    expect(player(".luck")).to_have_count(0)


@pytest.mark.slow
def test_a_rated_match_that_did_not_count_says_why(visit, table_server, nobody):
    app = new_app(nobody, table_server.site)
    me, rival = app.sign_in("ann"), app.sign_in("bea")
    match = app.create(players=[me.id, rival.id], rated=True)
    for person in (me, rival):
        person.send("POST", f"{path_of(match)}/seats", {"entropy": "mine"})
    app.post(f"{path_of(match)}/cancel")
    player = visit(PHONE, me)

    player.open(match)

    expect(player("h1")).to_have_text("The app cancelled the match")
    expect(player(".rating-change")).to_have_text("Not counted: it was cancelled.")
    player.page.goto("/#/")
    expect(player(".matches").first).to_contain_text("not counted")


@pytest.mark.slow
def test_the_leaderboard_has_pages_and_ones_own_rank(visit, table_server, nobody):
    people = [nobody.guest("W" * 40), *(nobody.guest() for _ in range(25))]
    rated = [(person.id, 2000 - place) for place, person in enumerate(people)]
    rows = (f"('{id_}', '', 'rummy', {n}000, 50000, 12, 9000000000000, {n})" for id_, n in rated)
    columns = "player_id, pool, game, rating, deviation, matches, played_at, points"
    table_server.site.sql(f"INSERT INTO ratings ({columns}) VALUES {', '.join(rows)}")
    table_server.site.sql(
        "INSERT INTO rating_counts (pool, game, points, players)"
        " SELECT pool, game, points, 1 FROM ratings WHERE game = 'rummy'"
    )
    player = visit(PHONE, people[-1])
    player.page.goto("/#/leaderboard/rummy")

    expect(player(".own-place")).to_have_text("You are number 26, with 1975.")
    expect(player("tbody tr")).to_have_count(25)
    player.press("Show more")
    expect(player("tbody tr").last.locator("> *")).to_have_text(["26", "You", "1975", "12"])
    expect(player.button("Show more")).to_have_count(0)
    player.is_well_served()

    player.tap(player.page.get_by_role("link", name="number 26"))
    expect(player("tbody td:first-child")).to_have_text(["24", "25", "26"])
    player.page.goto(f"/#/player/{people[9].id}")
    player.tap(player(".standing").get_by_role("link", name="number 10"))
    expect(player("tbody td").first).to_have_text("8")
    expect(player("tbody .sum td:first-child")).to_have_text(["10", "26"])
    player.tap(player.page.get_by_role("link", name="From the top"))
    expect(player("tbody td").first).to_have_text("1")
