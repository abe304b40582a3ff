from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import path_of
from rummy_service.features.matchmaking import job
from rummy_service.matches.clocks import liveness, outages, overdue
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import SYSTEM
from tests.support.rated import everyone_moves, sit_down

GIN = {"game": "gin", "rated": True}


def again(person, ticket, **params):
    return person.get(f"/tickets/{ticket['id']}", **params)


def set_rating(site, person, rating):
    site.sql(
        "INSERT INTO ratings (player_id, pool, game, rating, deviation, matches, played_at)"
        f" VALUES ('{person.id}', '', 'gin', {rating}000, 9, 1, 0)"
    )


def time_out(service, clock, match_id, seconds=15):
    clock.advance(seconds)
    overdue.act(service, load_match(service.db, SYSTEM, match_id))


def paired(*people, wish=GIN):
    tickets = [person.post("/tickets", wish) for person in people]
    return tickets, tickets[-1]["match_id"]


def test_two_tickets_make_a_rated_match_dealt_with_everybodys_entropy(nobody):
    ann, bob, eve = nobody.guest(), nobody.guest(), nobody.guest()
    (first, _), match_id = paired(ann, bob)
    at = f"/matches/{match_id}"

    assert (first["status"], again(ann, first)["match_id"]) == ("waiting", match_id)
    assert ann.refused("DELETE", f"/tickets/{first['id']}") == (409, "ticket_matched")
    assert ann.refused("POST", f"{at}/start") == (403, "not_the_creator")
    for seat in (0, 1):
        assert ann.refused("DELETE", f"{at}/seats/{seat}") == (403, "not_your_seat")
    invite = {"invite": ann.get(at)["invite"]}
    assert eve.refused("POST", f"{at}/seats", invite) == (409, "match_full")
    ann.post(f"{at}/seats", {"entropy": "a"})
    assert bob.post(f"{at}/seats", {})["status"] == "waiting"
    match = bob.send("PUT", f"{at}/entropy", {"entropy": "b"}).json()

    assert (match["status"], match["rated"]) == ("playing", True)
    assert match["options"] == {"target": None, "turn_seconds": 60, "assist": False}
    created = ann.log(match)[0]["data"]
    assert (created["rules"], created["rated"]) == (1, True)
    ann.post(f"{at}/resign")
    rematch = bob.post(f"{at}/rematch")
    assert (rematch["rated"], rematch["creator"]) == (False, bob.id)


def test_a_player_has_one_ticket_which_they_can_withdraw_or_let_expire(nobody, site, service):
    ann, bob = nobody.guest(), nobody.guest()
    ticket = ann.post("/tickets", GIN, key="once")

    assert ann.post("/tickets", GIN) == ticket
    assert ann.refused("POST", "/tickets", {"game": "rummy"}) == (409, "has_a_ticket")
    for _ in range(2):
        assert ann.send("DELETE", f"/tickets/{ticket['id']}").status_code == 204
    assert ann.post("/tickets", GIN, key="once") == ticket | {"status": "cancelled"}

    forgotten = ann.post("/tickets", GIN)
    site.sql("UPDATE tickets SET seen_at = seen_at - 16000")
    followed = bob.post("/tickets", GIN)
    job.expire(service)
    assert again(ann, forgotten)["status"] == "expired"
    assert again(bob, followed)["status"] == "waiting"
    for wish in ({"seats": 3}, {"options": {"assist": True}}, {"options": {"oklahoma": True}}):
        assert ann.refused("POST", "/tickets", GIN | wish) == (422, "invalid_options")


def test_only_the_same_wish_in_the_same_pool_is_paired_and_never_across_a_block(nobody, app):
    ann, blocked, erased = nobody.guest(), nobody.guest(), nobody.guest()
    ann.send("PUT", f"/players/me/blocks/{blocked.id}")
    erased.post("/tickets", GIN)
    erased.send("DELETE", "/players/me")
    ticket = ann.post("/tickets", GIN)
    strangers = [
        (blocked, GIN),
        (app.sign_in("u"), GIN),
        (nobody.guest(), {"game": "gin"}),
        (nobody.guest(), GIN | {"game": "rummy"}),
        (nobody.guest(), GIN | {"options": {"target": 100}}),
    ]

    assert {each.post("/tickets", wish)["status"] for each, wish in strangers} == {"waiting"}
    partner = nobody.guest().post("/tickets", GIN | {"options": {"turn_seconds": 60}})
    assert again(ann, ticket)["match_id"] == partner["match_id"] is not None


