"""Packs in the database: guarded, caught when changed, and read whole beside the packer."""

import json
import sqlite3
import zlib
from threading import Thread

import psycopg
import pytest
from sqlalchemy import Pool, event

from harness.client import path_of, seat_people
from harness.damage import blob, triggers_off
from harness.ledger import Backup, keep_ledger, resigned_match, service_of
from harness.long_logs import lengthen
from harness.packing import is_packed, pack_all
from harness.site import run_rummy
from rummy_core.events import read_time
from rummy_service.matches.store import heads, log, pack_format
from tests.support.forgery import rechained


def problems(site, *flags, **env):
    report = json.loads(run_rummy("audit", "--json", "--jobs", 1, *flags, on=site, **env).stdout)
    return {(problem["match_id"], problem["check"]) for problem in report["problems"]}


def change_pack(site, match, assignments, first=1):
    with triggers_off(site):
        where = f"match_id = '{match['id']}' AND first_seq = {first}"
        site.sql(f"UPDATE packs SET {assignments} WHERE {where}")


def forged_pack(site, events):
    """A millisecond later at its end, and sound in itself."""
    at = read_time(events[-1]["at"]) + 1
    events = rechained([*events[:-1], events[-1] | {"at": log.write_time(at)}])
    made = pack_format.pack(bytes(32), [log.to_row(each, read_time(each["at"])) for each in events])
    return f"data = {blob(site, made.data)}", f"hash = {blob(site, made.hash)}"


def long_match(site, nobody):
    """Of two packs."""
    host = nobody.guest()
    room = host.create()
    with service_of(site) as service:
        lengthen(service, room, pack_format.EVENTS)
    assert run_rummy("matches", "end", room["id"], on=site).exit_code == 0
    keep_ledger(site)
    return host.match(room), host


def test_the_database_refuses_to_change_a_pack_or_to_drop_an_event_that_has_none(site, nobody):
    packed, loser = resigned_match(nobody)
    pack_all(site)
    finished, _ = resigned_match(nobody)
    sidestep = {"postgres": "TRUNCATE packs", "sqlite": "REPLACE INTO packs SELECT * FROM packs"}

    for statement in (
        "UPDATE packs SET last_seq = 99",
        "DELETE FROM packs",
        sidestep[site.kind],
        f"DELETE FROM events WHERE match_id = '{finished['id']}'",
    ):
        with pytest.raises((sqlite3.Error, psycopg.Error), match="append-only"):
            site.sql(statement)
    assert loser.log(packed)
    assert problems(site) == set()

    drop = {"postgres": "packs_append_only ON packs", "sqlite": "packs_no_delete"}
    site.sql(f"DROP TRIGGER {drop[site.kind]}")
    assert problems(site) == {(None, "triggers")}


def test_each_change_to_a_pack_is_caught_by_a_read_and_by_the_audit(site, nobody, tmp_path):
    ended = [resigned_match(nobody) for _ in range(6)]
    pack_all(site)
    backup = Backup(site)
    changes = [
        "data = substr(data, 1, length(data) - 1)",
        f"data = {blob(site, zlib.compress(bytes(10**7)))}",
        "last_seq = last_seq - 1",
        "format = 2",
        forged_pack(site, ended[4][1].log(ended[4][0]))[0],
        ", ".join(forged_pack(site, ended[5][1].log(ended[5][0]))),
    ]
    for (match, _), change in zip(ended, changes, strict=True):
        change_pack(site, match, change)
    ids = {match["id"] for match, _ in ended}

    keys = tmp_path / "keys.json"
    keys.write_text(json.dumps(nobody.get("/keys")))
    keyless = {"RUMMY_DATA_DIR": str(tmp_path)}
    if site.kind == "sqlite":
        keyless["DATABASE_URL"] = f"sqlite:///{site.folder / 'rummy.sqlite3'}"
    assert {match for match, _ in problems(site)} == ids
    assert {match for match, _ in problems(site, "--key", keys, **keyless)} == ids
    assert site.sql("SELECT id FROM matches WHERE quarantine IS NOT NULL") == []

    paths = "/export", "/events", "/scores", "/hands/1/replay", "/audit", "/events?after=2&limit=1"
    for (match, loser), path in zip(ended, paths, strict=True):
        assert loser.refused("GET", path_of(match) + path) == (409, "match_quarantined"), path
    assert {id_ for (id_,) in site.sql("SELECT id FROM matches WHERE quarantine <> ''")} == ids

    backup.restore("packs")
    assert run_rummy("matches", "rebuild", *ids, on=site).exit_code == 0
    assert problems(site) == set()


