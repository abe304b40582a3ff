"""Putting one's own cards in order, by dragging and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.service.features.web.deals import (
    KNOCK_IN_THIRD_TURN,
    throws_what_it_draws,
)
from tests.service.features.web.visitor import DESKTOP, PHONE


def drag(player, code, to, meanwhile=lambda: None):
    """Carries a card to a point, by a finger or by the mouse."""
    box = player.card(code).bounding_box()
    start = {"x": box["x"] + 10, "y": box["y"] + 30}
    path = [
        {axis: start[axis] + (to[axis] - start[axis]) * n / 4 for axis in "xy"} for n in range(5)
    ]

    def act(step, point):
        if player.by_touch:
            kind = ("touchStart", "touchMove", "touchEnd")[step]
            touch = {"type": kind, "touchPoints": [point] if step < 2 else []}
            player.device.send("Input.dispatchTouchEvent", touch)
        else:
            mouse = player.page.mouse
            mouse.move(**point)
            (mouse.down, lambda: None, mouse.up)[step]()

    act(0, start)
    for point in path[1:3]:
        act(1, point)
    expect(player(".carried .card")).to_have_attribute("data-card", code)
    meanwhile()
    for point in path[3:]:
        act(1, point)
    player.looks()
    act(2, to)
    expect(player(".carried")).to_have_count(0)


def left_edge(part):
    box = part.bounding_box()
    return {"x": box["x"] + 2, "y": box["y"] + box["height"] / 3}


@pytest.mark.parametrize(
    "device", [PHONE, pytest.param(DESKTOP, marks=pytest.mark.slow)], ids=["touch", "mouse"]
)
def test_a_dragged_card_stays_where_it_is_put_and_is_never_played(visit, deal, device):
    match, (me, rival) = deal("gin", KNOCK_IN_THIRD_TURN)
    throws_what_it_draws(me, match)
    player = visit(device, me)
    player.open(match)
    expect(player(".hand .card")).to_have_count(10)
    *rest, last = player.cards_in_order()

    def the_rival_moves():
        throws_what_it_draws(rival, match)
        player.waits_for_turn()

    drag(player, last, left_edge(player.card(rest[0])), the_rival_moves)
    assert player.cards_in_order() == [last, *rest]

    player.draws()
    player.page.reload()
    player.waits_for_turn()
    drawn = me.hand(match)["newest"]
    assert player.cards_in_order() == [last, *rest, drawn]

    player.tap_cards(drawn)
    drag(player, drawn, left_edge(player(".stock")) | {"y": 60})
    assert player.cards_in_order() == [last, *rest, drawn]
    drag(player, drawn, left_edge(player.card(rest[0])))
    assert player.cards_in_order() == [last, drawn, *rest]
    assert player.sent() == ["draw"]
    player.is_well_served()

    player.press("Sort")
    melds = me.hand(match)["arrangement"]["melds"]
    expect(player(".hand .melded")).to_have_count(len(melds))
    assert player.cards_in_order()[: len(melds[0])] == melds[0]
    expect(player.button("Sort")).to_have_count(0)


def test_a_tap_straight_after_a_quick_drag_counts(visit, deal):
    match, (me, _) = deal("gin", KNOCK_IN_THIRD_TURN)
    player = visit(PHONE, me)
    player.open(match)
    player.waits_for_turn()
    last = player.cards_in_order()[-1]

    player.flicks_left(player.card(last))
    player.draws()

    assert player.cards_in_order().index(last) < 9
    assert player.sent() == ["draw"]


def test_shift_and_an_arrow_move_the_card_in_focus(visit, deal):
    match, (me, _) = deal("gin", KNOCK_IN_THIRD_TURN)
    player = visit(DESKTOP, me)
    player.open(match)
    player.waits_for_turn()
    first, second, third, *rest = dealt = player.cards_in_order()

    player.key("ArrowRight", "Shift+ArrowLeft", *["Shift+ArrowRight"] * 3, "Shift+ArrowLeft")

    assert player.cards_in_order() == [second, third, first, *rest]
    expect(player.card(first)).to_be_focused()
    expect(player("#spoken p").last).to_contain_text("is card 3 of 10.")
    player.key("s")
    assert player.cards_in_order() == dealt