def test_the_nearest_is_chosen_and_the_range_widens(nobody, site, service):
    people = {rating: nobody.guest() for rating in (1350, 1620, 1500, 2300)}
    for rating, person in people.items():
        set_rating(site, person, rating)
    tickets = {rating: person.post("/tickets", GIN) for rating, person in people.items()}

    def match_of(rating):
        return again(people[rating], tickets[rating])["match_id"]

    assert match_of(1500) == match_of(1620) is not None
    assert match_of(1350) is match_of(2300) is None
    site.sql("UPDATE tickets SET created_at = created_at - 19000, due_at = due_at - 19000")
    job.run(service)
    assert match_of(1350) == match_of(2300) is not None


def test_the_same_two_meet_again_only_if_nobody_else_waits(nobody, site):
    ann, bob, eve = nobody.guest(), nobody.guest(), nobody.guest()
    for loser in (ann, bob):
        match, _ = sit_down(paired(ann, bob)[1], [ann, bob])
        loser.post(f"{path_of(match)}/resign")
    set_rating(site, eve, 4000)
    eve.post("/tickets", GIN)

    assert paired(ann, bob)[1] is None


def test_whoever_does_not_sit_loses_their_place_and_the_others_keep_theirs(clock, nobody, service):
    ann, bob = nobody.guest(), nobody.guest()
    (ready, absent), match_id = paired(ann, bob)
    room = ann.post(f"/matches/{match_id}/seats", {"entropy": "a"})
    time_out(service, clock, match_id)

    assert ann.match(room)["reason"] == "cancelled"
    assert again(ann, ready) == ready
    assert again(bob, absent)["status"] == "expired"

    declined = bob.post("/tickets", GIN)
    bob.post(f"/matches/{declined['match_id']}/seats", {"entropy": "b"})
    bob.post(f"/matches/{declined['match_id']}/resign")
    assert again(ann, ready) == ready
    assert again(bob, declined)["status"] == "cancelled"
    held = bob.post("/tickets", GIN)
    assert (held["status"], held["held_until"] > held["created_at"]) == ("waiting", True)


def test_leaving_twice_without_a_move_costs_a_wait(nobody, site, service):
    ann, bob = nobody.guest(), nobody.guest()
    for _ in range(2):
        match, _ = sit_down(paired(ann, bob)[1], [ann, bob])
        bob.post(f"{path_of(match)}/resign")
    (stayer, leaver), match_id = paired(ann, bob)

    assert (match_id, stayer["held_until"], bool(leaver["held_until"])) == (None, None, True)
    site.sql("UPDATE tickets SET held_until = 0, due_at = 0")
    job.run(service)
    assert again(bob, leaver)["status"] == "matched"


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("gin", {"target": 1000}),
        ("gin", {"target": 100, "turn_seconds": 4321}),
        ("rummy", {"target": 100}),
        ("rummy", {"opening": 51}),
    ],
)
def test_a_rated_ticket_has_no_terms_of_its_own(nobody, game, options):
    ann, wish = nobody.guest(), {"game": game, "options": options}

    assert ann.refused("POST", "/tickets", wish | {"rated": True}) == (422, "invalid_options")
    assert ann.post("/tickets", wish)["status"] == "waiting"


def test_a_pause_splits_no_queue_and_cannot_be_imposed_without_limit(nobody):
    for pauses, agreed in {(20, 0): 20, (0, 600): 30, (90, 120): 90, (0, 0): None}.items():
        for pause in pauses:
            person = nobody.guest()
            ticket = person.post("/tickets", GIN | {"options": {"pause_seconds": pause}})

        assert (
            person.get(f"/matches/{ticket['match_id']}")["options"].get("pause_seconds") == agreed
        )


def test_a_closed_tab_costs_no_wait_unless_it_becomes_a_habit(clock, nobody, service):
    ghost, waits = nobody.guest(), []
    for _ in range(7):
        waits.append(ghost.post("/tickets", GIN)["held_until"])
        time_out(service, clock, nobody.guest().post("/tickets", GIN)["match_id"])
        job.run(service)

    assert waits == [None] * 7
    assert ghost.post("/tickets", GIN)["held_until"]


def test_giving_up_on_a_rival_who_does_not_sit_costs_no_wait(clock, nobody):
    ann = nobody.guest()
    for _ in range(2):
        at = f"/matches/{paired(nobody.guest(), ann)[1]}"
        ann.post(f"{at}/seats", {"entropy": "a"})
        clock.advance(3)
        ann.post(f"{at}/resign")

    assert ann.post("/tickets", GIN)["held_until"] is None


