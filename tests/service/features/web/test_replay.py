import pytest
from playwright.sync_api import expect

from harness.client import path_of, play_out
from tests.service.features.web.visitor import DESKTOP, PHONE

COSTLY = ("inaccuracy", "mistake", "blunder")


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

    stranger.flicks_left(stranger(".chart.draggable").first)
    stranger.press("Last step")
    expect(stranger(".working")).to_be_visible()


def test_a_replay_leaves_alone_an_address_that_is_no_longer_its_own(visit, nobody):
    me = nobody.guest()
    match = play_out(me.create(bots=["easy"]), [me])
    player = visit(PHONE, me)
    player.page.goto(f"/#/replay/{match['id']}/1")
    player.page.wait_for_function("() => location.hash.includes('at=')")

    # As Back does, a moment before it ends the screen.
    player.page.evaluate("history.replaceState(null, '', '#/')")
    player.press("Last step")
    expect(player(".working")).to_be_visible()
    player.takes_a_moment()

    assert player.page.evaluate("location.hash") == "#/"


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


STEP_THROUGH = """() => {
    const slider = document.querySelector("[type=range]");
    const all = (parts) => [...document.querySelectorAll(parts)];
    // Two steps at a time, so that no card is in flight.
    const order = [0, 1].flatMap((odd) =>
        Array.from({ length: slider.max }, (_, at) => at).filter((at) => at % 2 === odd));
    return Object.fromEntries(order.map((at) => {
        slider.value = at;
        slider.dispatchEvent(new Event("input"));
        const [frame, viewer] = [".showdown", ".transport"]
            .map((part) => all(part)[0].getBoundingClientRect());
        const bottom = Math.min(frame.bottom, viewer.top, innerHeight) + 1;
        const isCut = (box) => box.top < frame.top - 1 || box.bottom > bottom;
        const cut = all(".shown").flatMap((hand, seat) =>
            [...hand.querySelectorAll(".card")].some((card) => isCut(card.getBoundingClientRect()))
                ? [seat] : []);
        const marked = all(".card.better").map((card) => card.dataset.card).sort();
        return [at, { cut, marked, label: all("strong.better")[0]?.textContent ?? "" }];
    }));
}"""


def cards_of(move, table):
    tops = {"draw": table["stock_cards"][:1], "take": table["pile_cards"][-1:]}
    melds = move.get("melds", [move.get("cards", [move["card"]] if "card" in move else [])])
    return tops.get(move["type"], sorted(card for meld in melds for card in meld))


@pytest.mark.slow
@pytest.mark.parametrize(("game", "bots"), [("gin", 1), ("rummy", 5)])
def test_on_a_small_phone_each_step_shows_the_movers_cards_and_marks_a_better_move(
    visit, nobody, game, bots
):
    me = nobody.guest()
    match = play_out(me.create(game, bots=["easy"] * bots, deal={"seed": "replay"}), [me])
    steps = every_page(me, f"{path_of(match)}/hands/1/replay")
    decisions = me.get(f"{path_of(match)}/hands/1/review")["decisions"]
    better = {each["seq"]: each["best"] for each in decisions if each["verdict"] in COSTLY}
    player = visit(PHONE | {"viewport": {"width": 360, "height": 560}}, me)
    player.page.goto(f"/#/replay/{match['id']}/1?at={match['seq']}")
    expect(player(".figures")).to_be_visible()

    assert better
    for at, shown in player.page.evaluate(STEP_THROUGH).items():
        event, table = steps[int(at)]["event"], steps[int(at)]["table"]
        best = better.get(event["seq"])
        assert event["data"].get("seat") not in shown["cut"], event
        assert shown["label"].startswith("Better: ") == bool(best), event
        assert shown["marked"] == (cards_of(best, table) if best else []), (event, best)


def every_page(caller, path):
    pages = [caller.get(path)]
    while pages[-1]["next"]:
        pages.append(caller.get(path, cursor=pages[-1]["next"]))
    return [item for page in pages for item in page["items"]]
