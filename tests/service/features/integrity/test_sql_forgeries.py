"""Forgeries that the ledger and the audit catch, with no earlier checkpoint, receipt or monitor.

SQL alone gets a changed log quarantined, so here each one's row is made authentic too.
"""

import json
from types import SimpleNamespace

import pytest

from harness.client import moves_of, path_of, seat_people
from harness.damage import rewrite_log, set_columns, triggers_off, unguard_events
from harness.ledger import Backup, forget_ledger, keep_ledger, resigned_match, service_of
from rummy_service.features.integrity.ledger import job, writer
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.platform.keys.signing import SigningKey
from tests.support.forgery import changed, forged, rechained

LEDGER = ("ledgers", "ledger_tiles", "ledger_index")
FORGERS_KEY = SigningKey(b"f" * 32)


@pytest.fixture
def club(site, nobody, rummy):
    """A match that ended after the backup `early`, one on a clock, one with none, and a room."""
    done, [loser, _] = seat_people(nobody)
    keep_ledger(site)
    early = Backup(site)
    loser.post(f"{path_of(done)}/resign")
    timed, people = seat_people(nobody, options={"turn_seconds": 60})
    untimed, _ = seat_people(nobody)
    room = loser.create()
    rummy("auditors", "issue", "Board", on=site)
    keep_ledger(site)
    return SimpleNamespace(**locals(), events=loser.log(done))


def audit(club, *flags):
    result = club.rummy("audit", "--json", "--jobs", 1, *flags, on=club.site)
    problems = json.loads(result.stdout)["problems"]
    assert bool(result.exit_code) == bool(problems)
    return problems


def change_who_resigned(club):
    events = changed(club.events, 5, "data.seat", 1)
    rewrite_log(club.site, club.done, forged(events, 7, "data.winner", 0))


def and_clear_its_mark(club):
    change_who_resigned(club)
    set_columns(club.site, club.done, "in_ledger = NULL")


def and_hide_it_from_the_index(club):
    and_clear_its_mark(club)
    club.site.sql("DELETE FROM ledger_index WHERE node > 256")


def and_restore_an_older_index(club):
    and_clear_its_mark(club)
    club.early.restore("ledger_index")


def and_rewrite_its_entry(club):
    and_hide_it_from_the_index(club)
    [(digest,)] = club.site.sql(
        f"SELECT hash FROM events WHERE match_id = '{club.done['id']}' AND seq = 7"
    )
    [(data,)] = club.site.sql("SELECT data FROM ledger_tiles WHERE level = -1")
    data = data.replace(club.events[-1]["hash"].encode(), digest.hex().encode()).hex()
    value = f"'\\x{data}'" if club.site.kind == "postgres" else f"x'{data}'"
    club.site.sql(f"UPDATE ledger_tiles SET data = {value} WHERE level = -1")


def and_delete_the_ledger(club):
    change_who_resigned(club)
    for table in LEDGER:
        club.site.sql(f"DELETE FROM {table}")


def reopen_it(club):
    rewrite_log(club.site, club.done, club.events[:4])
    set_columns(club.site, club.done, "status = 'playing', in_ledger = 1, due_at = 1")


def reopen_it_and_have_it_end_otherwise(club):
    reopen_it(club)
    club.rummy("matches", "end", club.done["id"], on=club.site)


def backdate_it(club):
    rewrite_log(
        club.site,
        club.done,
        rechained([e | {"at": "2020-01-01T00:00:00.000Z"} for e in club.events]),
    )


def test_a_finished_log_that_contradicts_the_ledger_is_never_sealed(club):
    site, sound = club.site, Backup(club.site)
    assert audit(club) == []

    for forge in (
        change_who_resigned,
        and_clear_its_mark,
        and_hide_it_from_the_index,
        and_restore_an_older_index,
        and_rewrite_its_entry,
        and_delete_the_ledger,
        reopen_it,
        reopen_it_and_have_it_end_otherwise,
        backdate_it,
    ):
        sound.restore()
        forget_ledger(site)
        forge(club)
        for when in ("before the job has run", "after"):
            refusal = club.loser.refused("GET", f"{path_of(club.done)}/export")
            assert refusal == (409, "contradicts_ledger"), (forge, when)
            keep_ledger(site)
        assert "ledger" in {problem["check"] for problem in audit(club)}, forge

    exported = club.rummy("export", on=site)
    assert (exported.exit_code, len(exported.stdout.splitlines())) == (1, 3)


def test_a_retried_move_gets_no_receipt_for_a_forged_ending(site, nobody):
    match, people = seat_people(nobody)
    mover, draw = people[match["turn"]["seat"]], {"type": "draw"}
    mover.move(match, draw, key="once")
    people[0].post(f"{path_of(match)}/resign")
    keep_ledger(site)
    events = mover.log(match)
    assert mover.move(match, draw, key="once")["receipt"]["hash"] == events[-1]["hash"]

    rewrite_log(site, match, forged(changed(events, 6, "data.seat", 1), 8, "data.winner", 0))
    assert mover.refused("POST", moves_of(match), draw, key="once") == (409, "contradicts_ledger")
    site.sql("DELETE FROM ledger_index")
    assert mover.refused("POST", moves_of(match), draw, key="once") == (503, "unavailable")


