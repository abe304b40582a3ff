from harness.client import path_of, succeeded
from rummy_service.features.matchmaking import feature, job, queues
from tests.support.rated import sit_down

GOLD = {
    "game": "gin",
    "rated": True,
    "options": {"target": 150, "oklahoma": True},
    "metadata": {"stake": "500"},
}


def put(app, name="gold", **changes):
    return succeeded(app.send("PUT", f"/queues/{name}", GOLD | changes))


def status(caller, ticket):
    return caller.get(f"/tickets/{ticket['id']}")["status"]


def test_a_queue_gives_its_match_its_terms_and_a_stake_that_only_the_app_sees(app):
    ann, bob, eve = (app.sign_in(name) for name in ("ann", "bob", "eve"))
    gold, silver = put(app, "Gold"), put(app, "silver")
    apart = eve.post("/tickets", {"queue": "silver"})
    ann.post("/tickets", {"queue": " GOLD", "options": {"pause_seconds": 20}})
    ticket = bob.post("/tickets", {"queue": "gold", "game": "gin", "options": {"target": 150}})
    match, _ = sit_down(ticket["match_id"], [ann, bob])

    assert (match["queue"], match["rated"], match["metadata"]) == ("gold", True, None)
    assert match["options"] == gold["options"] | {"pause_seconds": 20}
    assert (match["options"]["oklahoma"], match["options"]["turn_seconds"]) == (True, 60)
    assert app.match(match)["metadata"] == {"stake": "500"}
    assert status(eve, apart) == "waiting"
    assert app.get("/queues", limit=1) == {"items": [gold], "next": "1"}
    assert ann.get("/queues", cursor="1")["items"] == [silver | {"metadata": None}]


def test_a_ticket_cannot_change_its_queues_terms(app):
    ann = app.sign_in("ann")
    put(app)
    bot = {"level": "easy", "after_seconds": 0}

    for wish in ({"rated": False}, {"options": {"oklahoma": False}}, {"seats": 3}, {"bot": bot}):
        assert ann.refused("POST", "/tickets", {"queue": "gold"} | wish) == (422, "invalid_options")
    assert ann.refused("POST", "/tickets", {}) == (422, "invalid_request")
    assert app.refused("PUT", "/queues/a b", GOLD) == (422, "invalid_request")


def test_an_app_enters_follows_and_withdraws_where_a_phone_may_not_enter(app):
    ann = app.sign_in("ann")
    put(app, entry="app")
    entry = {"queue": "gold", "player": ann.id}

    assert ann.refused("POST", "/tickets", entry) == (403, "not_an_app")
    ticket = app.post("/tickets", entry, key="first")
    assert (
        app.post("/tickets", entry, key="second") == ticket == ann.get(f"/tickets/{ticket['id']}")
    )
    assert app.get(f"/tickets/{ticket['id']}", wait=0.01) == ticket
    succeeded(app.send("DELETE", f"/tickets/{ticket['id']}"))
    for key in ("first", "second"):
        assert app.post("/tickets", entry, key=key) == ticket | {"status": "cancelled"}


def test_nobody_is_paired_for_a_stake_that_has_changed(app, service):
    ann, bob, eve = (app.sign_in(name) for name in ("ann", "bob", "eve"))
    put(app)
    _, in_room, waiting = (each.post("/tickets", {"queue": "gold"}) for each in (ann, bob, eve))
    put(app)
    assert status(eve, waiting) == "waiting"
    put(app, metadata={"stake": "9000"})
    assert status(eve, waiting) == "cancelled"

    app.post(f"{path_of({'id': in_room['match_id']})}/cancel")
    status(bob, in_room)
    job.run(service)
    assert status(bob, in_room) == "cancelled"
    succeeded(app.send("DELETE", "/queues/gold"))
    assert eve.refused("POST", "/tickets", {"queue": "gold"}) == (404, "queue_not_found")


def test_an_app_has_only_so_many_queues(app, monkeypatch):
    monkeypatch.setattr(queues, "MOST", 1)
    put(app)

    assert app.refused("PUT", "/queues/silver", GOLD) == (409, "too_many_queues")
    assert put(app, rated=False)["rated"] is False


def test_a_program_gets_no_rated_ticket(app):
    program = app.post("/players", {"external_id": "ai", "program": True})["id"]
    put(app)
    put(app, "casual", rated=False)

    for wish in ({"queue": "gold"}, {"game": "gin", "rated": True}):
        assert app.refused("POST", "/tickets", wish | {"player": program}) == (
            422,
            "invalid_options",
        )
    assert app.post("/tickets", {"queue": "casual", "player": program})["status"] == "waiting"


def test_the_metrics_count_waiting_tickets_and_time_the_oldest(clock, nobody, service):
    [count] = (loop.run for loop in feature.FEATURE.loops(service) if loop.role == "monitoring")

    def measured():
        count()
        names = ("rummy_tickets_waiting", "rummy_ticket_wait_seconds")
        return [service.metrics.registry.get_sample_value(name) for name in names]

    assert measured() == [0, 0]
    for game in ("gin", "rummy"):
        nobody.guest().post("/tickets", {"game": game})
        clock.advance(4)
    assert measured() == [2, 8]
