"""Which matches are packed, when, and that nobody can tell."""

import json
from contextlib import closing
from pathlib import Path
from unittest import mock

import psycopg
import pytest
from sqlalchemy import inspect

from harness.client import path_of, play_out, seat_people
from harness.damage import lose_event, rewrite_log, set_columns
from harness.ledger import keep_ledger, resigned_match, service_of
from harness.packing import is_packed, pack_all
from harness.site import run_rummy
from rummy_service.features.packing import job
from rummy_service.matches.store import pack_format, packing
from rummy_service.platform import idempotency
from tests.support.forgery import rechained

DAY = 86_400
MANUAL = Path(__file__).parents[4] / "docs" / "storage.md"


def run_once(site, **env):
    with service_of(site, **env) as service, mock.patch.object(job, "REST", 0):
        return job.Packer(service).run()


def queued(site):
    return {match for (match,) in site.sql("SELECT id FROM matches WHERE pack_from IS NOT NULL")}


def answers(person, match):
    paths = ["", "/export", "/audit", "/scores", "/hands", "/hands/current", "/events"]
    paths += [
        f"/events?after={after}&limit=3" for after in (2, match["seq"] - 1, match["seq"], 999)
    ]
    paths += [f"/hands/1{part}" for part in ("", "?seq=5", "/moves", "/replay", "/deal", "/hint")]
    got = [person.send("GET", path_of(match) + path) for path in paths]
    got.append(person.send("GET", "/matches"))
    got.append(person.send("GET", f"{path_of(match)}/events?view=true&after={match['seq'] - 3}"))
    last = f"/hands/{match['hand'] or 1}"
    got += [person.send("GET", path_of(match) + last + part) for part in ("", "/hint")]
    for path, body in ((f"{last}/moves", {"type": "draw"}), ("/resign", None), ("/start", None)):
        got.append(person.send("POST", path_of(match) + path, body))
    got.append(
        person.send("GET", f"{path_of(match)}/events", headers={"Accept": "text/event-stream"})
    )
    return [(each.status_code, each.content) for each in got]


def test_every_kind_of_ending_is_packed_and_answers_as_before(clock, site, nobody):
    won, [winner, _] = seat_people(nobody, options={"target": 30})
    won = play_out(won, [winner, _])
    rummy, people = seat_people(nobody, "rummy", 3)
    people[1].post(f"{path_of(rummy)}/resign")
    play_out(people[0].match(rummy), people)
    resigned, loser = resigned_match(nobody)
    host, guest = nobody.guest(), nobody.guest()
    challenge = host.create(players=[host.id, guest.id])
    guest.post(f"{path_of(challenge)}/seats")
    cancelled, never_dealt = host.match(challenge), host.create("rummy", seats=3)
    assert run_rummy("matches", "end", cancelled["id"], never_dealt["id"], on=site).exit_code == 0
    live, [player, _] = seat_people(nobody)
    ended = [
        (winner, won),
        (loser, resigned),
        (guest, cancelled),
        (host, never_dealt),
        (people[0], rummy),
    ]
    ended = [(person, person.match(match)) for person, match in ended]
    keep_ledger(site)
    before = [answers(*each) for each in ended]

    pack_all(site)

    assert [is_packed(site, match) for _, match in ended] == [True] * 5
    assert not is_packed(site, live)
    assert [answers(*each) for each in ended] == before
    assert site.sql(f"SELECT 1 FROM seats WHERE match_id = '{cancelled['id']}'") == []
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0
    assert player.log(live)


def test_a_match_waits_for_its_day_and_for_the_ledger(clock, site, nobody):
    match, _ = resigned_match(nobody)
    keep_ledger(site)
    not_entered, _ = resigned_match(nobody)

    clock.advance(DAY - 1)
    run_once(site)
    assert not is_packed(site, match)

    clock.advance(1)
    run_once(site)
    assert (is_packed(site, match), is_packed(site, not_entered)) == (True, False)
    assert queued(site) == set()


def test_a_retry_works_for_its_day_however_soon_the_match_is_packed(clock, site, nobody):
    match, people = seat_people(nobody, options={"target": 1000})
    mover = people[match["turn"]["seat"]]
    first = mover.move(match, "auto", key="once")
    mover.post(f"{path_of(match)}/resign")
    pack_all(site)

    clock.advance(DAY)
    with service_of(site) as service:
        idempotency.purge(service.db)

    assert is_packed(site, match)
    assert mover.move(match, "auto", key="once")["events"][0] == first["events"][0]


def test_nudges_go_only_once_they_are_no_news_and_a_late_rematch_still_works(clock, site, nobody):
    match, loser = resigned_match(nobody)
    nudges = f"SELECT nudges FROM matches WHERE id = '{match['id']}'"

    for _ in ("the end", "the rematch"):
        pack_all(site)
        assert is_packed(site, match)
        assert site.sql(nudges) != [("{}",)]
        clock.advance(packing.NUDGES_KEPT_MS / 1000)
        pack_all(site)
        assert (site.sql(nudges), queued(site)) == ([("{}",)], set())

        again = loser.post(f"{path_of(match)}/rematch")
        assert loser.match(match)["rematch"] == again["id"]
        assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0


