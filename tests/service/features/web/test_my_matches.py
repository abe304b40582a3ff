"""The start page's list, the guest's name, and many tabs at once."""

import pytest
from playwright.sync_api import expect

from tests.service.features.web.deals import rigged, throws_what_it_draws
from tests.service.features.web.visitor import DESKTOP, PHONE

TABS = 10


def test_matches_that_wait_for_me_come_first_and_the_list_follows_them(visit, table_server, nobody):
    oldest, (me, rival), _ = rigged(table_server, nobody, "gin", options={"target": 1000})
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


@pytest.mark.slow
def test_ten_tabs_leave_the_browser_connections_to_play_with(visit, table_server, nobody):
    match, (me, rival), _ = rigged(table_server, nobody, "gin", options={"target": 1000})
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
