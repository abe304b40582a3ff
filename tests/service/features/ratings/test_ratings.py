import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from harness.client import path_of, play_out
from harness.site import run_rummy
from rummy_service.features.ratings import leaderboard, model
from rummy_service.matches.clocks import overdue
from rummy_service.matches.store.loading import load_match
from rummy_service.matches.topics import MATCH_ENDED
from rummy_service.platform.identity import SYSTEM
from rummy_service.platform.jobs.outbox import Job
from rummy_service.server.background import handlers
from tests.support.rated import (
    audited,
    beat,
    everyone_moves,
    history,
    profile,
    rated_match,
    run_jobs,
)


def test_a_result_counts_once_however_often_its_job_runs(app, service):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    match = beat(app, ann, bob)

    def run_job(_):
        for handler in handlers()[MATCH_ENDED]:
            handler(service, [Job(match["id"], match["seq"], MATCH_ENDED)])

    with ThreadPoolExecutor(3) as pool:
        list(pool.map(run_job, range(3)))
    run_jobs(service)

    [won], [lost] = history(ann)["items"], history(bob, match_id=match["id"])["items"]
    assert (won["result"], lost["result"], won["match_id"]) == ("won", "lost", match["id"])
    assert (won["change"], lost["change"]) == (7, -37)
    assert (won["weight"], won["reduced_by"], lost["weight"]) == (0.2, ["short_match"], 1)
    assert won["rivals"] == [{"player_id": bob.id, "result": "lost", "before": lost["before"]}]
    assert profile(ann)["ratings"] == {"gin": won["after"] | {"rank": None}}
    record = profile(bob)["records"]["gin"]
    assert [record["people"][n] for n in ("played", "won", "resigned", "hands")] == [1, 0, 1, 0]
    assert record["bots"]["played"] == 0


def test_a_match_that_is_cancelled_or_unrated_changes_nothing_and_says_so(app, service):
    people = ann, bob = app.sign_in("ann"), app.sign_in("bob")
    ids, rated = [ann.id, bob.id], rated_match(app, people, oklahoma=True)
    cancelled = app.post(f"{path_of(everyone_moves(rated, people))}/cancel")
    unrated = bob.post(f"{path_of(app.create(players=ids, seated=True))}/resign")
    run_jobs(service)

    said = [(each["counted"], each["not_counted_because"]) for each in (rated, cancelled, unrated)]
    assert said == [(None, None), (False, "cancelled"), (False, "unrated")]
    assert (profile(ann)["ratings"], profile(ann)["records"]["gin"]["people"]["played"]) == ({}, 1)
    with_bot = {"game": "gin", "rated": True, "players": ids[:1], "bots": ["easy"]}
    assert app.refused("POST", "/matches", with_bot) == (422, "invalid_options")


def test_nobody_who_resigns_from_a_larger_table_gains(app, service):
    people = [app.sign_in(name) for name in "abc"]
    match = everyone_moves(rated_match(app, people, "rummy", target=1000), people)
    for person in people:
        person.post(f"{path_of(match)}/resign")
    run_jobs(service)

    first, second, last = (history(person, "rummy")["items"][0] for person in people)
    assert first["change"] < second["change"] < last["change"] == 0
    assert {each["result"] for each in (first, second, last)} == {"lost"}


@pytest.mark.slow
def test_leaving_at_the_deal_is_a_loss_and_those_who_stay_are_rated(app, service):
    people = [app.sign_in(name) for name in "abc"]
    match = people[0].post(f"{path_of(rated_match(app, people, 'rummy'))}/resign")
    while match["status"] == "playing":
        mover = people[match["turn"]["seat"]]
        if mover is people[0]:
            overdue.act(service, load_match(service.db, SYSTEM, match["id"]))
            match = app.match(match)
        else:
            match = everyone_moves(match, people, turns=1)
    run_jobs(service)

    left, *stayed = (history(person, "rummy")["items"][0] for person in people)
    assert (match["counted"], left["change"] < 0, left["result"]) == (True, True, "lost")
    assert [each["result"] == "won" for each in stayed] == [match["winner"] == n for n in (1, 2)]
    assert max(each["change"] for each in stayed) > 0
    assert audited(service) == ""


def test_resigning_before_any_move_is_a_whole_loss(app, service):
    people = ann, bob = app.sign_in("ann"), app.sign_in("bob")
    match = bob.post(f"{path_of(rated_match(app, people))}/resign")
    run_jobs(service)

    assert match["counted"]
    assert [history(each)["items"][0]["change"] for each in (ann, bob)] == [4, -37]


def test_a_record_counts_hands_and_feats_against_bots_apart(nobody, service):
    ann = nobody.guest()
    match = play_out(ann.create("gin", bots=["easy"], options={"target": 60}), [ann])
    run_jobs(service)

    hands = [event["data"] for event in ann.log(match) if event["type"] == "hand_ended"]
    won = [hand["outcome"] for hand in hands if hand["winner"] == 0]
    assert profile(ann)["records"]["gin"]["bots"] == {
        "played": 1,
        "won": int(match["winner"] == 0),
        "resigned": 0,
        "hands": len(hands),
        "hands_won": len(won),
        "points": match["seats"][0]["score"],
        "gins": won.count("gin"),
        "undercuts": won.count("undercut"),
    }