def test_a_packed_match_can_be_rebuilt_and_put_under_a_new_key(clock, site, nobody):
    match, loser = resigned_match(nobody)
    pack_all(site)
    before = loser.get(f"{path_of(match)}/export")
    set_columns(site, match, "snapshot = NULL, quarantine = 'by mistake'")

    assert run_rummy("matches", "rebuild", match["id"], on=site).exit_code == 0
    clock.advance(DAY)
    pack_all(site)
    assert (loser.get(f"{path_of(match)}/export"), queued(site)) == (before, set())

    site.env["RUMMY_DATA_KEYS"] = "ab" * 32
    assert run_rummy("db", "protect", on=site).exit_code == 0
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0


@pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)
def test_a_packed_match_outlives_its_key(site, nobody):
    match, loser = resigned_match(nobody)
    pack_all(site)
    before = loser.log(match)
    site.env["RUMMY_SIGNING_KEY"] = "cd" * 32
    (site.folder / "signing.key").unlink()

    assert run_rummy("recover", "--lost-key", on=site).exit_code == 0

    assert json.loads(run_rummy("export", on=site).stdout)["events"] == before
    assert run_rummy("matches", "quarantined", on=site).stdout.count(match["id"]) == 0


def test_an_unsound_match_keeps_its_rows_and_holds_no_other_back(clock, site, nobody, monkeypatch):
    (holed, _), (set_aside, _), (rewritten, forger), (sound, _) = (
        resigned_match(nobody) for _ in range(4)
    )
    keep_ledger(site)
    restore = lose_event(site, holed, 2)
    set_columns(site, set_aside, "quarantine = 'damaged', pack_from = 1")
    events = forger.log(rewritten)
    events[-1]["at"] = events[-1]["at"].replace(".000Z", ".001Z")
    rewrite_log(site, rewritten, rechained(events))
    clock.advance(DAY)
    monkeypatch.setattr(job, "BATCH", 1)

    pack_all(site)

    matches = holed, set_aside, rewritten, sound
    assert [is_packed(site, match) for match in matches] == [False, False, False, True]
    assert holed["id"] in run_rummy("matches", "quarantined", on=site).output
    assert queued(site) == {rewritten["id"]}

    restore()
    assert run_rummy("matches", "rebuild", holed["id"], on=site).exit_code == 0
    pack_all(site)
    assert is_packed(site, holed)


@pytest.mark.parametrize("fault", ["loses a field", "is too large"])
def test_no_row_goes_unless_the_pack_gives_it_back(site, nobody, monkeypatch, caplog, fault):
    match, loser = resigned_match(nobody)
    before, pack = loser.log(match), pack_format.pack

    def lossy(previous, rows):
        return pack(previous, [rows[0]._replace(data="{}"), *rows[1:]])

    faulty = ("pack", lossy) if fault == "loses a field" else ("MOST_BYTES", 100)
    monkeypatch.setattr(pack_format, *faulty)
    pack_all(site)

    assert not is_packed(site, match)
    assert loser.log(match) == before
    assert f"match {match['id']} cannot be packed" in caplog.text


def test_two_packers_that_meet_pack_a_match_once(site, nobody, monkeypatch, caplog):
    match, loser = resigned_match(nobody)
    before, proven = loser.log(match), packing._proven

    def overtaken(*given):
        yield from proven(*given)
        monkeypatch.undo()
        pack_all(site)

    monkeypatch.setattr(packing, "_proven", overtaken)
    pack_all(site)

    assert is_packed(site, match)
    assert (loser.log(match), caplog.text) == (before, "")


@pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)
def test_the_manual_says_for_how_long_each_table_is_kept(site):
    firsts = [
        line.split("|")[1] for line in MANUAL.read_text().splitlines() if line.startswith("| `")
    ]
    with closing(site.service()) as service:
        tables = inspect(service.db.engine).get_table_names()

    assert [name for name in tables if f"`{name}`" not in "".join(firsts)] == []


@pytest.mark.parametrize("database_kind", ["postgres"], indirect=True)
def test_a_locked_match_is_left_for_the_next_pass(site, nobody):
    (locked, _), (free, _) = resigned_match(nobody), resigned_match(nobody)
    keep_ledger(site)

    with closing(psycopg.connect(site.env["DATABASE_URL"])) as session:
        session.execute("SELECT 1 FROM matches WHERE id = %s FOR UPDATE", [locked["id"]])
        pack_all(site)
    assert (is_packed(site, locked), is_packed(site, free)) == (False, True)

    pack_all(site)
    assert is_packed(site, locked)
