"""No slip of a finger or a key makes a move, and no advice leads to a refusal."""

import time

import pytest
from playwright.sync_api import expect

from tests.service.features.web.deals import (
    GIN_AT_ONCE,
    KINGS,
    KNOCK_IN_THIRD_TURN,
    TENS,
    TWO_SETS_AND_A_JOKER,
    throws_what_it_draws,
)
from tests.service.features.web.visitor import DESKTOP, PHONE

MATCH = {"options": {"target": 1000}}


def seated(visit, device, me, match):
    player = visit(device, me)
    player.open(match)
    player.waits_for_turn()
    player.looks()
    return player


def put_under(player, part, box):
    """Which control comes under a finger depends on the screen, so a test chooses the worst."""
    place = f"position: fixed; z-index: 9; left: {box['x']}px; top: {box['y']}px"
    player(part).evaluate("(part, place) => (part.style.cssText = place)", place)


def test_double_taps_neither_skip_a_result_nor_move_in_the_next_hand(visit, deal):
    match, (me, rival) = deal("gin", GIN_AT_ONCE, **MATCH)
    player = seated(visit, PHONE, me, match)
    expect(player(".helpers .label")).to_have_text(["Hint", "Auto"], use_inner_text=True)
    player.tap(player(".pile"))
    taken = player(".hand .newest").get_attribute("data-card")
    player.waits_for_turn()
    player.tap_cards(taken)
    expect(player(".prompt")).to_contain_text("so choose another card")
    expect(player.button("Discard")).to_be_disabled()
    player.tap_cards("2S")
    player.slows_down(4)
    player.looks()

    player.twice(player.aim(player.button("Gin")), player(".result").wait_for)
    assert player.sent() == ["take", "knock"]
    expect(player("h1")).to_have_text("Gin!")

    throws_what_it_draws(rival, me.match(match))
    next_hand = player.aim(player.button("Next hand"))
    box = player.button("Next hand").bounding_box()
    player.takes_a_moment()
    player.twice(next_hand, lambda: (player.waits_for_turn(), put_under(player, ".pile", box)))
    assert player.sent() == ["take", "knock"]
    player.takes_a_moment()
    next_hand()
    assert player.sent() == ["take", "knock", "take"]


def test_no_tap_gives_up_a_knock_and_a_card_can_be_unselected(visit, deal):
    match, (me, _) = deal("gin", GIN_AT_ONCE, **MATCH)
    me.move(match, "take")
    player = seated(visit, PHONE, me, match)
    expect(player(".prompt")).to_contain_text("You can go gin! Select the")

    for code in ("4C", "2S"):
        player.twice(player.aim(player.card(code)))
        expect(player.card(code)).to_have_attribute("aria-pressed", "true")
    player.tap(player(".pile"))
    expect(player("#toast")).to_contain_text("To pass that up, press Discard")
    player.tap_cards("2S")
    expect(player(".hand [aria-pressed=true]")).to_have_count(0)
    player.tap_cards("4C")
    player.press("Clear")
    expect(player(".hand [aria-pressed=true]")).to_have_count(0)
    assert player.sent() == []

    player.tap_cards("2S")
    player.press("Discard")
    assert player.sent() == ["discard"]


@pytest.mark.parametrize(
    "device", [PHONE, pytest.param(DESKTOP, marks=pytest.mark.slow)], ids=["touch", "mouse"]
)
def test_a_press_counts_only_for_what_was_on_the_screen_when_it_began(visit, deal, device):
    match, (me, rival) = deal("gin", KNOCK_IN_THIRD_TURN, **MATCH)
    drawn = me.move(match, "draw")["hand"]["newest"]
    player = seated(visit, device, me, match)
    player.tap_cards(drawn)
    player.looks()
    box, felt = player.button("Discard").bounding_box(), None

    def the_rival_replies_at_once():
        nonlocal felt
        expect(player(".prompt")).to_contain_text("is playing")
        felt = time.time()
        throws_what_it_draws(rival, match)
        put_under(player, "[data-key=Draw]", box)

    player.twice(player.aim(player.button("Discard")), the_rival_replies_at_once)
    # These were felt before the turn was on the screen, and a busy page hears of them only now.
    for press in (player.aim(player(".pile")), player.finger_on("d"), player.finger_on("Enter")):
        press(felt)
    assert player.sent() == ["discard"]

    player.press("Rules")
    close, box = player.aim(player.button("Close")), player.button("Close").bounding_box()
    put_under(player, ".pile", box)
    player.takes_a_moment()
    player.twice(close, lambda: expect(player("dialog")).to_have_count(0))
    assert player.sent() == ["discard"]

    # A tap that is no slip counts at once.
    player.aim(player(".stock"))()
    assert player.sent() == ["discard", "draw"]

    # So does a screen reader's, which has no pointer.
    player.waits_for_turn()
    for control in (player.card("KD"), player.button("Discard")):
        player.takes_a_moment()
        control.dispatch_event("click", {"detail": 1})
    assert player.sent() == ["discard", "draw", "discard"]


