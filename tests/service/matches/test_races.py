"""Many requests at once, across two gunicorn workers."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from harness.client import moves_of, path_of, seat_people


def race(requests):
    gate = threading.Barrier(len(requests))

    def run(request):
        gate.wait()
        return request()

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(run, requests))


def tally(responses):
    return Counter((r.status_code, r.json().get("code")) for r in responses)


def test_of_twenty_moves_for_one_turn_one_lands(live):
    match, people = seat_people(live)
    mover = people[match["turn"]["seat"]]
    responses = race([lambda: mover.send("POST", moves_of(match), {"type": "draw"})] * 20)

    assert tally(responses) == {(201, None): 1, (409, "wrong_phase"): 19}
    assert len(mover.log(match)) == match["seq"] + 1


def test_of_twenty_guests_one_gets_the_last_seat(live):
    match = live.guest().create(visibility="public")
    guests = [live.guest() for _ in range(20)]
    responses = race(
        [lambda g=guest: g.send("POST", f"{path_of(match)}/seats") for guest in guests]
    )

    assert tally(responses) == {(201, None): 1, (409, "match_full"): 19}
    [winner] = [guest for guest, r in zip(guests, responses, strict=True) if r.is_success]
    assert live.match(match)["seats"][1]["player"]["id"] == winner.id


def test_twenty_retries_under_one_key_all_succeed_for_one_move(live):
    for kind in ("draw", "auto"):
        match, people = seat_people(live)
        mover = people[match["turn"]["seat"]]
        responses = race(
            [lambda m=match, p=mover, k=kind: p.send("POST", moves_of(m), {"type": k}, key="k")]
            * 20
        )

        assert tally(responses) == {(201, None): 20}
        assert all(r.json()["events"] == mover.log(match)[match["seq"] :] for r in responses)
        assert mover.match(match)["seq"] == match["seq"] + 1


def test_twenty_retries_under_one_key_create_one_match(live):
    me = live.guest()
    made = race([lambda: me.post("/matches", {"game": "gin"}, key="k")["id"]] * 20)

    assert [match["id"] for match in me.get("/matches")["items"]] == list(set(made))


def test_a_rematch_is_one_match_however_many_ask(live):
    match, people = seat_people(live, "rummy", 6)
    for person in people:
        person.send("POST", f"{path_of(match)}/resign")
    asked = race([lambda p=person: p.post(f"{path_of(match)}/rematch") for person in people * 3])

    assert {new["id"] for new in asked} == {people[0].match(match)["rematch"]}
    seats = people[0].match(asked[0])["seats"]
    assert [seat["player"]["id"] for seat in seats] == [person.id for person in people]
    assert all(seat["player"]["name"] for new in asked for seat in new["seats"] if seat["player"])
