import re

import pytest
from playwright.sync_api import expect

from harness.client import path_of
from tests.service.features.web.deals import (
    KINGS,
    TENS,
    TWO_SETS_AND_A_JOKER,
)
from tests.service.features.web.visitor import DESKTOP, PHONE


def moves_made(person, match):
    return [e["data"]["move"] for e in person.get(f"{path_of(match)}/hands/1/moves")["items"]]


def test_a_put_back_an_opening_a_joker_swap_and_a_lay_off(visit, deal):
    match, (me, _) = deal("rummy", TWO_SETS_AND_A_JOKER)
    player = visit(PHONE, me)
    player.open(match)
    upcard = me.hand(match)["pile"]["top"]

    player.tap(player(".pile"))
    expect(player(".hand .owed")).to_have_attribute("data-card", upcard)
    player.press("Put back")
    expect(player(".pile .card")).to_have_attribute("data-card", upcard)

    player.draws()
    player.tap_cards(*KINGS)
    player.press("Add meld")
    expect(player(".meter")).to_have_text("Opening 30/40")
    player.tap_cards(*TENS[:2], "JK")
    expect(player(".meter")).to_have_text("Opening 60/40")
    player.is_well_served()
    player.press("Open")
    expect(player(".meld.seat-0[data-meld]")).to_have_count(2)
    expect(player(".own-chip")).to_contain_text("opened")
    expect(player(".meter")).to_have_text(re.compile(r"Deadwood: \d+"))

    player.tap_cards(TENS[2])
    player.tap(player("[data-meld='1']"))
    player.press("Swap joker")
    expect(player(".hand .owed")).to_have_attribute("data-card", "JK")
    player.tap_cards("JK")
    player.is_well_served()
    player.tap(player("[data-meld='0']"))
    expect(player("[data-meld='0'] .card")).to_have_count(4)

    player.tap_cards(player.held()[0])
    player.press("Discard")
    expect(player(".rival .to-play")).to_be_visible()
    made = [move["type"] for move in moves_made(me, match)]
    assert made == ["take", "put_back", "draw", "open", "swap_joker", "lay_off", "discard"]


@pytest.mark.slow
def test_the_suggested_opening_is_the_hint_which_no_review_faults(visit, deal):
    match, (me, _) = deal("rummy", TWO_SETS_AND_A_JOKER)
    player = visit(DESKTOP, me)
    player.open(match)
    player.draws()
    suggested = me.get(f"{path_of(match)}/hands/1/hint")["move"]

    player.press("Suggest opening")
    expect(player(".meld.gathered")).to_have_count(len(suggested.get("melds", [])))
    player.press("Play it")

    assert player.sent() == ["draw", suggested["type"]]
    assert player.moves_sent[-1] == suggested


def test_a_new_meld_is_laid_and_a_joker_goes_to_the_end_chosen(visit, deal):
    run = ["7H", "8H", "9H"]
    position = {"hands": [" ".join([*run, *KINGS, "JK"])]}
    match, (me, _) = deal("rummy", position, options={"opening": 30})
    me.move(match, "draw")
    me.move(match, {"type": "open", "melds": [KINGS]})
    player = visit(DESKTOP, me)
    player.open(match)

    player.tap_cards(*run)
    expect(player(".prompt")).to_contain_text("A run worth 24")
    player.press("Meld")
    expect(player("[data-meld]")).to_have_count(2)
    # A card that could be laid off is not thrown by a second tap.
    player.looks()
    player.twice(player.aim(player.card("JK")))
    player.tap(player("[data-meld='1']"))
    expect(player(".actions button")).to_have_text(["low end", "high end", "Cancel"])
    expect(player(".meld:is(.inviting, .hinted)")).to_have_attribute("data-meld", "1")
    player.press("Cancel")
    player.tap(player("[data-meld='1']"))
    player.press("low end")

    expect(player("[data-meld='1'] .card").first).to_have_attribute("data-card", "JK")
    assert me.hand(match)["table"][1]["cards"] == ["JK", *run]

    me.post(f"{path_of(match)}/resign")
    expect(player(".showdown .card")).to_have_count(14 + 13)


@pytest.mark.slow
def test_six_seats_with_a_clock_fit_a_phone_in_every_look(visit, nobody):
    player = visit(PHONE)
    player.page.goto("/#/new")
    player.page.get_by_role("radio", name="Rummy", exact=True).tap()
    player.choose("Seats", "6")
    player.choose("Opening", "51")
    player.choose("Clock", "5 min")
    player.is_well_served()
    player.press("Open the room")
    expect(player(".room-seats .empty")).to_have_count(5)
    [match] = player.caller(nobody).get("/matches")["items"]
    for _ in range(5):
        nobody.guest("W" * 40).join(match)
    # These rivals add no entropy, so the page leaves the deal to the host.
    expect(player(".room-seats .empty")).to_have_count(0)
    player.is_well_served()
    player.press("Deal")

    expect(player(".chip")).to_have_count(6)
    expect(player(".meter")).to_contain_text("/51")
    expect(player(".to-play .clock")).to_have_text(re.compile(r"[0-5]:\d\d"))
    expect(player("html")).to_have_attribute("data-look", "club")
    for look in ("Midnight", "Claret", "Linen"):
        player.press("Settings")
        player.choose("Table look", look)
        player.press("Close")
        expect(player("html")).to_have_attribute("data-look", look.lower())
        player.is_well_served()
    player.press("Rules")
    expect(player("dialog")).to_contain_text("four jokers")
    player.is_well_served()
