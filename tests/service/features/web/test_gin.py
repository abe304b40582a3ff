import re

import pytest
from playwright.sync_api import expect

from harness.client import path_of, seat_people
from tests.service.features.web.deals import (
    GIN_AT_ONCE,
    KNOCK_IN_THIRD_TURN,
    stated,
    throws_what_it_draws,
)
from tests.service.features.web.visitor import DESKTOP, PHONE

TIME_REPORTS = """
    window.reportedAt = [];
    new MutationObserver(() => reportedAt.push(performance.now()))
        .observe(document.querySelector(".report"), {childList: true});
"""


def test_a_gin_hand_is_played_by_taps_to_a_knock(visit, deal):
    match, (me, rival) = deal("gin", KNOCK_IN_THIRD_TURN, options={"target": 500})
    player = visit(PHONE, me)
    player.open(match)

    for card in ("KD", "KC"):
        player.draws()
        player.tap_cards(card)
        expect(player.button("Discard")).to_be_enabled()
        expect(player.button("Knock")).to_have_count(0)
        player.tap_cards(card)
        expect(player(".pile .card")).to_have_attribute("data-card", card)
        top = throws_what_it_draws(rival, match)
        expect(player(".pile .card")).to_have_attribute("data-card", top)
        expect(player(".report")).to_contain_text("discarded the")

    player.draws()
    hand = me.hand(match)
    expect(player(".prompt")).to_contain_text("You can knock")
    expect(player(".meter")).to_have_text(f"Deadwood: {hand['arrangement']['points']}")
    expect(player(".hand .melded")).to_have_count(len(hand["arrangement"]["melds"]))
    expect(player(".hand .newest")).to_have_attribute("data-card", hand["newest"])
    player.tap_cards("9H")
    player.is_well_served()
    player.press("Knock")

    expect(player(".showdown .card")).to_have_count(20)
    result = me.hand(match, 1)["result"]
    laid_off = [card for seat in result["seats"] for card in seat["laid_off"]]
    expect(player(".laid-off .card")).to_have_count(len(laid_off))
    expect(player(".working tbody th")).to_have_text([line["text"] for line in result["lines"]])
    totals = [str(seat["score"]) for seat in me.match(match)["seats"]]
    expect(player(".score-sheet tfoot td")).to_have_text(totals)
    player.is_well_served()
    player.press("Next hand")
    expect(player("#header")).to_contain_text("Hand 2")
    assert player.held() == sorted(me.hand(match, 2)["cards"])


@pytest.mark.slow
def test_knock_reads_gin_at_zero(visit, deal):
    match, (me, _) = deal("gin", GIN_AT_ONCE)
    player = visit(PHONE, me)
    player.open(match)
    player.tap(player(".pile"))
    expect(player(".prompt")).to_contain_text("You can go gin")
    player.tap_cards("2S")

    player.press("Gin")

    expect(player("h1")).to_have_text("You win the match")
    expect(player(".working")).to_contain_text("Gin bonus25")


def test_a_bots_moves_are_shown_one_by_one_and_the_report_fades(visit, nobody):
    me = nobody.guest()
    match = me.create(bots=["easy"], deal=stated("gin", **KNOCK_IN_THIRD_TURN))
    drawn = me.move(match, "draw")["hand"]["newest"]
    player = visit(DESKTOP, me, pace="normal")
    player.open(match)
    player.waits_for_turn()
    player.page.evaluate(TIME_REPORTS)

    player.tap_cards(drawn, drawn)

    expect(player("#spoken")).to_contain_text("Easy bot discarded")
    picked_up, threw = player.page.evaluate("reportedAt")[:2]
    assert threw - picked_up > 700
    expect(player(".report p")).to_be_hidden()


def test_start_deals_after_the_pages_entropy_and_a_reload_returns_to_the_hand(visit, nobody):
    player = visit(DESKTOP, pace="fast", motion="no-preference")
    player.page.goto("/")
    player.choose("Computer’s level", "Easy")
    player.press("Start")
    # A bot that starts may knock at once.
    expect(player(".my-turn, .result")).to_be_visible()
    if player(".result").count():
        player.press("Next hand")
    player.draws()
    before = player.held()

    player.page.reload()

    expect(player(".hand .newest")).to_have_count(1)
    assert player.held() == before
    me = player.caller(nobody)
    [match] = me.get("/matches")["items"]
    assert (match["options"]["target"], match["seats"][1]["bot"]) == (100, "easy")
    assert [event["type"] for event in me.log(match)][3:5] == ["entropy_added", "hand_dealt"]
    assert before == sorted(me.hand(match)["cards"])


def test_a_turn_is_played_by_keyboard_alone(visit, deal):
    match, (me, rival) = deal("gin", KNOCK_IN_THIRD_TURN)
    player = visit(DESKTOP, me)
    player.open(match)
    player.waits_for_turn()
    for _ in range(6):
        player.key("Tab")
    expect(player(".stock")).to_be_focused()
    player.key("Enter")
    expect(player("#spoken")).to_contain_text(re.compile(r"You drew the \w+ of \w+\."))
    player.waits_for_turn()
    player.key("ArrowRight")
    expect(player(".hand .newest")).to_be_focused()
    player.key("ArrowLeft")
    card = player(":focus").get_attribute("data-card")
    player.key("Space")
    player.key("Enter")
    expect(player(".pile .card")).to_have_attribute("data-card", card)

    throws_what_it_draws(rival, match)
    player.waits_for_turn()
    player.key("h")
    expect(player.button("Play it")).to_be_visible()
    hint = me.get(f"{path_of(match)}/hands/1/hint")
    player.key("Escape")
    player.key("Enter")
    expect(player(".hand .card")).to_have_count(11)
    last = me.log(match)[-1]["data"]
    assert (last["by"], last["move"]) == ("auto", hint["move"])


def test_a_refusal_is_shown_in_the_apis_words(visit, nobody):
    match, people = seat_people(nobody)
    me = people[match["turn"]["seat"]]
    me.move(match, "draw")
    refusal = me.send("POST", f"{path_of(match)}/hands/1/moves", {"type": "draw"}).json()
    player = visit(PHONE, me)
    player.open(match)

    player.tap(player(".stock"))

    expect(player("#toast")).to_have_text(refusal["detail"])
    player.expects_errors("status of 409")


def test_a_lost_connection_shows_and_heals_and_a_repeated_move_counts_once(visit, nobody):
    match, people = seat_people(nobody)
    first = match["turn"]["seat"]
    player = visit(DESKTOP, people[1 - first])
    player.open(match)
    expect(player(".hand .card")).to_have_count(10)

    player.context.set_offline(True)
    expect(player("#connection")).to_contain_text("Connection lost")
    top = throws_what_it_draws(people[first], match)
    player.context.set_offline(False)
    expect(player(".pile .card")).to_have_attribute("data-card", top)
    expect(player("#connection")).to_be_empty()

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    player.page.route("**/moves", lose_the_answer, times=1)
    player.draws()
    expect(player("#toast")).to_be_empty()
    assert len(people[0].get(f"{path_of(match)}/hands/1/moves")["items"]) == 3
    player.expects_errors("net::ERR_")
