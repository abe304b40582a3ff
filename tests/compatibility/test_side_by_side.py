"""The last release and this one, serving one database at once."""

import time
from contextlib import contextmanager

import httpx
import pytest

from rummy_service.platform.pubsub.relay import CATCH_UP_SECONDS
from tests.support.apps import new_app
from tests.support.client import Caller, moves_of, over_http, path_of, seat_people
from tests.support.rated import everyone_moves, sit_down
from tests.support.site import eventually


@contextmanager
def both_releases(site, last_release):
    """As in an upgrade: the old one makes the database, and runs on while it is migrated."""
    assert last_release.rummy("db", "upgrade", on=site).returncode == 0
    with last_release.serve(site) as old, httpx.Client(base_url=old.url, timeout=60) as http:
        Caller(http).guest()
        with site.serve() as new, over_http(new.url) as caller:
            yield site, Caller(http), caller
            new.kill()


@pytest.fixture(scope="module")
def releases(new_site, last_release):
    with both_releases(new_site(), last_release) as started:
        yield started


def test_they_take_turns_in_one_match_and_answer_each_others_retries(releases):
    site, old, new = releases
    people = [old.guest(), new.guest()]
    match = people[0].create(options={"target": 1})
    match = people[1].join(match)

    while match["status"] == "playing":
        first, second = (old, new) if match["seq"] % 2 else (new, old)
        mover, key = people[match["turn"]["seat"]], f"move-{match['seq']}"
        answer = mover.at(first).move(match, "auto", key=key)
        again = mover.at(second).move(match, "auto", key=key)
        assert again["events"][0] == answer["events"][0]
        assert again["hand"]["cards"] == answer["hand"]["cards"]
        match = answer["match"]

    for release in (old, new):
        assert people[0].at(release).get(f"{path_of(match)}/audit")["verdict"] == "sound"
    assert site.rummy("audit").returncode == 0


@pytest.mark.parametrize("order", [1, -1], ids=["old moves", "new moves"])
def test_a_stream_on_one_hears_the_others_moves_with_no_wait_for_a_catch_up(releases, order):
    moving, streaming = releases[1:][::order]
    match, people = seat_people(moving, options={"target": 500})
    with people[0].at(streaming).stream(f"{path_of(match)}/events", after=match["seq"]) as messages:
        events = (message["data"] for message in messages if "event" not in message)
        began = time.monotonic()
        for _ in range(4):
            answer = people[match["turn"]["seat"]].move(match, "auto")
            assert [next(events) for _ in answer["events"]] == answer["events"]
            match = answer["match"]

    # With no notices, every move would have waited for a catch-up of its own.
    assert time.monotonic() - began < 2 * CATCH_UP_SECONDS


def test_a_rated_match_that_the_old_one_ends_is_sound_there_and_counts_here(releases):
    _, old, new = releases
    people = [new.guest(), new.guest()]
    tickets = [person.post("/tickets", {"game": "gin", "rated": True}) for person in people]
    match, people = sit_down(tickets[-1]["match_id"], people)
    winner, loser = people = [person.at(old) for person in people]
    everyone_moves(match, people)
    loser.post(f"{path_of(match)}/resign")

    assert winner.get(f"{path_of(match)}/audit")["verdict"] == "sound"
    assert eventually(lambda: new.get(f"/players/{winner.id}")["ratings"])["gin"]["rating"] > 1500
    assert new.get(f"/players/{winner.id}")["records"]["gin"]["people"]["won"] == 1


@pytest.mark.parametrize("order", [1, -1], ids=["old first", "new first"])
def test_a_retry_that_reaches_the_other_release_acts_once(releases, order):
    first, second = releases[1:][::order]
    host, friend = first.guest(), first.guest()
    body = {"game": "rummy", "seats": 3, "options": {"target": 500}}

    match = host.post("/matches", body, key="create")
    assert host.at(second).post("/matches", body, key="create")["id"] == match["id"]
    for caller, seat in ((friend, {"invite": match["invite"]}), (host, {"bot": "easy"})):
        caller.post(f"{path_of(match)}/seats", seat, key="seat")
        caller.at(second).post(f"{path_of(match)}/seats", seat, key="seat")
    match = host.match(match)
    mover = (host, friend)[match["turn"]["seat"]]
    drawn = mover.move(match, "draw", key="draw")

    assert mover.at(second).move(match, "draw", key="draw")["events"] == drawn["events"]
    reused = mover.at(second).refused("POST", moves_of(match), {"type": "take"}, key="draw")
    assert reused == (422, "idempotency_key_reused")


@pytest.mark.parametrize("order", [1, -1], ids=["old first", "new first"])
def test_a_seat_that_one_keeps_is_kept_by_the_other(releases, order):
    first, second = releases[1:][::order]
    host, friend, stranger = first.guest(), first.guest(), second.guest()
    match = friend.join(host.create(visibility="public"))
    friend.post(f"{path_of(match)}/resign")
    offer = host.post(f"{path_of(match)}/rematch")

    assert stranger.refused("POST", f"{path_of(offer)}/seats", {}) == (409, "match_full")
    accepted = friend.at(second).post(f"{path_of(match)}/rematch")
    assert (accepted["id"], accepted["status"]) == (offer["id"], "playing")


def test_an_apps_table_plays_on_the_last_release_which_takes_the_app_for_nobody(releases):
    site, old, new = releases
    app = new_app(new, site)
    ada, ben = app.sign_in("ada"), app.sign_in("ben")
    match = app.create(players=[ada.id, ben.id], metadata={"round": "1"})

    assert app.at(old).refused("GET", "/matches") == (401, "invalid_token")
    assert [player.at(old).join(match)["you"] for player in (ben, ada)] == [1, 0]
    assert (app.match(match)["hand"], app.match(match)["metadata"]) == (1, {"round": "1"})


@pytest.mark.parametrize("order", [1, -1], ids=["old first", "new first"])
def test_a_token_that_one_rotates_is_retired_by_the_other(releases, order):
    first, second = releases[1:][::order]
    me = second.guest()
    rotated = Caller(second.http, me.at(first).post("/players/me/token")["token"])

    assert rotated.get("/players/me")["id"] == me.id
    assert me.refused("GET", "/players/me") == (401, "invalid_token")


def test_a_match_that_the_last_release_ends_gets_its_results(releases):
    site, old, _ = releases
    host, friend = old.guest(), old.guest()
    match = friend.join(host.create())
    friend.post(f"{path_of(match)}/resign")

    query = f"SELECT player_id, won FROM results WHERE match_id = '{match['id']}' ORDER BY seat"
    assert eventually(lambda: site.sql(query)) == [(host.id, True), (friend.id, False)]
