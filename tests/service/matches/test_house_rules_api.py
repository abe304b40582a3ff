"""Gin's house rules over the API."""

import pytest

from harness.client import moves_of, path_of, play_out, seat_people
from harness.damage import set_snapshot, snapshot_of
from harness.site import run_rummy
from rummy_core.gin import GIN
from rummy_core.gin.masks import VALUE

CLASSIC, OKLAHOMA = GIN.presets["classic"], GIN.presets["oklahoma"]
MELDS = ["4H", "5H", "6H", "4C", "5C", "6C", "TS", "JS", "QS"]
DEFENDER = ["AC", "3D", "8C", "TC", "2D", "9D", "JD", "AH", "9H", "KH"]


def types(hand):
    return [move["type"] for move in hand["legal_moves"]]


def test_the_upcard_is_offered_round_and_the_view_shows_the_hands_rules(api):
    match, people = seat_people(api, options=OKLAHOMA)
    first, second = people[match["turn"]["seat"]], people[1 - match["turn"]["seat"]]
    hand = first.hand(match)
    upcard = hand["pile"]["top"]

    assert hand["knock_limit"] == (0 if upcard[0] == "A" else VALUE[upcard])
    assert (hand["doubled"], hand["upcard_offered"]) == (upcard[1] == "S", True)
    assert types(hand) == ["take", "pass"]
    assert first.refused("POST", moves_of(match), {"type": "draw"}) == (409, "wrong_phase")
    first.move(match, "pass")
    assert not second.move(match, " PASS ")["hand"]["upcard_offered"]
    assert types(first.hand(match)) == ["draw"]
    assert first.hand(match, at=hand["seq"]) == hand


def test_a_standard_match_is_logged_as_rules_1_however_it_was_asked_for(api):
    standard = {name: rule.standard for name, rule in GIN.house_rules.items()}
    match, people = seat_people(api, options=standard)
    mover = people[match["turn"]["seat"]]
    hand = mover.hand(match)

    assert match["options"] == {"target": None, "turn_seconds": None, "assist": True}
    assert mover.log(match)[0]["data"]["rules"] == 1
    assert (hand["knock_limit"], hand["doubled"], hand["upcard_offered"]) == (10, False, False)
    for move in ("pass", "big_gin"):
        assert mover.refused("POST", moves_of(match), {"type": move}) == (422, "unknown_move")


@pytest.mark.parametrize(
    ("game", "options", "code"),
    [
        ("gin", {"knock_limit": 11}, "invalid_request"),
        ("gin", {"oklahoma": 1}, "invalid_request"),
        ("gin", {"big_gin_bonus": 0}, "invalid_request"),
        ("rummy", {"oklahoma": True}, "invalid_options"),
    ],
)
def test_a_house_rule_that_cannot_be_is_refused(api, game, options, code):
    body = {"game": game, "options": options}

    assert api.guest().refused("POST", "/matches", body) == (422, code)


def test_a_classic_match_ends_with_its_totals_and_its_rematch_keeps_the_rules(api):
    ann = api.guest()
    match = ann.create(bots=["medium"], options={"target": 60, **CLASSIC})
    assert (match["totals"], match["totals_lines"]) == (None, [])

    match = play_out(match, [ann])
    log, winner = ann.log(match), match["winner"]
    winners = [event["data"]["winner"] for event in log if event["type"] == "hand_ended"]
    totals = [seat["score"] + 25 * winners.count(seat["seat"]) for seat in match["seats"]]
    totals[winner] += 100 if 1 - winner in winners else 200

    assert match["totals"] == log[-1]["data"]["totals"] == totals
    for seat, total in enumerate(totals):
        assert sum(one["points"] for one in match["totals_lines"] if one["seat"] == seat) == total
    assert ann.get(f"{path_of(match)}/audit")["verdict"] == "sound"
    assert ann.get(f"{path_of(match)}/hands/1/replay")["items"][0]["table"]["upcard_offered"]
    assert ann.post(f"{path_of(match)}/rematch")["options"] == match["options"]


def test_big_gin_is_played_scored_and_audited(nobody):
    me = nobody.guest()
    deal = {"hands": [[*MELDS, "7H"], DEFENDER], "upcard": "KS"}
    match = me.create(bots=["easy"], options=CLASSIC, deal=deal)

    me.move(match, "take")
    result = me.move(match, "big_gin")["hand"]["result"]

    assert (result["outcome"], result["winner"], result["points"]) == ("big_gin", 0, 31 + 63)
    assert me.get(f"{path_of(match)}/audit")["verdict"] == "sound"


def test_the_analysis_routes_take_a_matchs_options_and_the_upcard(api):
    rules = {"options": {"target": 100, "gin_bonus": 20, **OKLAHOMA}, "upcard": "6♠"}
    seven = api.post("/analysis/gin/hand", {"cards": [*MELDS, "7D"], **rules})
    gin = {"knocker": [*MELDS, "7H"], "defender": DEFENDER}
    big = {"knocker": [*MELDS, "7H", "KS"], "defender": DEFENDER}

    assert (seven["deadwood"], seven["knock_limit"], seven["can_knock"]) == (7, 6, False)
    assert api.post("/analysis/gin/showdown", gin | rules)["points"] == 2 * (63 + 20)
    assert api.post("/analysis/gin/showdown", big | {"options": CLASSIC})["outcome"] == "big_gin"
    for body, code in (
        (gin | rules | {"knocker": [*MELDS, "7D"]}, "deadwood_too_high"),
        (gin | rules | {"upcard": None}, "invalid_options"),
        (gin | rules | {"upcard": "JK"}, "impossible_hand"),
        (gin | {"options": {"opening": 30}}, "invalid_options"),
        (big, "impossible_hand"),
    ):
        assert api.refused("POST", "/analysis/gin/showdown", body) == (422, code)


def test_the_audit_holds_a_snapshot_with_house_rules_to_its_log(site, nobody):
    match, _ = seat_people(nobody, options=CLASSIC)
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0

    set_snapshot(site, match, snapshot_of(site, match).replace('"passes":0', '"passes":1'))
    assert "snapshot differs" in run_rummy("audit", "--jobs", 1, on=site).output
