import pytest
from playwright.sync_api import expect

from harness.client import path_of
from rummy_core.gin.rules import HOUSE_RULES, PRESETS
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
        player.tap(player.page.get_by_role("link", name="Home").first)
        return house_rules(match)

    player.page.goto("/")
    expect(player.button("Start")).to_be_in_viewport(ratio=1)
    expect(player.button("Learn with a guided hand")).to_be_in_viewport(ratio=1)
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


@pytest.mark.slow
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