def test_keys_play_only_what_is_chosen(visit, deal):
    match, (me, rival) = deal("gin", GIN_AT_ONCE, **MATCH)
    me.move(match, "take")
    player = seated(visit, DESKTOP, me, match)
    enter = player.finger_on("Enter")

    player.key("k")
    expect(player("#toast")).to_contain_text("Select the card to knock with")
    player.tap_cards("4C")
    player.key("Enter")
    expect(player(".actions :focus")).to_have_count(1)
    player.press("Auto")
    expect(player("#toast")).to_contain_text("Nothing was played")
    assert player.sent() == []

    player.card("2S").focus()
    player.key("k")
    expect(player.button("Next hand")).to_be_focused()
    assert player.moves_sent == [{"type": "knock", "card": "2S"}]

    throws_what_it_draws(rival, me.match(match))
    player.takes_a_moment()
    player.twice(enter, player.waits_for_turn)
    player.takes_a_moment()
    enter()
    expect(player("#toast")).to_contain_text("Not yet. Draw, or take")
    assert player.sent() == ["knock"]

    player.key("Escape")
    player.looks()
    player.twice(enter, player(".hand .newest").wait_for)
    assert player.sent() == ["knock", "auto"]
    expect(player(".report")).to_contain_text("for you.")

    hint, late = me.get(f"/matches/{match['id']}/hands/2/hint"), []
    player.waits_for_turn()
    player.page.route("**/hint", lambda route: late.append(route))
    player.key("ArrowRight", "ArrowRight", "Space", "h", "Enter", "Enter")
    expect(player(".prompt")).to_have_text("Thinking…")
    assert player.sent() == ["knock", "auto"]
    late.pop().continue_()
    expect(player.button("Play it")).to_be_focused()
    player.key("Enter")
    assert player.sent() == ["knock", "auto", hint["move"]["type"]]
    assert player.moves_sent[-1] == hint["move"]


def test_rummy_takes_no_double_tap_and_unselects_without_discarding(visit, deal):
    match, (me, _) = deal("rummy", TWO_SETS_AND_A_JOKER, options={"assist": False})
    player = seated(visit, PHONE, me, match)
    expect(player(".reshuffles")).to_have_text("2 reshuffles left")

    player.twice(player.aim(player(".pile")), player(".hand .owed").wait_for)
    assert player.sent() == ["take"]
    player.press("Put back")
    expect(player(".hand .card")).to_have_count(13)
    player.draws()
    player.tap_cards("KC", "KD", "KC", "KD")
    expect(player(".hand [aria-pressed=true]")).to_have_count(0)

    player.tap_cards(*KINGS)
    expect(player(".prompt")).to_contain_text("To open you need 10 more points.")
    expect(player.button("Open")).to_be_disabled()
    player.key("Enter")
    player.press("Clear")

    select = player.button("Select my melds")
    # The right end of the button is where Open then appears.
    tap = player.aim(select, select.bounding_box()["width"] - 10)
    player.takes_a_moment()
    player.twice(tap, player.button("Open").wait_for)
    assert player.sent() == ["take", "put_back", "draw"]
    player.takes_a_moment()
    tap()
    assert player.sent() == ["take", "put_back", "draw", "open"]


@pytest.mark.slow
def test_a_late_answer_does_not_change_what_was_chosen(visit, deal):
    match, (me, _) = deal("rummy", TWO_SETS_AND_A_JOKER, options={"opening": 30})
    me.move(match, "draw")
    player = seated(visit, DESKTOP, me, match)
    late = []
    player.page.route("**/hint", lambda route: late.append(route))
    player.press("Hint")
    player.tap_cards(*KINGS)
    with player.page.expect_response("**/hint"):
        late.pop().continue_()
    player.press("Add meld")
    expect(player.button("Open")).to_be_enabled()

    player.page.route("**/analysis/rummy/meld", lambda route: late.append(route))
    player.tap_cards(*TENS)
    expect(player.button("Open")).to_be_disabled()
    player.sent()
    late.pop().continue_()
    player.press("Open")
    expect(player("[data-meld]")).to_have_count(2)
    assert player.moves_sent == [{"type": "open", "melds": [KINGS, TENS]}]


def test_a_joker_that_cannot_be_freed_is_refused_for_the_true_reason(visit, deal):
    position = {"hands": ["JC JD JH JK JS AC 3D 5S 6D 9S TD TD KS"], "stock": "KS"}
    match, (me, _) = deal("rummy", position)
    me.move(match, "draw")
    me.move(match, {"type": "open", "melds": [["JC", "JD", "JH", "JK"]]})
    player = visit(DESKTOP, me)
    player.open(match)

    player.tap_cards("JS")
    player.tap(player("[data-meld='0']"))

    expect(player("#toast")).to_contain_text("no way to get the joker to the table")
    player.expects_errors("status of 422")