def test_the_leaderboard_lists_the_established_and_active_of_one_pool(
    nobody, app, site, service, monkeypatch
):
    monkeypatch.setattr(model, "ESTABLISHED", 2)
    monkeypatch.setattr(model, "PROVEN", 0)
    ann, bob, cy, di, new = (app.sign_in(name) for name in ("ann", "bob", "cy", "di", "new"))
    for winner, loser in [(ann, bob), (cy, di)] * 2 + [(new, app.sign_in("other"))]:
        beat(app, winner, loser)
    run_jobs(service)

    def ranks(**params):
        found = app.get("/leaderboards/gin", **params)
        rest = ranks(limit=1, cursor=found["next"]) if found["next"] else {}
        return {each["player"]["id"]: each["rank"] for each in found["items"]} | rest

    assert ranks() == ranks(limit=1) == {ann.id: 1, cy.id: 1, bob.id: 3, di.id: 3}
    assert [each.get("/leaderboards/GIN")["me"]["rank"] for each in (bob, new)] == [3, None]
    assert [profile(each)["ratings"]["gin"]["rank"] for each in (bob, new)] == [3, None]
    order = list(ranks())
    for player, limit, expected in (
        (order[3], 3, order[2:]),
        (order[3], 9, order[1:]),
        (new.id, 2, order[1:3]),
        (order[0], 1, order[:1]),
    ):
        around = app.get("/leaderboards/gin", around=player, limit=limit)
        assert [each["player"]["id"] for each in around["items"]] == expected
    assert nobody.refused("GET", f"/leaderboards/gin?around={ann.id}") == (404, "player_not_found")
    assert nobody.get("/leaderboards/gin") == {"items": [], "next": None, "me": None}
    assert nobody.refused("GET", "/leaderboards/poker") == (404, "not_found")

    ann.send("DELETE", "/players/me")
    site.sql(f"UPDATE ratings SET played_at = 0 WHERE player_id = '{di.id}'")
    leaderboard.unlist_inactive(service.db)
    assert ranks() == {cy.id: 1, bob.id: 2}
    assert audited(service) == ""


@pytest.fixture
def three_wins(app, service):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    for _ in range(3):
        beat(app, ann, bob)
        run_jobs(service)
    return ann, bob


def test_repeated_wins_earn_less_and_the_audit_agrees(three_wins, app, site):
    ann, bob = three_wins
    first = history(ann, limit=2)
    changes = first["items"] + history(ann, cursor=first["next"])["items"]
    beat(app, bob, ann)  # Its job has yet to run, which is no fault.

    assert [change["weight"] for change in changes] == [0.098, 0.14, 0.2]
    found = json.loads(run_rummy("audit", "--json", "--jobs", 1, on=site).stdout)
    assert (found["problems"], found["rating_changes"]) == ([], 6)


def test_the_audit_finds_each_way_of_falsifying_a_rating(three_wins, site, service):
    ann = f"player_id = '{three_wins[0].id}'"
    forgeries = {
        f"UPDATE ratings SET rating = rating + 9 WHERE {ann}": "is not what its change",
        f"UPDATE ratings SET rating = rating + 9 WHERE {ann};"
        f"UPDATE rating_changes SET rating = rating + 9 WHERE {ann} AND number = 3": "log gives",
        "DELETE FROM rating_changes; DELETE FROM ratings": "has no change from it",
        f"DELETE FROM ratings WHERE {ann}": "is gone",
        "UPDATE rating_changes SET match_id = 'f' WHERE number = 1": "does not count",
        "UPDATE ratings SET unproven = 0": "is not what its change",
        "UPDATE ratings SET from_newcomers = 0": "is not what its change",
        "UPDATE rating_changes SET entrants = '[]'": "cannot be read",
        f"UPDATE ratings SET points = 3000 WHERE {ann}": "not the one on the leaderboard",
        "INSERT INTO ratings VALUES ('f', '', 'gin', 3, 9, 0, 0, NULL, 0, 0, 0)": "starting rating",
        "INSERT INTO rating_counts VALUES ('', 'gin', 2000, 1)": "miscounted",
        "UPDATE matches SET rated = NULL": "contradicts its log",
    }
    tables = ("ratings", "rating_changes", "rating_counts")
    for table in tables:
        site.sql(f"CREATE TABLE saved_{table} AS SELECT * FROM {table}")
    for forgery, words in forgeries.items():
        assert audited(service) == ""
        for statement in forgery.split(";"):
            site.sql(statement)

        assert words in audited(service), forgery
        for table in tables:
            site.sql(f"DELETE FROM {table}")
            site.sql(f"INSERT INTO {table} SELECT * FROM saved_{table}")
