import pytest
from playwright.sync_api import expect

from harness.client import path_of
from rummy_core.gin.rules import HOUSE_RULES, PRESETS
from tests.service.features.web.deals import big_gin_soon, rigged
from tests.service.features.web.visitor import PHONE


def house_rules(match):
    return {name: value for name, value in match["options"].items() if name in HOUSE_RULES}


def test_presets_and_custom_rules_start_a_match_against_the_computer(visit, nobody):
    me = nobody.guest()
    player = visit(PHONE, me)

    def start():
        player.press("Start")
        expect(player(".table, .result")).to_be_visible()
        match = me.get(f"/matches/{player.page.url.rpartition('/')[2]}")
        player.page.get_by_role("link", name="Home").first.tap()
        return house_rules(match)

    player.page.goto("/")
    expect(player.button("Start")).to_be_in_viewport(ratio=1)
    for preset in ("classic", "oklahoma"):
        player.choose("Rules", preset)
        assert start() == PRESETS[preset]

    player.choose("Rules", "Custom")
    limits = player(".custom-rules [type=number]").evaluate_all(
        "all => all.map((input) => [Number(input.min), Number(input.max)])"
    )
    assert limits == [[r.allowed[0], r.allowed[-1]] for r in HOUSE_RULES.values() if r.allowed]
    player.page.get_by_label("A spade upcard doubles").uncheck()
    player.page.get_by_label("Knock limit").fill("0")
    player.page.get_by_label("Big gin bonus").fill("50")
    player.is_well_served()
    assert start() == {
        "upcard_offer": True,
        "oklahoma": True,
        "knock_limit": 0,
        "big_gin_bonus": 50,
    }


def test_start_deals_the_rules_on_show_whatever_another_tab_chose(visit, nobody):
    me = nobody.guest()
    player = visit(PHONE, me)
    first = player.page
    first.goto("/")
    player.choose("Rules", "Classic")
    player.new_tab().goto("/")
    player.choose("Rules", "Oklahoma")

    player.page = first
    player.press("Start")

    expect(player(".table")).to_be_visible()
    assert house_rules(me.get("/matches")["items"][0]) == PRESETS["classic"]


def test_oklahoma_shows_its_limit_and_a_doubled_hand_and_offers_the_upcard(
    visit, table_server, nobody
):
    options = PRESETS["oklahoma"] | {"undercut_bonus": 10}
    match, (me, rival), _ = rigged(
        table_server, nobody, "gin", lambda hand: hand.pile[-1] == "4S", options=options
    )
    player = visit(PHONE, me)
    player.open(match)
    expect(player(".stakes")).to_have_text("Knock with 4 or less · Scores double")
    expect(player(".actions button")).to_have_text(["Pass", "Take"])
    player.tap_cards(me.hand(match)["cards"][0])
    expect(player("#toast")).to_have_text("First take the upcard, or pass.")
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


def test_big_gin_ends_a_classic_match_and_the_totals_are_worked_out(visit, table_server, nobody):
    match, people, moves = rigged(
        table_server, nobody, "gin", big_gin_soon, options=PRESETS["classic"]
    )
    me, seat = people[0], 0
    for move in moves:
        body = {"type": move.type} | ({"card": move.card} if move.card else {})
        seat = people[seat].move(match, body)["match"]["turn"]["seat"]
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


@pytest.mark.slow
def test_the_lobby_and_the_room_show_the_rules_in_force(visit, nobody):
    options = {"knock_limit": 5, "box_bonus": 20}
    host = nobody.guest()
    room = host.create(visibility="public", options=options)
    player = visit(PHONE)
    player.page.goto("/")
    row = player(f"a[data-key='{room['id']}']")

    expect(row).to_contain_text("Custom rules: knock limit 5, box bonus 20.")
    player.tap(row)
    expect(player(".room")).to_contain_text("Custom rules: knock limit 5, box bonus 20.")
    host.post(f"{path_of(room)}/resign")
