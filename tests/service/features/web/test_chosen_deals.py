"""Deals that were chosen: playing a hand again, and the guided hands."""

import re

import pytest
from playwright.sync_api import expect

from harness.client import path_of
from tests.service.features.web.visitor import DESKTOP, SHORT_PHONE


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("gin", 2, {"knock_limit": 4}),
        pytest.param("rummy", 3, {"opening": 51}, marks=pytest.mark.slow),
    ],
)
def test_a_hand_is_played_again_from_the_same_place(visit, deal, game, seats, options):
    terms = {"target": 500, "turn_seconds": 600, "assist": False}
    match, (*rivals, me) = deal(game, {"first_seat": seats - 1}, seats, options=options | terms)
    dealt = me.hand(match)
    drawn = me.move(match, "draw")["hand"]["newest"]
    for person in [*rivals, me]:
        person.send("POST", f"{path_of(match)}/resign")
    player = visit(DESKTOP, me)
    player.open(match)

    player.press("Play this hand again")

    player.waits_for_turn()
    expect(player("#header")).to_contain_text("chosen deal")
    assert player.held() == sorted(dealt["cards"])
    expect(player(".pile .card")).to_have_attribute("data-card", dealt["pile"]["top"])
    player.draws()
    expect(player(".hand .newest")).to_have_attribute("data-card", drawn)
    again = me.get(f"/matches/{player.page.url.rpartition('/')[2]}")
    assert [seat["bot"] for seat in again["seats"]] == [None] + ["medium"] * (seats - 1)
    wanted = options | {"target": None, "turn_seconds": None}
    assert {name: again["options"].get(name) for name in wanted} == wanted
    expect(player.button("Hint")).to_be_visible()


def does_as_told(player):
    """Taps what the guide marks, and then what it names."""
    words = player(".prompt").inner_text()
    if player(".heap.hinted").count():
        return player.tap(player(".heap.hinted"))
    player.tap_cards(*player(".pointed").evaluate_all("all => all.map((c) => c.dataset.card)"))
    if named := re.search(r"(?:then|press) ([A-Z][\w ]+)\.$", words):
        return player.press(named[1])
    if words.endswith("win the hand."):
        return player.press("Discard")
    return player.tap(player(".meld.inviting"))


@pytest.mark.parametrize(
    ("game", "steps", "ending"),
    [("gin", 4, "Knock"), pytest.param("rummy", 8, "Hand Rummy!", marks=pytest.mark.slow)],
)
def test_one_who_does_as_the_guide_says_wins_the_hand(visit, game, steps, ending):
    player = visit(SHORT_PHONE)
    player.page.goto("/")
    player.tap(player(f"[data-key='game {game}']"))
    player.press("Learn with a guided hand")
    player.is_well_served()
    player.press("Deal me in")

    for step in range(1, steps + 1):
        expect(player(".prompt b")).to_have_text(f"{step} of {steps}.")
        player.waits_for_turn()
        if step == 2:
            player.page.reload()
            player.waits_for_turn()
            player.is_well_served()
        assert player.page.evaluate("document.documentElement.scrollHeight") == 560
        does_as_told(player)
        if player(".gathered").count() and "open" not in player.sent():
            does_as_told(player)

    expect(player("h1")).to_have_text("You win the match")
    expect(player(".verdict")).to_contain_text(ending)
    expect(player(".moral")).to_be_visible()
    expect(player(".afterword")).to_have_text("You made no mistake in this hand.")
    assert len(player.sent()) == steps


@pytest.mark.slow
def test_the_guide_leaves_one_who_goes_their_own_way_to_the_usual_prompts(visit):
    player = visit(SHORT_PHONE)
    player.page.goto("/")
    player.press("Learn with a guided hand")
    player.press("Deal me in")

    player.draws()

    expect(player(".prompt")).to_have_text("Choose one card to discard.")
    expect(player(".pointed")).to_have_count(0)
