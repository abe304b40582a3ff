"""Rotating a token, and what an operator can do from the command line."""

import re
from functools import partial

import pytest

from harness.client import Caller, moves_of, path_of, seat_people
from harness.site import run_rummy

REVOKED = (401, "invalid_token")


def rotated(player):
    return Caller(player.http, player.post("/players/me/token")["token"], player.id)


@pytest.mark.parametrize(
    "use",
    [
        lambda player, match: player.get("/players/me"),
        lambda player, match: player.hand(match, 1),
        lambda player, match: player.move(match, "draw"),
        lambda player, match: player.create(),
        lambda player, match: player.get("/matches"),
    ],
    ids=["me", "hand", "move", "create", "list"],
)
def test_the_old_token_lasts_until_the_new_one_is_first_used(api, use):
    match, people = seat_people(api)
    old = people[match["turn"]["seat"]]
    new = rotated(old)
    assert old.hand(match)["cards"]

    use(new, match)

    assert old.refused("GET", path_of(match)) == REVOKED
    assert new.hand(match)["cards"]


def test_rotating_again_replaces_a_token_whose_answer_was_lost(api):
    old = api.guest()
    lost, new = rotated(old), rotated(old)

    assert lost.refused("GET", "/players/me") == REVOKED
    assert new.get("/players/me")["id"] == old.id


def test_a_retry_under_the_new_token_does_not_act_twice(api):
    match, people = seat_people(api)
    old = people[match["turn"]["seat"]]
    first = old.move(match, "auto", key="once")

    assert rotated(old).move(match, "auto", key="once")["events"] == first["events"]


@pytest.fixture
def rummy(site):
    return partial(run_rummy, on=site)


def test_an_operator_revokes_erases_and_ends_and_every_log_still_verifies(nobody, rummy):
    ada, ben = nobody.guest("Ada"), nobody.guest("Something rude")
    room, match = ada.create(), ben.join(ada.create(options={"target": 100}))
    spare = rotated(ben)

    assert rummy("players", "erase", f" {ben.id.upper()} ").exit_code == 0
    assert [seat["player"]["name"] for seat in ben.match(match)["seats"]] == ["Ada", None]

    assert rummy("players", "revoke", ben.id).exit_code == 0
    assert ben.refused("POST", moves_of(match), {"type": "draw"}) == REVOKED
    assert spare.refused("GET", "/players/me") == REVOKED

    assert ada.match(match)["winner"] == 0

    for each in (room, ada.create(bots=["easy"], options={"target": 1000})):
        assert rummy("matches", "end", each["id"]).output == f"Ended match {each['id']}.\n"
        ended = ada.match(each)
        assert (ended["status"], ended["reason"], ended["winner"]) == (
            "finished",
            "cancelled",
            None,
        )
        assert ada.get(f"{path_of(each)}/audit")["ok"]
    assert rummy("matches", "end", match["id"]).exit_code == 1
    assert rummy("audit", "--jobs", "1").exit_code == 0


def test_an_unknown_id_is_an_error_and_a_token_is_not_repeated(nobody, rummy):
    token = nobody.guest().token
    for command in (["players", "revoke"], ["players", "erase"], ["matches", "end"]):
        unknown, mistaken = rummy(*command, "0123456789abcdef"), rummy(*command, token)

        assert (unknown.exit_code, mistaken.exit_code) == (1, 2)
        assert re.search("has that id|no player", unknown.output)
        assert token not in mistaken.output