def test_a_rematch_is_not_dealt_to_an_offerer_who_has_gone(clock, nobody):
    ann, bob = nobody.guest(), nobody.guest()
    match, _ = sit_down(paired(ann, bob)[1], [ann, bob])
    ann.post(f"{path_of(match)}/resign")
    for person in (ann, bob):
        clock.advance(31)
        at = path_of(person.post(f"{path_of(match)}/rematch"))
        room = person.send("PUT", f"{at}/entropy", {"entropy": person.id}).json()

    assert room["status"] == "waiting"
    assert ann.send("PUT", f"{at}/presence").json()["status"] == "playing"


def test_an_outage_costs_nobody_their_place(clock, nobody, service):
    people = nobody.guest(), nobody.guest()
    liveness.beat(service.db, after_failure=False)
    tickets, match_id = paired(*people)
    clock.advance(60)
    liveness.beat(service.db, after_failure=True)
    assert outages.give_time_back(service, load_match(service.db, SYSTEM, match_id), 100)
    job.run(service)
    assert again(people[1], tickets[1])["match_id"] == match_id
    time_out(service, clock, match_id)

    assert again(people[1], tickets[1])["status"] == "waiting"


def test_a_ticket_waits_for_the_end_of_a_match_on_a_short_clock(clock, nobody, service):
    ann, bob = nobody.guest(), nobody.guest()
    ann.create(bots=["easy"], options={"turn_seconds": 86400})
    ticket = ann.post("/tickets", GIN)
    quick = ann.create(bots=["easy"], options={"turn_seconds": 30})

    assert bob.post("/tickets", GIN)["status"] == "waiting"
    assert again(ann, ticket)["held_by"] == quick["id"]
    ann.post(f"{path_of(quick)}/resign")
    clock.advance(2)
    job.run(service)
    assert again(ann, ticket)["status"] == "matched"


def test_whoever_ignores_three_dealt_matches_gets_no_fourth(nobody):
    idler, wish, ignored = nobody.guest(), {"game": "gin"}, []
    for _ in range(3):
        rival = nobody.guest()
        match, people = sit_down(paired(rival, idler, wish=wish)[1], [rival, idler])
        if people[match["turn"]["seat"]] is rival:
            everyone_moves(match, people, turns=1)
        ignored.append(match["id"])
    (_, ticket), match_id = paired(nobody.guest(), idler, wish=wish)

    assert (match_id, ticket["held_by"] in ignored) == (None, True)


def test_leaving_two_matches_to_the_clock_costs_a_wait(clock, nobody, service):
    idler = nobody.guest()
    for _ in range(2):
        rival = nobody.guest()
        match, people = sit_down(paired(rival, idler)[1], [rival, idler])
        if people[match["turn"]["seat"]] is rival:
            everyone_moves(match, people, turns=1)
        time_out(service, clock, match["id"], 60)
        if rival.match(match)["status"] == "playing":
            rival.post(f"{path_of(match)}/resign")

    assert idler.post("/tickets", GIN)["held_until"]


def test_a_ticket_from_a_clock_that_ran_fast_still_expires(clock, nobody, service):
    ann = nobody.guest()
    ticket = ann.post("/tickets", GIN)
    clock.advance(-30 * 86400)
    job.look_again(service, [])
    clock.advance(16)
    job.expire(service)

    assert again(ann, ticket)["status"] == "expired"


def test_bots_fill_the_table_of_those_who_asked_and_it_is_unrated(nobody, site, service):
    wish = {"game": "rummy", "seats": 4, "rated": True}
    with_bots = wish | {"bot": {"level": "easy", "after_seconds": 600}}
    ann, bob, purist = nobody.guest(), nobody.guest(), nobody.guest()
    patient, (ticket, _), _ = purist.post("/tickets", wish), *paired(ann, bob, wish=with_bots)
    site.sql("UPDATE tickets SET created_at = created_at - 600000, due_at = due_at - 600000")
    job.run(service)
    match, _ = sit_down(again(ann, ticket)["match_id"], [ann, bob])

    assert [seat["bot"] for seat in match["seats"]] == [None, None, "easy", "easy"]
    assert (match["rated"], again(purist, patient)["status"]) == (False, "waiting")
    assert "rated" not in ann.log(match)[0]["data"]


def test_a_crowd_at_two_workers_lands_in_one_match_each(live):
    people = [live.guest() for _ in range(12)]

    def find_match(person):
        ticket = person.post("/tickets", {"game": "rummy", "seats": 3, "options": {"target": 987}})
        while ticket["status"] == "waiting":
            ticket = again(person, ticket, wait=30)
        return person.post(f"/matches/{ticket['match_id']}/seats", {"entropy": "x"})["id"]

    with ThreadPoolExecutor(len(people)) as pool:
        found = list(pool.map(find_match, people))

    assert [found.count(each) for each in set(found)] == [3] * 4
    assert [len(person.get("/matches")["items"]) for person in people] == [1] * 12
