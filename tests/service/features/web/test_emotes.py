import pytest
from playwright.sync_api import expect

from harness.client import path_of
from tests.service.features.web.deals import GIN_AT_ONCE, throws_what_it_draws
from tests.service.features.web.visitor import SHORT_PHONE

NOTE_BUBBLES = """
    window.bubbles = [];
    new MutationObserver((changes) => changes.flatMap((change) => [...change.addedNodes])
        .forEach((node) => node.matches?.(".bubble") && bubbles.push(node.lastChild.data))
    ).observe(document, {childList: true, subtree: true});
"""


def listening(visit, me, match):
    player = visit(SHORT_PHONE, me)
    player.context.add_init_script(NOTE_BUBBLES)
    with player.page.expect_request("**/events?*emote_cursor=*"):
        player.open(match)
    return player


def test_emotes_are_said_heard_and_muted_until_after_the_end(visit, deal):
    match, (me, rival) = deal("gin", GIN_AT_ONCE | {"first_seat": 1})
    emotes = f"{path_of(match)}/emotes"
    player = listening(visit, me, match)

    rival.post(emotes, {"emote": "hello"})
    expect(player("#spoken")).to_contain_text("Bob: Hello!")
    player.press("Emotes")
    player.choose("Others’ emotes", "Mute")
    player.is_well_served()
    player.press("Good luck!")
    expect(player("#spoken")).to_contain_text("You: Good luck!")
    said = rival.get(f"{path_of(match)}/events", emotes=True, emote_cursor=0)["emotes"]
    assert [(one["seat"], one["emote"]) for one in said] == [(1, "hello"), (0, "good_luck")]

    rival.post(emotes, {"emote": "oops"})
    throws_what_it_draws(rival, match)
    player.waits_for_turn()
    player.press("Emotes")
    player.choose("Others’ emotes", "Show")
    player.press("Close")
    rival.post(f"{path_of(match)}/resign")
    expect(player(".result")).to_be_visible()
    rival.post(emotes, {"emote": "good_game"})

    expect(player("#spoken")).to_contain_text("Bob: Good game!")
    assert player.page.evaluate("bubbles") == ["Hello!", "Good luck!", "Good game!"]


@pytest.mark.slow
def test_every_emote_of_the_api_is_offered_and_a_bot_is_offered_none(visit, deal, nobody):
    match, (me, _) = deal("gin")
    player = listening(visit, me, match)
    spec = nobody.http.get("/openapi.json").json()

    player.press("Emotes")

    offered = player(".emotes button").evaluate_all("all => all.map((one) => one.dataset.key)")
    assert offered == spec["components"]["schemas"]["NewEmote"]["properties"]["emote"]["enum"]
    player.open(me.create(bots=["easy"], deal={"seed": "example"}))
    expect(player(".rival")).to_contain_text("Easy bot")
    expect(player.button("Emotes")).to_have_count(0)