def test_a_row_put_in_beside_a_pack_is_never_served_and_a_deleted_pack_is_missed(site, nobody):
    (shadowed, loser), (emptied, other) = resigned_match(nobody), resigned_match(nobody)
    pack_all(site)
    before = loser.log(shadowed)
    row = f"'{shadowed['id']}', 2, 0, 'seat_left', '{{}}', {blob(site, bytes(32))}"
    site.sql(f"INSERT INTO events (match_id, seq, at, type, data, hash) VALUES ({row})")
    with triggers_off(site):
        site.sql(f"DELETE FROM packs WHERE match_id = '{emptied['id']}'")

    assert loser.log(shadowed) == before
    assert {(shadowed["id"], "log"), (emptied["id"], "log")} <= problems(site)
    assert other.refused("GET", f"{path_of(emptied)}/export") == (409, "match_quarantined")


def test_a_long_log_is_read_whole_though_it_is_packed_half_way_through(site, nobody):
    match, host = long_match(site, nobody)
    before = host.log(match)

    with service_of(site) as service:
        reading = log.read(service.db, match["id"], range(1, match["seq"] + 1))
        start = [next(reading) for _ in range(250)]
        pack_all(site)

        assert start + list(reading) == before
        assert log.following(service.db, match["id"], 995, 10) == before[995:1005]
        assert log.of_types(service.db, match["id"], "match_ended") == before[-1:]
    assert site.sql("SELECT first_seq FROM packs ORDER BY 1") == [(1,), (1001,)]
    assert host.log(match) == before
    assert problems(site) == set()

    change_pack(site, match, ", ".join(forged_pack(site, before[:1000])))
    assert {found for found, _ in problems(site)} == {match["id"]}
    assert host.refused("GET", f"{path_of(match)}/audit") == (409, "match_quarantined")


@pytest.mark.parametrize(
    "path", ["/scores", "/events?after=2", pytest.param("/export", marks=pytest.mark.slow)]
)
def test_a_reader_is_answered_alike_after_whichever_query_the_packer_strikes(site, nobody, path):
    def strike(*_):
        nonlocal left
        if (left := left - 1) == 0:
            packer = Thread(target=pack_all, args=[site])
            packer.start()
            packer.join()

    for query in range(1, 20):
        match, loser = resigned_match(nobody)
        keep_ledger(site)
        before, left = loser.get(path_of(match) + path), query
        event.listen(Pool, "checkin", strike)
        try:
            assert loser.get(path_of(match) + path) == before
        finally:
            event.remove(Pool, "checkin", strike)
        if not is_packed(site, match):
            break
    assert 2 < query < 19


@pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)
def test_sqlites_poll_starts_again_when_a_row_id_may_be_given_out_twice(site, nobody):
    older, _ = resigned_match(nobody)
    with service_of(site) as service:
        changes = heads.changes(service.db)
        assert next(changes) == []
        live, people = seat_people(nobody)
        pack_all(site)
        assert is_packed(site, older)
        assert next(changes, None) is None

        changes = heads.changes(service.db)
        assert next(changes) == []
        people[0].post(f"{path_of(live)}/resign")
        assert [notice.match_id for notice in next(changes)] == [live["id"]]
        assert next(changes) == []
        pack_all(site)
        seat_people(nobody)
        assert next(changes, None) is None
