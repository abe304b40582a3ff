"""Tournaments at the table: from the form to the winner."""

import re

import pytest
from playwright.sync_api import expect

from harness.client import play_out
from harness.site import eventually
from tests.service.features.web.visitor import DESKTOP, SHORT_PHONE


def at_table(visitor, person, path):
    """The match to which the page has taken its player."""
    expect(visitor(".table")).to_be_visible()
    match = person.get(f"/matches/{person.get(path)['you']['match_id']}")
    assert match["id"] in visitor.page.url
    assert all(seat["has_entropy"] for seat in match["seats"])
    return match


def rival_in(match, person):
    return next(
        seat["player"]["id"] for seat in match["seats"] if seat["player"]["id"] != person.id
    )


def test_four_people_play_a_knockout_from_one_link(visit, nobody):
    people = [nobody.guest(name) for name in ("Ann", "<b>Bo</b>", "Cy", "Di")]
    by_id, ann = {each.id: each for each in people}, people[0]
    pages = {each.id: visit(SHORT_PHONE, each) for each in people}
    host = pages[ann.id]
    host.page.goto("/")
    host.tap(host.page.get_by_role("link", name="Tournaments"))
    host.tap(host.page.get_by_role("link", name="Make a tournament"))
    host.page.get_by_label("Its name").fill("Friday <night>")
    host.tap(host("summary"))
    host.choose("Time to sit down", "15 min")
    host.choose("Hints", "Allowed")
    host.is_well_served()
    host.press("Make the tournament")
    expect(host.button("Start now")).to_be_disabled()
    link = host.page.get_by_role("textbox", name="Invite link").input_value()
    path = "/tournaments/" + re.search(r"tournament/(\w+)", link)[1]
    for page in pages.values():
        page.page.goto(link)
        page.press("Enter")
        expect(page(".bulletin")).to_contain_text("You are in.")
    expect(host(".entrants li")).to_have_text(["Ann (you)", "<b>Bo</b>", "Cy", "Di"])
    host.is_well_served()
    host.press("Start now")
    host.press("Start")

    # Ann's rival resigns, and she watches the other table.
    matches = {each.id: at_table(pages[each.id], each, path) for each in people}
    beaten = rival_in(matches[ann.id], ann)
    by_id[beaten].post(f"/matches/{matches[ann.id]['id']}/resign")
    for page in (pages[beaten], host):
        page.tap(page.page.get_by_role("link", name="Back to the tournament"))
    expect(pages[beaten](".bulletin")).to_contain_text("You are out")
    expect(host(".bulletin")).to_have_text("You are through. 1 table still to finish.")
    host.is_well_served()
    host.tap(host.page.get_by_role("link", name="Watch"))
    expect(host("#header")).to_contain_text("watching")

    # That table is played out, and both finalists are called from where they are.
    other = next(match for match in matches.values() if match["id"] != matches[ann.id]["id"])
    seated = [by_id[seat["player"]["id"]] for seat in other["seats"]]
    finalist = seated[play_out(other, seated)["winner"]]
    host.tap(host(".table-call").get_by_text("Your table is ready"))
    expect(host(".bulletin")).to_contain_text("to sit down")
    pages[finalist.id].tap(pages[finalist.id](".table-call a"))
    final = at_table(host, ann, path)
    finalist.post(f"/matches/{final['id']}/resign")

    host.tap(host.page.get_by_role("link", name="Back to the tournament"))
    expect(host(".bulletin")).to_have_text("You won the tournament!")
    expect(pages[beaten](".bulletin")).to_have_text("Ann won the tournament. You came 3rd.")
    host.choose("Round", "1")
    host.tap(host(".round.chosen .pairing:not(.own) a"))
    expect(host(".replay")).to_be_visible()
    assert other["id"] in host.page.url


@pytest.mark.slow
@pytest.mark.parametrize("form", ["knockout", "swiss"])
def test_thirty_two_players_read_well_on_a_phone_and_a_desk(visit, nobody, form):
    people = [nobody.guest(f"Player {n} " + "Long" * (n % 8)) for n in range(32)]
    owner, by_id = people[0], {each.id: each for each in people}
    body = {"name": "W" * 40, "game": "gin", "format": form, "show_up_seconds": 900}
    made = owner.post("/tournaments", body)
    path = f"/tournaments/{made['id']}"
    for person in people:
        person.post(f"{path}/players", {"invite": made["invite"]})
    owner.post(f"{path}/start")
    for number in range(1, 5):
        for table in owner.get(f"{path}/rounds/{number}")["items"]:
            by_id[table["players"][0]].post(f"/matches/{table['match_id']}/resign")
        eventually(lambda number=number: owner.get(path)["round"] > number)

    for device, rounds in ((SHORT_PHONE, 1), (DESKTOP, 5 if form == "knockout" else 1)):
        onlooker = visit(device)
        onlooker.page.goto(f"/#/tournament/{made['id']}?invite={made['invite']}")
        expect(onlooker(".round:visible")).to_have_count(rounds)
        onlooker.is_well_served()
        onlooker.choose("Show", "Standings")
        expect(onlooker(".ranking tbody tr")).to_have_count(32)
        onlooker.is_well_served()
