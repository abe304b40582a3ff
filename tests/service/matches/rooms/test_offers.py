"""Nobody can be pestered."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import in_process, path_of
from rummy_service.matches.rooms import invitations


def listed(player, **filters):
    return [each["id"] for each in player.get("/matches", **filters)["items"]]


def test_the_same_challenge_again_is_the_one_that_stands(live):
    pest, victim = live.guest(), live.guest()

    with ThreadPoolExecutor(8) as pool:
        made = set(pool.map(lambda _: pest.create(players=[victim.id])["id"], range(16)))

    assert listed(victim) == list(made)


def test_unanswered_offers_are_capped_and_leave_no_history(nobody, clock, monkeypatch):
    pest, victim = nobody.guest(), nobody.guest()
    challenge = {"game": "gin", "players": [victim.id]}
    for _ in range(invitations.MOST_TO_ONE):
        pest.post(f"{path_of(pest.post('/matches', challenge))}/resign")

    assert pest.refused("POST", "/matches", challenge) == (409, "too_many_offers")
    assert (listed(victim), len(listed(pest))) == ([], invitations.MOST_TO_ONE)

    clock.advance(3601)
    accepted = victim.join(pest.post("/matches", challenge))
    pest.post(f"{path_of(accepted)}/resign")
    assert listed(victim) == [accepted["id"]]

    monkeypatch.setattr(invitations, "MOST_RECEIVED", 2)
    answers = [nobody.guest().send("POST", "/matches", challenge).status_code for _ in range(3)]
    assert answers == [201, 201, 409]


@pytest.mark.parametrize("freed_by", [0, 1])
def test_an_offer_whose_seat_was_freed_still_counts(nobody, clock, freed_by):
    pest, victim = people = nobody.guest(), nobody.guest()
    challenge = {"game": "gin", "players": [victim.id]}
    for _ in range(invitations.MOST_TO_ONE):
        room = pest.post("/matches", challenge)
        people[freed_by].send("DELETE", f"{path_of(room)}/seats/1").raise_for_status()

    assert pest.refused("POST", "/matches", challenge) == (409, "too_many_offers")
    assert nobody.guest().send("POST", "/matches", challenge).status_code == 201
    clock.advance(3601)
    assert pest.send("POST", "/matches", challenge).status_code == 201


def test_rematches_offered_to_the_rooms_creator_are_capped_too(nobody):
    victim, pest = nobody.guest(), nobody.guest()
    played = room = pest.join(victim.create())
    pest.post(f"{path_of(played)}/resign")
    for _ in range(invitations.MOST_TO_ONE):
        room = pest.post(f"{path_of(room)}/rematch")
        pest.post(f"{path_of(room)}/resign")

    assert pest.refused("POST", f"{path_of(room)}/rematch") == (409, "too_many_offers")
    assert listed(victim) == [played["id"]]


def test_no_rematch_is_made_in_the_name_of_a_creator_who_has_blocked_its_player(nobody):
    creator, player = nobody.guest(), nobody.guest()
    played = player.join(creator.create(play=False, bots=["easy"], options={"target": 1000}))
    player.post(f"{path_of(played)}/resign")
    creator.send("PUT", f"/players/me/blocks/{player.id}").raise_for_status()

    assert player.post(f"{path_of(played)}/rematch")["creator"] == player.id
    assert listed(creator) == [played["id"]]


@pytest.mark.parametrize("blocker", [0, 1])
def test_a_block_parts_two_players_whoever_made_it(nobody, blocker):
    host, other, third = people = [nobody.guest() for _ in range(3)]
    offer, lobby = (
        host.create(players=[other.id]),
        host.create("rummy", seats=4, visibility="public"),
    )
    arranged = third.create("rummy", seats=4, players=[host.id, other.id])
    other.join(lobby)

    people[blocker].send("PUT", f"/players/me/blocks/{people[1 - blocker].id}").raise_for_status()

    assert host.match(offer)["reason"] == third.match(arranged)["reason"] == "cancelled"
    assert [seat["player"] for seat in host.match(lobby)["seats"]][1:] == [None] * 3
    assert (listed(other, visibility="public"), listed(third, visibility="public")) == (
        [],
        [lobby["id"]],
    )
    assert other.refused("POST", f"{path_of(lobby)}/seats") == (403, "blocked")
    again = third.create("rummy", seats=4, players=[host.id, other.id])
    host.join(again)
    assert other.refused("POST", f"{path_of(again)}/seats") == (403, "blocked")


def test_an_apps_pairing_overrules_a_block(app):
    ada, bob = app.sign_in("ada"), app.sign_in("bob")
    match = app.create(players=[ada.id, bob.id])
    ada.send("PUT", f"/players/me/blocks/{bob.id}").raise_for_status()

    assert [each.join(match)["status"] for each in (ada, bob)] == ["waiting", "playing"]


def test_one_address_stores_only_so_many_bytes_of_metadata(any_site):
    limits = {"RUMMY_RATE_LIMIT": "on", "RUMMY_METADATA_PER_ADDRESS": "3000/hour"}
    with in_process(any_site.service(**limits)) as nobody:
        heavy = {"game": "gin", "metadata": {"note": "♠" * 400}}

        answers = [nobody.guest().send("POST", "/matches", heavy) for _ in range(3)]

        assert [each.status_code for each in answers] == [201, 201, 429]
        assert "bytes of metadata for one address" in answers[2].json()["detail"]
        assert int(answers[2].headers["Retry-After"]) > 3000
        assert nobody.guest().create()["metadata"] is None
