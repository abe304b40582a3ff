"""What an app needs in order to settle a stake, and to take that back."""

import json

from harness.apps import App, new_app
from harness.client import in_process, path_of, play_out
from harness.feeds import fill_feeds, seat_pair, whole_feed
from harness.site import run_rummy
from rummy_service.features.feeds import corrections, items
from rummy_service.matches.clocks.sweep import Sweep
from rummy_service.matches.topics import MATCH_VOIDED
from rummy_service.platform.jobs.outbox import Job


def told(service, app, kind):
    fill_feeds(service)
    return [item["data"] for item in whole_feed(app) if item["type"] == kind]


def conduct(ending):
    return [(player["moved"], player["resigned_by"]) for player in ending["players"]]


def test_an_ending_has_the_totals_with_their_bonuses(service, app):
    options = {"target": 1, "game_bonus": 100}
    match, people = seat_pair(app, options=options)
    ended = play_out(match, people)

    [ending] = told(service, app, "match.ended")

    assert ending["totals"] == ended["totals"] != ending["scores"]
    assert (ending["counted"], ending["cancelled_by"]) == (False, None)
    assert conduct(ending) == [(True, None)] * 2


def test_a_no_show_reads_unlike_a_resignation_or_a_cancellation(clock, service, app):
    (left, people), (cancelled, _) = seat_pair(app), seat_pair(app)
    mover = left["turn"]["seat"]
    people[mover].move(left, "draw")
    people[1 - mover].post(f"{path_of(left)}/resign")
    app.post(f"{path_of(cancelled)}/cancel")
    no_show, _ = seat_pair(app, options={"turn_seconds": 1, "target": 1000})
    while app.match(no_show)["status"] != "finished":
        clock.advance(2)
        Sweep(service, "clocks").run()

    endings = {each["match_id"]: each for each in told(service, app, "match.ended")}

    assert conduct(endings[left["id"]])[:: -1 if mover else 1] == [(True, None), (False, "player")]
    assert set(conduct(endings[no_show["id"]])) == {(False, None), (False, "clock")}
    assert [endings[cancelled["id"]][name] for name in ("cancelled_by", "counted", "totals")] == [
        "app",
        False,
        None,
    ]


def test_a_void_is_told_once_and_after_the_ending(service, app):
    match, people = seat_pair(app, metadata={"stake": "5"})
    ended = people[0].post(f"{path_of(match)}/resign")

    app.post(f"{path_of(match)}/void", {})
    corrections.tell_of_voids(service, [Job(match["id"], ended["seq"], MATCH_VOIDED)])
    fill_feeds(service)

    *_, ending, void = whole_feed(app)
    assert (ending["type"], void["type"]) == ("match.ended", "match.voided")
    assert void["data"]["metadata"] == {"stake": "5"}
    assert [player["external_id"] for player in void["data"]["players"]] == ["ann", "bob"]


def test_an_erasure_is_told_to_the_players_own_app_and_leaves_only_their_id(
    site, service, nobody, app
):
    other, ann = new_app(nobody, site), app.sign_in("ann@example.org", name="Annabel")
    app.create(players=[ann.id], seated=True, bots=["easy"])
    for player in ann, nobody.guest():
        player.send("DELETE", "/players/me").raise_for_status()
    corrections.tell_of_erasure(service, ann.id)

    assert told(service, app, "player.erased") == [{"player_id": ann.id}]
    assert whole_feed(other) == []
    kept = f"{site.sql('SELECT * FROM feed_items')} {whole_feed(app)}"
    assert "ann@" not in kept
    assert "Annabel" not in kept


def test_what_happens_again_after_a_restore_has_a_new_id(site, service, app):
    ann = app.sign_in("ann")
    ids = []
    for _ in range(2):
        site.sql("DELETE FROM deliveries")
        site.sql("DELETE FROM feed_items")
        site.sql("DELETE FROM feeds")
        corrections.tell_of_restore(service, 86_400_000)
        corrections.tell_of_erasure(service, ann.id)
        restored, erased = whole_feed(app)
        assert restored["data"] == {"restored_to": "1970-01-02T00:00:00.000Z"}
        ids += [restored["id"], erased["id"]]

    assert len(set(ids)) == 4


def test_a_match_that_is_given_up_with_a_lost_key_frees_its_stake(site, service, app, receiver):
    match, people = seat_pair(app, metadata={"stake": "5"}, options={"target": 1000})
    match = play_out(match, people, lambda now: any(seat["score"] for seat in now["seats"]))
    run_rummy("apps", "update", app.id, "--webhook", f"{receiver.url}?key=sesame", on=site)
    service.close()
    for path in site.folder.glob("signing*"):
        path.unlink()

    assert run_rummy("recover", "--lost-key", on=site).exit_code == 0

    issued = run_rummy("apps", "update", app.id, "--new-token", "--json", on=site).stdout
    with in_process(later := site.service()) as nobody:
        app = App(nobody.http, json.loads(issued)["token"])
        fill_feeds(later)
        ending = whole_feed(app)[-1]["data"]
    assert (ending["reason"], ending["metadata"]) == ("cancelled", {"stake": "5"})
    assert ending["scores"] == [seat["score"] for seat in match["seats"]]
    assert conduct(ending) == [(True, None)] * 2
    assert "sesame" not in str(site.sql("SELECT * FROM webhook_urls"))


def test_an_ending_that_the_last_release_stored_still_fits_the_spec(site, service, app):
    match, people = seat_pair(app)
    people[0].post(f"{path_of(match)}/resign")
    fill_feeds(service)
    old = {"seq": 6, "winner": 1, "reason": "resigned", "scores": [0, 0]}
    stored = json.dumps(old | {"players": [{"id": people[0].id, "seat": 0}]})
    site.sql(f"UPDATE feed_items SET data = '{stored}' WHERE type = 'match.ended'")

    assert told(service, app, "match.ended")[0].items() >= old.items()


def test_a_page_stops_short_at_its_size_and_the_next_goes_on(service, app, monkeypatch):
    for _ in range(3):
        seat_pair(app, metadata={str(n): "é" * 500 for n in range(20)})
    fill_feeds(service)
    everything = app.get("/feed")["items"]
    monkeypatch.setattr(items, "MOST_PAGE_BYTES", 70_000)
    monkeypatch.setattr(items, "_AT_ONCE", 2)

    assert len(everything) == 6
    assert app.get("/feed")["items"] == everything[:3]
    assert whole_feed(app) == everything
