"""What joins a feed, in what order, who sees what of it, and for how long."""

from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import event

from harness.apps import new_app
from harness.client import path_of, play_out, seat_people
from harness.feeds import fill_feeds, outline, outline_of_log, seat_pair, whole_feed
from harness.site import eventually, run_rummy
from rummy_service.features.feeds import retention
from rummy_service.features.feeds.appending import append_to_feeds
from rummy_service.platform.jobs import outbox
from tests.access.eavesdropping import cards_in

MONTH_MS = 30 * 24 * 3_600_000


def types(items):
    return [item["type"].removeprefix("match.") for item in items]


def test_the_feed_equals_the_logs_and_names_no_card(service, app):
    gin, people = seat_pair(app, options={"target": 30, "turn_seconds": 600}, metadata={"n": "1"})
    rummy, _ = seat_pair(app, game="rummy", bots=["easy"], options={"target": 1000})
    first, ended = gin, play_out(gin, people)
    play_out(rummy, people, lambda match: match["seq"] > 20)
    play_out(people[0].post(f"{path_of(rummy)}/resign"), people, lambda match: match["seq"] > 30)
    app.post(f"{path_of(rummy)}/cancel")
    fill_feeds(service)

    items = whole_feed(app, limit=7)

    for match in (gin, rummy):
        assert outline(items, match["id"]) == outline_of_log(people[1].log(match))
    assert items == whole_feed(app)
    assert len({item["id"] for item in items}) == len(items)
    assert cards_in(items) == set()
    _, turn, *_, ending = (each["data"] for each in items if each["data"]["match_id"] == gin["id"])
    seat = first["turn"]["seat"]
    assert turn == {
        "match_id": gin["id"],
        "seq": first["seq"],
        "metadata": {"n": "1"},
        "players": [{"id": people[seat].id, "seat": seat, "external_id": ("ann", "bob")[seat]}],
        "deadline": first["turn"]["deadline"],
    }
    scores = [seat["score"] for seat in ended["seats"]]
    assert [ending[name] for name in ("winner", "reason", "scores")] == [
        ended["winner"],
        "won",
        scores,
    ]


def test_an_app_hears_of_its_players_matches_and_sees_only_what_is_its_own(
    site, service, nobody, app
):
    other, idle = new_app(nobody, site), new_app(nobody, site)
    ann, zoe = app.sign_in("ann"), other.sign_in("zoe")
    room = app.create(players=[ann.id], seated=True, bots=["easy"], metadata={"prize": "gold"})
    mixed = ann.create()
    zoe.join(mixed)
    zoe.post(f"{path_of(mixed)}/resign")
    forged = ann.create(bots=["easy"], metadata={"prize": "gold"})
    fill_feeds(service)

    def seen(reader, match):
        items = [each for each in whole_feed(reader) if each["data"].get("match_id") == match["id"]]
        data = items[0]["data"]
        return types(items), data["metadata"], [each["external_id"] for each in data["players"]]

    assert seen(app, room) == (["started", "turn"], {"prize": "gold"}, ["ann"])
    assert seen(app, mixed) == (["started", "turn", "ended"], {}, ["ann", None])
    assert seen(other, mixed) == (["started", "turn", "ended"], {}, [None, "zoe"])
    assert seen(app, forged) == (["started", "turn"], {}, ["ann"])
    assert idle.get("/feed") == {"items": [], "next": "0"}
    foreign = {"cursor": app.get("/feed", limit=1)["next"]}
    for reader in (other, idle):
        assert reader.refused("GET", "/feed", params=foreign) == (410, "cursor_expired")

    app.send("DELETE", f"/players/{ann.id}").raise_for_status()
    assert seen(app, mixed)[2] == [None, None]


def test_an_invitation_is_announced_once_and_so_is_its_refusal(service, app):
    room, people = seat_pair(app, seated=False)
    people[0].post(f"{path_of(room)}/seats", {})
    people[1].post(f"{path_of(room)}/resign")
    fill_feeds(service)

    invited, ended = whole_feed(app)

    assert types([invited, ended]) == ["invited", "ended"]
    assert [each["external_id"] for each in invited["data"]["players"]] == ["ann", "bob"]
    assert (ended["data"]["reason"], ended["data"]["winner"]) == ("cancelled", None)


