"""The start page's list, the guest's name, and many tabs at once."""

import pytest
from playwright.sync_api import expect

from harness.client import path_of, seat_people
from tests.service.features.web.deals import throws_what_it_draws
from tests.service.features.web.visitor import DESKTOP, PHONE

TABS = 10
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 560}}


def at_my_turn(nobody):
    match, people = seat_people(nobody, options={"target": 1000})
    first = match["turn"]["seat"]
    return match, people[first], people[1 - first]


def test_matches_that_wait_for_me_come_first_and_the_list_follows_them(visit, nobody):
    oldest, me, rival = at_my_turn(nobody)
    rooms = [me.create("rummy", seats=3) for _ in range(6)]
    player = visit(PHONE, me)
    # The list's own slow refresh is put off, so that only a nudge can bring it up to date.
    player.page.add_init_script(
        "const set = setTimeout; setTimeout = (act, ms) => set(act, ms === 15000 ? 1e9 : ms)"
    )
    player.page.goto("/")
    mine = player.page.get_by_role("region", name="My matches")
    rows = mine.get_by_role("listitem")
    expect(rows.first).to_contain_text("Your turn")
    expect(rows.first).to_contain_text("Move within 24 hours, or you forfeit.")
    expect(mine.get_by_role("heading")).to_contain_text("1 waiting for you")
    expect(player.page).to_have_title("(1) Rummy table")

    throws_what_it_draws(me, oldest)
    expect(player.page).to_have_title("Rummy table")
    expect(player(f"a[data-key='{oldest['id']}']")).to_have_count(0)
    player.press("Show more")
    name = rival.get("/players/me")["name"]
    expect(rows.last).to_contain_text(f"Gin Rummy · {name} to play")
    rival.join(rooms[-1])
    expect(rows.first).to_contain_text("1 seat free")
    against_a_bot = me.create("rummy", bots=["easy"], options={"target": 1000})
    expect(rows.first.get_by_role("link")).to_have_attribute(
        "href", f"#/match/{against_a_bot['id']}"
    )
    expect(rows.first).to_contain_text("Move within 30 days")
    player.is_well_served()

    player.press("Change")
    player.page.get_by_label("Your name").fill(" ")
    player.press("Save")
    player.expects_errors("status of 422")
    expect(player("dialog #toast")).to_have_text("A name needs 1 to 40 letters, digits or signs.")
    player.page.get_by_label("Your name").fill("Unsaved")
    player.page.keyboard.press("Escape")
    expect(player(".who")).to_contain_text("Playing as Unsaved")


def test_a_result_just_in_is_on_the_first_screen_until_it_has_been_seen(visit, nobody):
    match, me, rival = at_my_turn(nobody)
    for _ in range(12):
        me.post(f"{path_of(me.create())}/resign")
    newer = me.create(bots=["easy"])
    me.post(f"{path_of(newer)}/resign")
    player = visit(SMALL_PHONE, me)
    player.page.goto("/")
    rows = player.page.get_by_role("region", name="My matches").get_by_role("listitem")
    expect(rows.first).to_contain_text("Resume")

    rival.post(f"{path_of(match)}/resign")
    player.page.reload()
    expect(rows.first).to_contain_text("You win by resignation")
    expect(rows.first).to_be_in_viewport(ratio=1)
    expect(player(".matches .pill")).to_have_text("1 new result")
    player.is_well_served()
    player.tap(rows.first.get_by_role("link"))
    player.tap(player(".onward").get_by_role("link", name="Home"))

    expect(rows).to_contain_text(["You win by resignation", "Easy bot wins", "room was closed"])
    expect(player(".matches .pill")).to_have_count(0)
    expect(player(".play-now")).to_be_in_viewport(ratio=1)

    place = player(".play-now").bounding_box()
    rival.create(players=[me.id])
    player.press("My matches: 1 waiting for you")
    expect(rows.first).to_be_in_viewport(ratio=1)
    player.page.evaluate("scrollTo(0, 0)")
    assert player(".play-now").bounding_box() == place


@pytest.mark.slow
def test_ten_tabs_leave_the_browser_connections_to_play_with(visit, nobody):
    match, me, rival = at_my_turn(nobody)
    player = visit(DESKTOP, me)
    tabs = [player.page, *(player.new_tab() for _ in range(TABS - 1))]
    held = set()
    player.context.on(
        "request",
        lambda asked: ("wait=25" in asked.url or "/me/events" in asked.url) and held.add(asked),
    )
    for ending in ("requestfinished", "requestfailed"):
        player.context.on(ending, lambda asked: held.discard(asked))
    for tab in tabs:
        player.page = tab
        player.open(match)
        player.waits_for_turn()

    player.page = tabs[0]
    player.draws()
    assert 0 < len(held) <= 2
    leader = next(iter(held)).frame.page
    leader.close()
    me.move(match, {"type": "discard", "card": me.hand(match)["newest"]})
    top = throws_what_it_draws(rival, match)
    for tab in set(tabs) - {leader}:
        expect(tab.locator(".pile .card")).to_have_attribute("data-card", top)
