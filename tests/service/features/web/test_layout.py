"""What must be in sight on a small screen, and who did what at a full table."""

import pytest
from playwright.sync_api import expect

from harness.client import path_of
from tests.service.features.web.deals import (
    KINGS,
    TENS,
    throws_what_it_draws,
)
from tests.service.features.web.visitor import PHONE

OPENINGS = (
    ("2C 3C 4C 5C", "7D 8D JK TD", "KC KD KH KS"),
    ("4H 5H 6H 7H 8H", "9S TS JS QS"),
    ("AC AD AH AS", "3D 3H 3S JK", "6C 7C 8C 9C"),
)
NAMES = ["Ann", "Alexandra", "Alexander", "Bartholomew", "Bo", "Cy"]
OUTSIDE = """(parts, frame) => parts.filter((part) => {
    const [inner, outer] = [part, part.closest(frame)].map((box) => box.getBoundingClientRect());
    return inner.top < Math.max(0, outer.top) - 1 || inner.left < outer.left - 1
        || inner.bottom > Math.min(innerHeight, outer.bottom) + 1 || inner.right > outer.right + 1;
}).map((part) => part.textContent)"""
CUT = """(parts) => parts
    .filter((part) => part.scrollWidth > part.clientWidth + 1
        || part.scrollHeight > part.clientHeight + 3)
    .map((part) => part.textContent)"""
OVERLAPPING = """(parts) => parts.flatMap((one, index) => parts.slice(0, index).filter((other) => {
    const [a, b] = [one, other].map((part) => part.getBoundingClientRect());
    return a.left < b.right - 1 && b.left < a.right - 1
        && a.top < b.bottom - 1 && b.top < a.bottom - 1;
}).map((other) => [one.textContent, other.textContent]))"""


def in_sight(player, parts, frame):
    expect(player(parts).first).to_be_visible()
    assert player(parts).evaluate_all(OUTSIDE, frame) == []


def uncut(player, parts):
    expect(player(parts).first).to_be_visible()
    assert player(parts).evaluate_all(CUT) == []


def right_of(player, part):
    box = player(part).first.bounding_box()
    return box["x"] + box["width"]


def test_a_crowded_table_fits_a_phone_either_way_up_and_with_large_text(visit, deal):
    hands = ["AC", *map(" ".join, OPENINGS)]
    match, (me, *rivals) = deal("rummy", {"hands": hands, "first_seat": 1}, seats=4)
    for rival, melds in zip(rivals, OPENINGS, strict=True):
        drawn = rival.move(match, "draw")["hand"]["newest"]
        rival.move(match, {"type": "open", "melds": [meld.split() for meld in melds]})
        rival.move(match, {"type": "discard", "card": drawn})
    me.move(match, "draw")
    player = visit(PHONE, me)
    player.open(match)
    expect(player(".meld .card")).to_have_count(33)
    uncut(player, ".rival .chip .facts")
    in_sight(player, ".meld", ".melds")
    player.is_well_served()

    player.page.set_viewport_size({"width": 640, "height": 360})
    player.tap_cards("AC")
    in_sight(player, ".meld", ".melds")
    in_sight(player, ".heap", ".felt")

    player.page.set_viewport_size(PHONE["viewport"])
    player("html").evaluate("root => (root.style.fontSize = '150%')")
    uncut(player, ".meter p, #header strong")
    in_sight(player, ".heap", ".felt")
    assert right_of(player, ".meter p") <= player(".helpers").bounding_box()["x"]
    assert right_of(player, "#header strong") <= player.button("Scores").bounding_box()["x"]


def apart(player, parts):
    """No two of these overlap."""
    assert player(parts).evaluate_all(OVERLAPPING) == []


@pytest.mark.parametrize(
    ("game", "seats"), [("gin", 2), ("rummy", 6), pytest.param("rummy", 4, marks=pytest.mark.slow)]
)
def test_the_table_fits_what_a_phones_bars_leave(visit, deal, game, seats):
    options = {"target": 1000} | ({"spades_double": True} if game == "gin" else {})
    match, (me, *_) = deal(game, {"upcard": "4S"}, seats, options=options)
    player = visit(PHONE, me)

    def late_in_the_match(route):
        real = route.fetch().json()
        route.fulfill(json=real | {"seats": [seat | {"score": 228} for seat in real["seats"]]})

    player.page.route(f"**/matches/{match['id']}", late_in_the_match)
    player.open(match)
    player.waits_for_turn()
    widths = {}
    for size, height in (("normal", 520), ("normal", 560), ("large", 560)):
        player("html").evaluate("(root, size) => (root.dataset.cards = size)", size)
        player.page.set_viewport_size({"width": 360, "height": height})
        assert player.page.evaluate("document.documentElement.scrollHeight") == height
        in_sight(player, ".actions button, .hand .card, .heap, .chip", ".table")
        apart(player, ".stakes, .heap, .moves, .reshuffles, .prompt, .hand, .actions, .meter")
        apart(player, ".rival .held, .rival .points, .rival .badge")
        uncut(player, ".rival .facts" if seats < 6 else ".rival .name")
        widths[size] = player(".hand .card").first.bounding_box()["width"]
    assert widths["large"] > 1.2 * widths["normal"]
    player.is_well_served()


@pytest.mark.slow
def test_at_six_seats_one_can_tell_who_did_what(visit, deal):
    melds = [KINGS, TENS]
    match, people = deal("rummy", {"hands": [""] * 5 + [" ".join(KINGS + TENS)]}, 6, names=NAMES)
    for person in people[:5]:
        throws_what_it_draws(person, match)
    player = visit(PHONE, people[0])
    player.open(match)
    uncut(player, ".rival .name")

    people[5].move(match, "draw")
    opened = people[5].move(match, {"type": "open", "melds": melds})["events"][0]["seq"]
    expect(player(".report .seat-5.said")).to_contain_text("6Cy opened with")
    expect(player(".meld .changed.seat-5")).to_have_count(2)
    player.press("Moves")
    expect(player(".history .badge")).to_have_text(list("2233445566"))
    expect(player(".history li").nth(3)).to_contain_text("Alexander discarded the")
    people[5].move(match, {"type": "discard", "card": people[5].hand(match)["cards"][0]})
    expect(player(".history li").last).to_contain_text("Cy discarded the")
    player.press("Close")
    player.press("Scores")
    expect(player(".score-sheet .name")).to_have_text(["You", *NAMES[1:]])
    uncut(player, ".score-sheet .name")

    player.press("Close")
    player.page.set_viewport_size({"width": 640, "height": 360})
    in_sight(player, ".heap", ".felt")
    player.page.set_viewport_size(PHONE["viewport"])

    for person in people[1:] + people[:1]:
        person.send("POST", f"{path_of(match)}/resign")
    player.page.goto(f"/#/replay/{match['id']}/1?at={opened - 2}")
    places = set()
    for _ in range(2):
        places.add(player.button("Next step").bounding_box()["y"])
        player.press("Next step")
    expect(player(".step")).to_contain_text("Cy opened with")
    places.add(player.button("Next step").bounding_box()["y"])
    # A pressed button sinks by a pixel.
    assert max(places) - min(places) < 2
    expect(player(".shown.seat-5 .name")).to_have_text("Cy")
    in_sight(player, ".shown.seat-5", ".showdown")
    in_sight(player, ".meld", ".melds")
    in_sight(player, ".transport", "body")
    player.press("Last step")
    expect(player(".shown.seat-5 .name")).to_have_text("Cy (bot)")