def test_the_audit_finds_each_other_change(club):
    site, sound = club.site, Backup(club.site)
    done, timed, untimed, room = (
        club.done["id"],
        club.timed["id"],
        club.untimed["id"],
        club.room["id"],
    )
    day = 86_400_000
    tables = [("events", "match_id"), ("members", "match_id"), ("matches", "id")]

    for statements, said in [
        ([f"DELETE FROM {table} WHERE {key} = '{done}'" for table, key in tables], "deleted"),
        ([f"DELETE FROM {table} WHERE {key} = '{room}'" for table, key in tables], "deleted"),
        ([f"UPDATE matches SET created_at = 1 WHERE id = '{done}'"], "created_at"),
        ([f"UPDATE members SET created_at = 1 WHERE match_id = '{done}'"], "created_at"),
        ([f"DELETE FROM players WHERE id = '{club.people[1].id}'"], "has been deleted"),
        ([f"UPDATE matches SET due_at = due_at + 3600000 WHERE id = '{timed}'"], "due_at"),
        ([f"UPDATE matches SET due_at = due_at + {day} WHERE id = '{untimed}'"], "due_at"),
        ([f"UPDATE matches SET due_at = due_at + {day} WHERE id = '{room}'"], "due_at"),
        ([f"UPDATE matches SET clock_from = due_at + {day} WHERE id = '{timed}'"], "clock_from"),
        ([f"UPDATE matches SET quarantine = 'No.' WHERE id = '{timed}'"], "quarantine"),
        (["DELETE FROM signing_keys"], "has been deleted"),
        ([f"UPDATE signing_keys SET public_key = '{FORGERS_KEY.public_key}'"], "replaced"),
        (["UPDATE ledgers SET checkpoint = replace(checkpoint, '\n5\n', '\n4\n')"], "checkpoint"),
        (["UPDATE ledgers SET head = replace(head, 'size\":5', 'size\":4')"], "not signed"),
        (["UPDATE ledgers SET head = '[]'"], "cannot be read"),
        (["UPDATE ledgers SET start = replace(start, 'first', 'restore')"], "its start"),
        (["UPDATE ledger_tiles SET data = substr(data, 2) WHERE level = 0"], "tile"),
        (["UPDATE operator_log SET record = replace(record, 'Board', 'Ann')"], "operator log"),
        (["DELETE FROM operator_log"], "operator log"),
    ]:
        sound.restore()
        with triggers_off(site):
            for statement in statements:
                site.sql(statement)

        assert any(said in problem["why"] for problem in audit(club)), statements

    sound.restore()
    assert audit(club) == []
    if site.kind == "postgres":
        site.sql("ALTER TABLE events DISABLE TRIGGER events_append_only")
        assert [problem["check"] for problem in audit(club)] == ["triggers"]
    unguard_events(site)
    assert [problem["check"] for problem in audit(club)] == ["triggers"]


def test_a_ledger_that_is_turned_back_is_never_extended(club):
    origin = club.nobody.get("/ledger")["origin"]
    and_clear_its_mark(club)
    club.early.restore(*LEDGER)

    assert club.loser.refused("GET", f"{path_of(club.done)}/export") == (409, "contradicts_ledger")
    assert "cut short or rewritten" in audit(club)[0]["why"]
    keep_ledger(club.site)
    start = club.nobody.get("/ledger")["history"][-1]["start"]
    assert (start["reason"], start["previous_origin"]) == ("cut_short", origin)
    assert "No restore has been declared" in audit(club)[0]["why"]


def test_a_ledger_signed_by_a_key_that_sql_has_listed_is_never_extended(club, saved, monkeypatch):
    site, keys = club.site, saved("keys.json", club.nobody.get("/keys"))
    and_delete_the_ledger(club)
    site.sql("UPDATE matches SET in_ledger = NULL")
    key = f"'{FORGERS_KEY.id}', '{FORGERS_KEY.public_key}', 1"
    site.sql(f"INSERT INTO signing_keys (id, public_key, created_at) VALUES ({key})")
    with service_of(site) as forger, forger.db.transaction() as tx:
        _, head = writer.start(tx, FORGERS_KEY, None, "first")
        writer.extend(tx, FORGERS_KEY, head, [Entry(club.done["id"], 1, club.events[0]["hash"])])

    assert "cut short or rewritten" in audit(club)[0]["why"]
    forget_ledger(site)
    assert FORGERS_KEY.id in audit(club, "--key", keys)[0]["why"]
    monkeypatch.setattr(job, "PATIENCE_SECONDS", 0)
    resigned_match(club.nobody)
    keep_ledger(site)
    start = club.nobody.get("/ledger")["history"][-1]["start"]
    assert (start["reason"], start["previous_size"]) == ("unknown_key", 1)
    assert FORGERS_KEY.id in audit(club, "--key", keys)[0]["why"]
