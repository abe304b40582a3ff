"""The screen follows the match through faults, reloads and resignations."""

import re

import pytest
from playwright.sync_api import expect

from harness.client import path_of
from tests.service.features.web.deals import (
    GIN_AT_ONCE,
    throws_what_it_draws,
)
from tests.service.features.web.visitor import DESKTOP, PHONE


def fail(route):
    route.fulfill(status=500, json={"code": "internal_error", "detail": "Use Idempotency-Key."})


def test_the_table_outlasts_500s_a_stale_view_and_a_hung_request(visit, deal):
    match, (me, rival) = deal("gin", options={"target": 1000})
    player = visit(DESKTOP, me)
    player.expects_errors("status of 500")
    for read in (f"**/matches/{match['id']}", "**/hands/1?*", "**/events?*wait=25"):
        player.page.route(read, fail, times=1)
    player.open(match)
    player.waits_for_turn()
    expect(player("#connection")).to_be_empty()

    hung = []
    player.page.route("**/moves", lambda route: hung.append(route), times=1)
    player.tap(player(".stock"))
    player.press("Settings")
    expect(player("dialog #connection")).to_have_text("Waiting for the server…")
    hung[0].continue_()
    player.press("Close")
    expect(player(".hand .card")).to_have_count(11)
    expect(player("#connection")).to_be_empty()

    # A tab that hears nothing falls behind, until a move of its own is refused.
    deaf = visit(DESKTOP, me)
    deaf.page.route("**/me/events?*", lambda route: hung.append(route))
    deaf.page.route("**/events?*wait=25", lambda route: hung.append(route))
    with deaf.page.expect_request("**/events?*wait=25"):
        deaf.open(match)
    card = deaf.held()[0]
    me.move(match, {"type": "discard", "card": card})
    top = throws_what_it_draws(rival, match)
    deaf.tap_cards(card, card)
    deaf.expects_errors("status of 412")
    expect(deaf("#toast")).to_contain_text("Things had moved on")
    for tab in (player, deaf):
        expect(tab(".pile .card")).to_have_attribute("data-card", top)
        tab.waits_for_turn()


def test_a_result_waits_to_be_read_and_gives_way_to_a_resignation(visit, deal):
    options = {"target": 1000, "turn_seconds": 600, "pause_seconds": 600}
    match, (me, rival) = deal("gin", GIN_AT_ONCE, options=options)
    me.move(match, "take")
    match = me.move(match, {"type": "knock", "card": "2S"})["match"]
    winner, loser = visit(DESKTOP, me), visit(PHONE, rival)
    for player in (winner, loser):
        player.open(match)
        expect(player("h1")).to_have_text("Gin!")
    expect(loser(".news")).to_have_text(re.compile(r"your turn in the next hand\.(20|1\d):\d\d"))

    loser.tap(loser.page.get_by_role("link", name="Replay", exact=True))
    expect(loser(".step")).to_contain_text("The deal.")
    expect(loser.page).to_have_url(re.compile("at="))
    loser.page.go_back()
    loser.press("Next hand")
    loser.waits_for_turn()
    loser.page.reload()
    loser.waits_for_turn()

    winner.press("Scores")
    winner.press("Resign")
    rival.post(f"{path_of(match)}/resign")
    expect(winner("h1")).to_have_text("You win by resignation")
    expect(winner("dialog")).to_have_count(0)
    expect(loser(".verdict p")).to_have_text("You resigned.")


def test_one_who_resigns_at_a_table_of_three_is_left_watching(visit, deal):
    match, (_, me, _) = deal("rummy", seats=3)
    player = visit(PHONE, me)
    player.open(match)
    player.press("Scores")
    expect(player("dialog")).to_contain_text("must move within 24 hours, or forfeit")
    player.press("Resign")
    player.press("Resign")

    expect(player(".warning")).to_have_text("You resigned; a bot takes the seat. You are watching.")
    expect(player(".hand .card")).to_have_count(0)
    expect(player(".rival")).to_have_count(3)
    player.press("Scores")
    expect(player(".score-sheet")).to_be_visible()
    expect(player.button("Resign")).to_have_count(0)


@pytest.mark.slow
def test_one_who_erases_themselves_resigns(visit, deal):
    match, (me, rival) = deal("gin")
    player = visit(PHONE, me)
    player.open(match)
    player.waits_for_turn()
    player.press("Settings")
    player.press("Erase my name and start afresh")
    player.press("Erase")
    player.expects_errors("status of 401")
    expect(player(".who")).to_contain_text("Playing as Guest")

    ended = rival.match(match)
    assert (ended["reason"], ended["winner"]) == ("resigned", 1)


@pytest.mark.slow
def test_a_player_is_warned_of_the_clock_and_told_when_it_has_won(visit, deal):
    match, (me, _) = deal("gin", options={"turn_seconds": 600})
    lost = me.create("rummy", bots=["easy"], options={"turn_seconds": 1, "target": 1000})
    player = visit(PHONE, me)

    def two_turns_missed(route):
        """With a real clock, the warning would last no longer than a slow machine takes to look."""
        real = route.fetch().json()
        real["seats"][0]["missed_turns"] = 2
        route.fulfill(json=real)

    player.page.route(f"**/matches/{match['id']}", two_turns_missed)
    player.open(match)
    expect(player(".warning")).to_have_text(
        "You ran out of time. If you do once more, you forfeit."
    )
    player.is_well_served()

    player.open(lost)
    expect(player("h1")).to_have_text("Easy bot wins on time")
    expect(player(".verdict p")).to_have_text("You ran out of time too often.")
