import pytest

from harness.client import moves_of, path_of, seat_people


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_a_hand_as_of_any_seq_is_the_hand_as_it_was_seen(api, game):
    match, people = seat_people(api, game, options={"target": 1000, "turn_seconds": 600})
    seen = [(person, person.hand(match, 1)) for person in people]
    while match["hand"] == 1 and match["turn"]:
        mover = people[match["turn"]["seat"]]
        answer = mover.move(match, "auto")
        match = answer["match"]
        seen.append((mover, answer["hand"]))

    assert seen[-1][1]["result"] is not None, "the answer shows the hand that was posted to"
    for person, hand in seen[:12] + seen[-3:]:
        assert person.hand(match, 1, at=hand["seq"]) == hand
    assert mover.hand(match, 1) == seen[-1][1]
    assert mover.refused("POST", moves_of(match | {"hand": 1}), {"type": "draw"}) == (
        409,
        "hand_over",
    )


def test_a_hand_cannot_be_read_before_its_deal_or_in_the_future(api):
    match, (me, _) = seat_people(api)
    for query in ("1?at=1", f"1?at={match['seq'] + 1}", "2", "0"):
        assert me.refused("GET", f"{path_of(match)}/hands/{query}") == (404, "hand_not_found")


def test_an_answer_runs_from_the_move_to_the_head_with_the_bots_reply(api):
    me = api.guest()
    match = me.create(bots=["medium"], options={"target": 1000})
    drawn = me.move(match, "draw")
    answer = me.move(match, {"type": "discard", "card": drawn["hand"]["newest"]})

    log = me.log(match)
    assert answer["events"] == log[drawn["match"]["seq"] :]
    assert [event["data"]["by"] for event in answer["events"][:3]] == ["player", "bot", "bot"]
    assert (answer["receipt"]["seq"], answer["receipt"]["hash"]) == (
        log[-1]["seq"],
        log[-1]["hash"],
    )


@pytest.mark.parametrize("game", ["gin", "rummy"])
def test_auto_plays_the_hint_and_is_logged_as_that_move(api, game):
    match, people = seat_people(api, game, options={"target": 1000})
    for _ in range(8):
        mover = people[match["turn"]["seat"]]
        hint = mover.get(f"{path_of(match)}/hands/{match['hand']}/hint")
        answer = mover.move(match, "auto")
        match, played = answer["match"], answer["events"][0]["data"]

        assert (played["move"], played["by"]) == (hint["move"], "auto")
        assert hint["reason"].endswith(".")


def test_a_room_can_switch_help_off(api):
    match, people = seat_people(api, options={"assist": False})
    mover = people[match["turn"]["seat"]]

    assert mover.refused("POST", moves_of(match), {"type": "auto"}) == (403, "assist_off")
    assert mover.refused("GET", f"{path_of(match)}/hands/1/hint") == (403, "assist_off")


def test_an_answer_is_compressed_only_when_asked(api):
    match, (me, _) = seat_people(api)
    answers = {
        accepted: me.send("GET", f"{path_of(match)}/export", headers={"Accept-Encoding": accepted})
        for accepted in ("identity", "gzip;q=0", "br, GZIP")
    }

    assert [r.headers.get("Content-Encoding") for r in answers.values()] == [None, None, "gzip"]
    assert len({response.text for response in answers.values()}) == 1
