import pytest

from harness.client import in_process, path_of, play_out, seat_people


def every_page(caller, path, **params):
    page = caller.get(path, **params)
    items = page["items"]
    while page["next"]:
        assert len(page["items"]) == params["limit"]
        page = caller.get(path, cursor=page["next"], **params)
        assert page["items"]
        items += page["items"]
    return items


def ids(matches):
    return [match["id"] for match in matches]


def test_my_matches_are_mine_newest_first_and_show_my_turn(api, clock):
    me, made = api.guest(), []
    api.guest().create()
    against_a_bot = {"bots": ["easy"], "options": {"target": 1000}}
    for body in ({}, {"game": "rummy"}, against_a_bot, {"play": False}, {}):
        made.insert(0, me.create(**body))
        clock.advance(0.001)
    me.post(f"{path_of(made[0])}/resign")

    assert ids(every_page(me, "/matches", limit=2)) == ids(made)
    assert ids(me.get("/matches", game="rummy")["items"]) == ids(made[3:4])
    assert ids(me.get("/matches", status="finished")["items"]) == ids(made[:1])
    [playing] = me.get("/matches", status="playing", game="gin")["items"]
    assert playing["turn"]["seat"] == playing["you"]


def test_the_lobby_needs_no_token_and_hides_its_keys(site):
    with in_process(site.service()) as nobody:
        host = nobody.guest()
        host.create()
        taken, waiting = (host.create(visibility="public") for _ in range(2))
        nobody.guest().post(f"{path_of(taken)}/seats")

        assert len(every_page(nobody, "/matches", visibility="public", limit=1)) == 2
        [room] = nobody.get("/matches", visibility="public", status="waiting")["items"]
        assert (room["id"], room["invite"], room["watch"]) == (waiting["id"], None, None)
        assert nobody.refused("GET", "/matches") == (401, "token_required")


@pytest.mark.parametrize(
    ("part", "limit"), [("events", 7), ("hands", 1), ("hands/1/moves", 5), ("hands/1/replay", 5)]
)
def test_pages_add_up_to_the_whole_list(api, part, limit):
    match, people = seat_people(api, options={"target": 1000})
    play_out(match, people, until=lambda match: match["hand"] == 2)
    path = f"{path_of(match)}/{part}"

    whole = people[0].get(path, limit=1000)["items"]
    assert len(whole) > 1
    assert every_page(people[0], path, limit=limit) == whole
