"""A damaged match harms no other, and an operator's commands work from the log."""

import json

import pytest

from harness.client import moves_of, path_of, play_out, seat_people
from harness.damage import lose_event, set_columns, set_snapshot, snapshot_of, unguard_events
from harness.site import run_rummy
from rummy_service.matches.store import quarantine

QUARANTINED = (409, "match_quarantined")


def under_way(nobody, **body):
    match, people = seat_people(nobody, options={"target": 1000}, **body)
    return play_out(match, people, until=lambda match: match["seq"] >= 6), people


def listed(caller, **query):
    return [match["id"] for match in caller.get("/matches", **query)["items"]]


def reasons(site):
    return dict(site.sql("SELECT id, quarantine FROM matches WHERE quarantine IS NOT NULL"))


def test_a_match_that_lost_an_event_is_set_aside_until_it_is_restored(site, nobody):
    match, people = under_way(nobody, visibility="public")
    me, hand = people[0], people[0].hand(match)
    sound = me.create(visibility="public")
    restore = lose_event(site, match, 5)
    set_columns(site, match, "snapshot = NULL")

    assert listed(nobody, visibility="public") == listed(me) == [sound["id"]]
    for path in ("", "/hands/1", "/events", "/export", "/audit"):
        assert me.refused("GET", path_of(match) + path) == QUARANTINED
    assert me.refused("POST", moves_of(match), {"type": "auto"}) == QUARANTINED
    shown = run_rummy("matches", "quarantined", on=site).output
    assert shown == f"{match['id']}  Event 5 is missing.\n"
    assert run_rummy("export", on=site).exit_code == 1

    ended = run_rummy("matches", "end", match["id"], sound["id"], on=site)
    assert (ended.exit_code, me.match(sound)["reason"]) == (1, "cancelled")
    assert "Event 5 is missing." in ended.stderr
    assert run_rummy("matches", "rebuild", match["id"], on=site).exit_code == 1

    restore()
    assert run_rummy("matches", "rebuild", match["id"], on=site).exit_code == 0
    assert me.hand(match) == hand
    assert run_rummy("audit", "--jobs", "1", on=site).exit_code == 0


def test_each_kind_of_damage_is_found_by_a_move_and_named(site, nobody):
    unguard_events(site)
    for damage, why in {
        "DELETE FROM events WHERE match_id = '{}'": "Event 1 is missing.",
        "DELETE FROM events WHERE match_id = '{}' AND seq >= 6": "Event 6 is missing.",
        "UPDATE events SET data = 'x' WHERE match_id = '{}' AND seq = 2": "Event 2 cannot be read.",
        "UPDATE events SET at = 1 WHERE match_id = '{}' AND seq = 3": (
            "Event 3 does not have its hash."
        ),
        "UPDATE matches SET seed = substr(seed, 1, 4) WHERE id = '{}'": "seed",
    }.items():
        match, people = under_way(nobody)
        site.sql(damage.format(match["id"]))
        set_columns(site, match, "snapshot = NULL")

        assert nobody.guest().refused("GET", path_of(match)) == (404, "match_not_found")
        assert people[0].refused("POST", f"{path_of(match)}/resign") == QUARANTINED
        assert why in reasons(site)[match["id"]]


def test_a_gap_behind_a_good_snapshot_is_found_when_it_is_read(site, nobody):
    for path, lost in (("/hands/1?at=5", 5), ("/hands/1/moves", 6), ("/events", 2)):
        match, (me, _) = under_way(nobody)
        lose_event(site, match, lost)

        assert me.refused("GET", path_of(match) + path) == QUARANTINED
        assert reasons(site)[match["id"]] == f"Event {lost} is missing."


def test_a_match_that_a_feature_quarantines_is_not_ended(site, nobody):
    match, (me, _) = seat_people(nobody)
    service = site.service()
    assert quarantine.quarantine(service.db, match["id"], "It was rewritten.")
    service.close()

    assert nobody.refused("GET", f"{path_of(match)}?watch={match['watch']}") == QUARANTINED
    assert listed(me) == []
    assert "It was rewritten." in run_rummy("matches", "end", match["id"], on=site).stderr


@pytest.mark.parametrize("command", ["end", "rebuild"])
def test_a_command_trusts_no_cache(site, nobody, command):
    match, (me, _) = under_way(nobody)
    false = json.loads(snapshot_of(site, match))
    false["seats"][0][3] = 77
    set_snapshot(site, match, json.dumps(false))
    set_columns(site, match, "game = 'rummy', due_at = NULL")
    site.sql(f"DELETE FROM members WHERE player_id = '{me.id}'")
    assert me.match(match)["seats"][0]["score"] == 77

    assert run_rummy("matches", command, match["id"], on=site).exit_code == 0

    assert me.match(match)["seats"][0]["score"] == match["seats"][0]["score"]
    assert listed(me) == [match["id"]]
    assert run_rummy("audit", "--jobs", "1", on=site).exit_code == 0


def test_a_snapshot_that_a_read_rebuilds_is_saved(site, nobody):
    match, (me, _) = under_way(nobody)
    before = snapshot_of(site, match)
    for read in (lambda: me.match(match), lambda: listed(me)):
        set_columns(site, match, "snapshot = NULL")
        read()
        assert snapshot_of(site, match) == before
