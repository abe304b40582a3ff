"""The review of a hand, from the result to the replay viewer."""

import re

from playwright.sync_api import expect

from harness.client import path_of, play_out
from tests.service.features.web.test_layout import in_sight
from tests.service.features.web.visitor import PHONE

COSTLY = ("inaccuracy", "mistake", "blunder")


def figure(text):
    return float(text.replace("−", "-").rstrip("%"))


def test_the_result_leads_to_the_biggest_mistake_and_on_to_the_others(visit, nobody):
    me = nobody.guest()
    match = me.create(bots=["easy"], deal={"seed": "example"})
    for _ in range(3):
        play_out(me.match(match), [me], until=lambda now: now["turn"]["seat"] == 0)
        after = me.move(match, "draw")["hand"]["deadwood_after"]
        me.move(match, {"type": "discard", "card": max(sorted(after), key=after.get)})
    match = play_out(me.match(match), [me])
    review = me.get(f"{path_of(match)}/hands/1/review")
    costly = [d for d in review["decisions"] if d["seat"] == 0 and d["verdict"] in COSTLY]
    summary = review["seats"][0]
    player = visit(PHONE, me)
    player.open(match)

    link = player.page.get_by_role("link", name="your biggest mistake")
    expect(link).to_be_visible()
    player.tap(link)
    worst = next(d for d in costly if d["seq"] == summary["biggest_mistake"])
    expect(player(".judgement b")).to_have_text(worst["verdict"].title())
    shown = re.search(r"cost (\S+%)", player(".judgement").inner_text())[1]
    assert abs(figure(shown) - 100 * worst["cost"]) < 0.06
    assert not re.search(r"\b[2-9TJQKA][CDHS]\b|[Ss]eat \d", player(".reason").inner_text())
    expect(player("strong.better")).to_have_text("Better: take the A♥\ufe0e from the pile.")
    expect(player(".card.better")).to_have_attribute("data-card", "AH")
    expect(player(".proved")).to_have_text("This deal was chosen, so it was no fair shuffle.")
    expect(player(".marks i")).to_have_count(len(costly))
    expect(player(".chart .costly")).to_have_count(len(costly))
    player.is_well_served()

    start, luck, deal, draws, rest, play, end = map(figure, player(".figures td").all_inner_texts())
    assert round(start + luck + play, 1) == end
    assert round(deal + draws + rest, 1) == luck
    assert abs(play + 100 * summary["cost"]) < 0.06
    assert abs(end - 100 * summary["end"]) < 0.06

    player.press("First step")
    places = {player.button("Next mistake").bounding_box()["y"]}
    for decision in costly:
        player.press("Next mistake")
        expect(player.page).to_have_url(re.compile(rf"at={decision['seq']}\b"))
        places.add(player.button("Next mistake").bounding_box()["y"])
        in_sight(player, ".transport", "body")
    assert max(places) - min(places) < 2
    expect(player.button("Next mistake")).to_be_disabled()
    player.page.keyboard.press("End")
    player.page.keyboard.press("Shift+ArrowLeft")
    expect(player(".judgement b")).to_have_text(costly[-1]["verdict"].title())
    player.page.set_viewport_size({"width": 640, "height": 360})
    in_sight(player, ".transport", "body")

    player.tap(player(".review").get_by_role("radio").last)
    theirs = [d for d in review["decisions"] if d["seat"] == 1 and d["verdict"] in COSTLY]
    expect(player(".mistakes li")).to_have_count(len(theirs))
    expect(player(".figures tfoot td")).to_have_text(f"{100 - end:.1f}%")

    player.press("Play this hand again")
    player.waits_for_turn()
    assert player.held() == sorted(["JD", "3H", "6H", "6D", "2H", "2S", "8D", "AC", "9H", "3C"])

    [again] = me.get("/matches", status="playing")["items"]
    me.post(f"{path_of(again)}/resign")
    player.tap(player.page.get_by_role("link", name="Replay", exact=True))
    leaving = player.page.get_by_role("row", name="Leaving the match")
    expect(leaving.locator("td")).to_have_text("−50.0%")
    # A rematch is shuffled, and so must wait for this device's entropy.
    assert me.post(f"{path_of(again)}/rematch")["status"] == "waiting"
