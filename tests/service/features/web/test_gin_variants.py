"""Playing Gin under house rules."""

from playwright.sync_api import expect

from harness.client import path_of
from rummy_core.gin.rules import PRESETS
from tests.service.features.web.visitor import PHONE


def test_oklahoma_shows_its_limit_and_a_doubled_hand_and_offers_the_upcard(visit, deal):
    options = PRESETS["oklahoma"] | {"undercut_bonus": 10}
    match, (me, rival) = deal("gin", {"upcard": "4S"}, options=options)
    player = visit(PHONE, me)
    player.open(match)
    expect(player(".stakes")).to_have_text("Knock with 4 or less · Scores double")
    expect(player(".actions button")).to_have_text(["Pass", "Take"])
    player.tap_cards(me.hand(match)["cards"][0])
    expect(player("#toast")).to_have_text("Not yet. Take the 4♠\ufe0e, or pass.")
    expect(player("#spoken")).to_contain_text("Your turn. Take the four of spades, or pass.")
    player.is_well_served()

    player.press("Pass")
    expect(player(".prompt")).to_contain_text("is playing")
    rival.move(match, "pass")
    expect(player(".report")).to_contain_text("passed the upcard")
    expect(player(".actions button")).to_have_text(["Draw"])
    assert player.sent() == ["pass"]

    player.press("Rules")
    expect(player(".guide")).to_contain_text("The first upcard’s value, up to 10, is the hand’s")
    expect(player(".guide")).to_contain_text("scores the difference and 10.")

    rival.post(f"{path_of(match)}/resign")
    player.page.goto(f"/#/replay/{match['id']}/1?at=0")
    expect(player(".replay .stakes")).to_have_text("Knock with 4 or less · Scores double")


def test_big_gin_ends_a_classic_match_and_the_totals_are_worked_out(visit, deal):
    position = {"hands": ["4C 5C 6C 7D 8D 9D 9H TH JH QH"], "stock": "KH"}
    match, (me, rival) = deal("gin", position, options=PRESETS["classic"])
    me.move(match, "pass")
    rival.move(match, "pass")
    player = visit(PHONE, me)
    player.open(match)
    player.press("Draw")
    player.press("Big gin")

    expect(player(".verdict p")).to_contain_text("Big gin! You score")
    points = me.hand(match)["result"]["points"]
    expect(player(".verdict p")).to_contain_text(f"Final totals: You {points + 225}, ")
    expect(player.page.get_by_role("table", name="Final total: You").locator("tr")).to_have_text(
        [
            f"Points from hands{points}",
            "Box bonus, 1 at 25 each25",
            "Game bonus100",
            "Shutout bonus100",
            f"Total{points + 225}",
        ]
    )
    player.is_well_served()
