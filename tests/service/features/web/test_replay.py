import pytest
from playwright.sync_api import expect

from harness.client import path_of, play_out
from tests.service.features.web.visitor import DESKTOP, PHONE


def cards_in(place):
    return sorted(place.locator(".card").evaluate_all("all => all.map(c => c.dataset.card)"))


def test_an_ended_hand_is_stepped_through_and_linked_to(visit, nobody):
    me = nobody.guest()
    match = play_out(me.create(bots=["easy"]), [me])
    steps = me.get(f"{path_of(match)}/hands/{match['hand']}/replay")["items"]
    player = visit(DESKTOP, me)
    player.open(match)
    player.page.get_by_role("link", name="Replay", exact=True).click()

    expect(player(".step")).to_contain_text("The deal.")
    player.press("Last step")
    expect(player(".working")).to_be_visible()
    player.page.get_by_role("slider").fill("0")
    player.press("Next step")
    player.page.keyboard.press("ArrowRight")
    hands = steps[2]["table"]["hands"]
    expect(player(".legend b")).to_have_text([str(hand["points"]) for hand in hands])
    player.is_well_served()

    stranger = visit(PHONE)
    stranger.page.goto(player.page.get_by_role("textbox", name="Link to this").input_value())
    expect(stranger(".step")).to_contain_text("2 / ")
    for seat, hand in enumerate(hands):
        assert cards_in(stranger(f".shown.seat-{seat}")) == sorted(hand["cards"])
    stranger.is_well_served()


@pytest.mark.slow
def test_a_rummy_replay_ends_with_the_melds_on_the_table(visit, nobody):
    me = nobody.guest()
    match = play_out(me.create("rummy", bots=["medium"] * 2), [me])
    player = visit(PHONE, me)

    player.page.goto(f"/#/replay/{match['id']}/{match['hand']}?at={match['seq']}")

    expect(player(".working")).to_be_visible()
    melded = [card for meld in me.hand(match)["table"] for card in meld["cards"]]
    assert cards_in(player(".melds")) == sorted(melded)
    expect(player(".points .chart .line")).to_have_count(3)
    player.is_well_served()