def test_a_match_writes_no_feed_job_until_an_app_adopts_one_of_its_guests(
    site, service, nobody, app
):
    match, people = seat_people(nobody, options={"target": 1000})
    statements = []
    event.listen(service.db.engine, "before_cursor_execute", lambda *a: statements.append(a[2]))

    def a_turn(match):
        match = people[match["turn"]["seat"]].move(match, "draw")["match"]
        statements.clear()
        return people[match["turn"]["seat"]].move(match, "auto")["match"], len(statements)

    match, unfollowed = a_turn(match)
    assert site.sql("SELECT 1 FROM outbox") == []
    app.sign_in("ann", guest_token=people[0].token)
    match, followed = a_turn(match)
    fill_feeds(service)

    assert [item["data"]["seq"] for item in whole_feed(app)] == [match["seq"]]
    # Only PostgreSQL takes several writes in one statement.
    assert followed == unfollowed + (site.kind == "sqlite")


def test_jobs_that_run_twice_out_of_order_and_at_once_leave_each_item_once_in_order(service, app):
    match, people = seat_pair(app, options={"target": 1000})
    play_out(match, people, lambda match: match["seq"] > 16)
    app.post(f"{path_of(match)}/cancel")
    jobs = sorted((each.job for each in outbox.due(service.db, 100, feed=True)), reverse=True)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda job: append_to_feeds(service, [job]), jobs[2:] + jobs))
    fill_feeds(service)

    assert outline(whole_feed(app), match["id"]) == outline_of_log(people[0].log(match))


def test_a_claim_takes_only_the_jobs_that_nobody_holds(site, service, app):
    for _ in range(3):
        seat_pair(app)
    first, taken, last = sorted(each.job for each in outbox.due(service.db, 10, feed=True))
    site.sql(f"UPDATE outbox SET run_at = run_at + 3600000 WHERE match_id = '{taken.match_id}'")

    assert outbox.claim(service.db, [last, taken, first]) == [first, last]


def test_a_long_poll_ends_with_the_next_item_or_with_the_same_cursor(service, app):
    cursor = app.get("/feed")["next"]
    assert app.get("/feed", cursor=cursor, wait=0.05) == {"items": [], "next": cursor}

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(app.get, "/feed", cursor=cursor, wait=60)
        eventually(lambda: service.hub.waiting)
        seat_pair(app)
        fill_feeds(service)

        assert types(waiting.result(20)["items"]) == ["started", "turn"]


def test_a_long_poll_does_not_outlive_its_token(site, service, app):
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(app.refused, "GET", "/feed?wait=60")
        eventually(lambda: service.hub.waiting)
        run_rummy("apps", "revoke", app.id, on=site)

        assert waiting.result(20) == (401, "invalid_token")


def test_old_items_are_purged_and_only_a_cursor_that_would_skip_one_is_refused(
    site, service, app, deliver
):
    cursors = [app.get("/feed")["next"]]
    match, people = seat_pair(app)
    people[0].post(f"{path_of(match)}/resign")
    fill_feeds(service)
    for _ in range(3):
        cursors.append(app.get("/feed", cursor=cursors[-1], limit=1)["next"])

    def after_ageing(positions):
        aged = f"added_at = added_at - {MONTH_MS + 1000} WHERE position IN ({positions})"
        site.sql(f"UPDATE feed_items SET {aged}")
        retention.purge(service)
        answers = (app.send("GET", "/feed", params={"cursor": each}).json() for each in cursors)
        return [each.get("code") or len(each["items"]) for each in answers]

    assert after_ageing("1, 2") == [3, 2, 1, 0], "their webhooks were still to be sent"
    deliver()
    assert after_ageing("1, 2") == ["cursor_expired", "cursor_expired", 1, 0]
    assert types(whole_feed(app)) == ["ended"]
    assert after_ageing("3") == ["cursor_expired"] * 3 + [0]

    cursors = [cursors[-1], app.get("/feed")["next"]]
    seat_pair(app)
    fill_feeds(service)
    assert after_ageing("3") == [2, 2]


def test_a_cursor_from_before_a_restore_is_refused_though_its_position_is_used_again(
    site, service, app
):
    seat_pair(app)
    fill_feeds(service)
    lost = {"cursor": app.get("/feed")["next"]}
    for statement in ("DELETE FROM feed_items", "DELETE FROM deliveries", "DELETE FROM feeds"):
        site.sql(statement)

    for _ in range(3):
        assert app.refused("GET", "/feed", params=lost) == (410, "cursor_expired")
        seat_pair(app)
        fill_feeds(service)
    for unreadable in ("", "x", "-1", "1-", "9" * 16):
        assert app.refused("GET", "/feed", params={"cursor": unreadable})[0] == 422


def test_a_revoked_app_is_told_no_more(site, app, receiver, deliver):
    match, people = seat_pair(app)
    run_rummy("apps", "revoke", app.id, on=site)
    people[0].post(f"{path_of(match)}/resign")

    deliver()

    assert (receiver.calls, site.sql("SELECT 1 FROM feed_items")) == ([], [])
    assert site.sql("SELECT 1 FROM webhook_secrets") == []
