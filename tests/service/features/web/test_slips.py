"""No slip of a finger or a key makes a move, and no advice leads to a refusal."""

import pytest
from playwright.sync_api import expect

from tests.service.features.web.deals import (
    gin_at_once,
    rigged,
    stage,
    throws_what_it_draws,
    two_sets_and_a_joker,
)
from tests.service.features.web.visitor import DESKTOP, PHONE
from tests.support import rummy_tables

MATCH = {"options": {"target": 1000}}


def seated(visit, device, me, match):
    player = visit(device, me)
    player.context.clock.install()
    player.open(match)
    player.waits_for_turn()
    return player


def test_double_taps_neither_skip_a_result_nor_move_in_the_next_hand(visit, table_server, nobody):
    match, (me, rival), card = rigged(table_server, nobody, "gin", gin_at_once, **MATCH)
    player = seated(visit, PHONE, me, match)
    expect(player(".helpers .label")).to_have_text(["Hint", "Auto"], use_inner_text=True)
    expect(player.page.get_by_text("Auto", exact=True)).to_be_visible()
    player.tap(player(".pile"))
    taken = player(".hand .newest").get_attribute("data-card")
    player.tap_cards(taken)
    expect(player(".prompt")).to_contain_text("so choose another card")
    expect(player.button("Discard")).to_be_disabled()
    player.tap_cards(taken, card)

    player.twice(player.aim(player.button("Gin")), player(".result").wait_for)
    assert player.sent() == ["take", "knock"]
    expect(player("h1")).to_have_text("Gin!")

    throws_what_it_draws(rival, me.match(match))
    next_hand = player.aim(player.button("Next hand"))
    box = player.button("Next hand").bounding_box()

    def put_the_pile_there():
        """Which control comes under the button depends on the screen; the pile is the worst."""
        player.waits_for_turn()
        place = f"position: fixed; left: {box['x']}px; top: {box['y']}px"
        player(".pile").evaluate("(pile, place) => (pile.style.cssText = place)", place)

    player.twice(next_hand, put_the_pile_there)
    assert player.sent() == ["take", "knock"]
    player.takes_a_moment()
    next_hand()
    assert player.sent() == ["take", "knock", "take"]


def test_keys_play_only_what_is_chosen(visit, table_server, nobody):
    match, (me, rival), card = rigged(table_server, nobody, "gin", gin_at_once, **MATCH)
    me.move(match, "take")
    player = seated(visit, DESKTOP, me, match)
    keys = player.page.keyboard
    other = next(held for held in player.held() if held not in (card, me.hand(match)["newest"]))

    keys.press("k")
    expect(player("#toast")).to_contain_text("Select the card to knock with")
    player.tap_cards(other)
    keys.press("Enter")
    expect(player(".actions :focus")).to_have_count(1)
    player.press("Auto")
    expect(player("#toast")).to_contain_text("Nothing was played")
    assert player.sent() == []

    player.card(card).focus()
    keys.press("k")
    expect(player.button("Next hand")).to_be_focused()
    assert player.moves_sent == [{"type": "knock", "card": card}]

    throws_what_it_draws(rival, me.match(match))
    player.twice(lambda: keys.press("Enter"), player.waits_for_turn)
    player.takes_a_moment()
    keys.press("Enter")
    expect(player("#toast")).to_contain_text("First draw")
    assert player.sent() == ["knock"]

    keys.press("Escape")
    player.twice(lambda: keys.press("Enter"), player(".hand .newest").wait_for)
    assert player.sent() == ["knock", "auto"]
    expect(player(".report")).to_contain_text("for you.")

    hint = me.get(f"/matches/{match['id']}/hands/2/hint")
    keys.press("ArrowRight")
    keys.press("h")
    expect(player.button("Play it")).to_be_focused()
    assert player(".prompt").inner_text().count("Discard") == hint["reason"].count("Discard")
    keys.press("Enter")
    assert player.sent() == ["knock", "auto", hint["move"]["type"]]
    assert player.moves_sent[-1] == hint["move"]


def test_rummy_takes_no_double_tap_and_unselects_without_discarding(visit, table_server, nobody):
    match, (me, _), (first, _) = rigged(table_server, nobody, "rummy", two_sets_and_a_joker)
    player = seated(visit, PHONE, me, match)
    expect(player(".reshuffles")).to_have_text("2 reshuffles left")

    player.twice(player.aim(player(".pile")), player(".hand .owed").wait_for)
    assert player.sent() == ["take"]
    player.press("Put back")
    expect(player(".hand .card")).to_have_count(13)
    player.draws()
    player.tap_cards(first[0], first[1], first[0], first[1])
    expect(player(".hand [aria-pressed=true]")).to_have_count(0)

    player.tap_cards(*first)
    expect(player(".prompt")).to_contain_text("To open you need 10 more points.")
    expect(player.button("Open")).to_be_disabled()
    player.page.keyboard.press("Enter")
    player.press("Clear")

    suggest = player.button("Suggest opening")
    suggest.wait_for()
    # The right end of the button is where Open then appears.
    player.takes_a_moment()
    box = suggest.bounding_box()
    spot = (box["x"] + box["width"] - 10, box["y"] + 20)
    player.twice(lambda: player.page.touchscreen.tap(*spot), player.button("Open").wait_for)
    assert player.sent() == ["take", "put_back", "draw"]
    player.takes_a_moment()
    player.page.touchscreen.tap(*spot)
    assert player.sent() == ["take", "put_back", "draw", "open"]


@pytest.mark.slow
def test_a_late_answer_does_not_change_what_was_chosen(visit, table_server, nobody):
    match, (me, _), (first, second) = rigged(
        table_server, nobody, "rummy", two_sets_and_a_joker, options={"opening": 30}
    )
    me.move(match, "draw")
    player = seated(visit, DESKTOP, me, match)
    late = []
    player.page.route("**/hint", lambda route: late.append(route))
    player.press("Hint")
    player.tap_cards(*first)
    with player.page.expect_response("**/hint"):
        late.pop().continue_()
    player.press("Add meld")
    expect(player.button("Open")).to_be_enabled()

    player.page.route("**/analysis/rummy/meld", lambda route: late.append(route))
    player.tap_cards(*second)
    expect(player.button("Open")).to_be_disabled()
    player.sent()
    late.pop().continue_()
    player.press("Open")
    expect(player("[data-meld]")).to_have_count(2)
    assert player.moves_sent == [{"type": "open", "melds": [first, second]}]


def test_a_joker_that_cannot_be_freed_is_refused_for_the_true_reason(visit, table_server, nobody):
    match, (me, _), _ = rigged(table_server, nobody, "rummy")
    player = visit(DESKTOP, me)
    stage(player, rummy_tables.seated("JS AC 3D 5S 6D 9S TD TD KS KS", "JC JD JH JK"))
    player.open(match)

    player.tap_cards("JS")
    player.tap(player("[data-meld='0']"))

    expect(player("#toast")).to_contain_text("no way to get the joker to the table")
    player.expects_errors("status of 422")
