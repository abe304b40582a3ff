"""`rummy audit`: what it finds when somebody has been at the database, on both databases."""

import json
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

from harness.client import in_process, play_out, seat_people
from harness.damage import rewrite_log, set_snapshot, snapshot_of, triggers_off
from tests.support.forgery import forged


@pytest.fixture
def club(site):
    """A finished match, one in play and a room, in a database whose owner will stop at nothing."""
    with in_process(site.service()) as nobody:
        done, [loser, _] = seat_people(nobody)
        loser.post(f"/matches/{done['id']}/resign")
        live, people = seat_people(nobody, "rummy", options={"target": 1000})
        for _ in range(2):
            people[live["turn"]["seat"]].move(live, "auto")
        loser.create()
        yield SimpleNamespace(site=site, nobody=nobody, done=done, live=live, people=people)


@pytest.fixture
def audit(rummy, club):
    def run(*flags):
        result = rummy("audit", "--json", *flags, on=club.site)
        report = json.loads(result.stdout)
        assert (
            result.exit_code == {"sound": 0, "not_sound": 1, "cannot_check": 2}[report["verdict"]]
        )
        return report

    return run


def found(report):
    return [(problem["match_id"], problem["check"]) for problem in report["problems"]]


def test_each_cache_is_held_to_its_log(club, audit):
    site, match = club.site, club.live["id"]
    assert (audit()["ok"], audit()["matches"]) == (True, 3)
    site.sql("CREATE TABLE kept AS SELECT * FROM matches")

    for column, value, check, said in [
        ("status", "'finished'", "cache", "status is 'finished', but its log gives 'playing'"),
        ("game", "'gin'", "cache", "game is 'gin'"),
        ("seq", "seq - 1", "cache", "stored seq"),
        ("bots_only", "true", "cache", "bots_only"),
        ("due_at", "NULL", "cache", "no due_at"),
        ("seed", "substr(seed, 2)", "data_keys", "Its seed"),
        ("snapshot", "substr(snapshot, 2)", "data_keys", "Its snapshot"),
    ]:
        site.sql(f"UPDATE matches SET {column} = {value} WHERE id = '{match}'")
        report = audit()

        assert found(report) == [(match, check)], value
        assert said in report["problems"][0]["why"]
        as_kept = f"(SELECT {column} FROM kept WHERE id = '{match}')"
        site.sql(f"UPDATE matches SET {column} = {as_kept} WHERE id = '{match}'")

    true = snapshot_of(site, club.live)
    for false, said in [
        ("{", "cannot be read"),
        (true.replace('"",0,', '"",99,'), "seats and scores."),
        (true.replace("JK", "AS"), "from its log in: hand."),
    ]:
        set_snapshot(site, club.live, false)
        report = audit()
        assert (found(report), said in report["problems"][0]["why"]) == (
            [(match, "snapshot")],
            True,
        )

    site.sql("UPDATE matches SET snapshot = NULL")
    assert audit()["ok"]


def test_a_damaged_log_or_a_half_deleted_match_is_found(club, audit, rummy):
    site, live, done = club.site, club.live["id"], club.done["id"]
    with triggers_off(site):
        site.sql(f"UPDATE events SET at = at + 1 WHERE match_id = '{live}' AND seq = 6")
    site.sql(f"DELETE FROM matches WHERE id = '{done}'")

    assert sorted(found(audit())) == sorted([(live, "log"), (done, "match")])
    assert f"Match {live}, event 6: Its hash does not" in rummy("audit", on=site).stdout

    with triggers_off(site):
        site.sql(f"UPDATE events SET data = '{{' WHERE match_id = '{live}' AND seq = 5")
    assert f"Match {live}, event 5: Its row cannot be read." in rummy("audit", on=site).stdout
    exported = rummy("export", on=site)
    assert (exported.exit_code, len(exported.stdout.splitlines())) == (1, 1)
    assert f"Match {live} is damaged" in exported.stderr


def test_the_hand_in_play_is_checked_against_its_secret_and_no_card_is_named(club, audit):
    events = club.people[0].log(club.live)[:4]
    false = "2C" if events[3]["data"]["upcard"] != "2C" else "3C"
    rewrite_log(club.site, club.live, forged(events, 4, "data.upcard", false))

    [problem] = audit()["problems"]

    assert (problem["seq"], problem["why"]) == (
        4,
        "It is not what the secret of the hand in play allows.",
    )


def test_a_checkpoint_moves_on_with_honest_play_and_shows_up_a_deletion_or_a_rewrite(club, audit):
    site, live, done = club.site, club.live["id"], club.done["id"]
    assert audit("--checkpoint", "cp")["checkpoint"] == {"compared": 0, "written": "cp"}
    first = Path("cp").read_text()
    play_out(club.people[0].match(club.live), club.people, until=lambda match: match["seq"] > 7)
    assert audit("--checkpoint", "cp")["checkpoint"] == {"compared": 3, "written": "cp"}
    evidence = Path("cp").read_text()
    assert evidence != first

    events = club.people[0].log(club.live)
    for table, key in [("matches", "id"), ("events", "match_id"), ("members", "match_id")]:
        with triggers_off(site):
            site.sql(f"DELETE FROM {table} WHERE {key} = '{done}'")
    for log, deed in [
        (events[:5], "cut short"),
        (forged(events, 5, "data.by", "player"), "rewritten"),
    ]:
        rewrite_log(club.site, club.live, log)
        assert audit()["ok"], "Without a checkpoint, nothing can tell."
        report = audit("--checkpoint", "cp")
        why = {problem["match_id"]: problem["why"] for problem in report["problems"]}

        assert why.keys() == {live, done}
        assert "deleted" in why[done]
        assert deed in why[live]
        assert report["checkpoint"]["written"] == "cp.new"
        assert Path("cp").read_text() == evidence


def test_a_bad_checkpoint_is_never_trusted_or_replaced(club, audit, rummy):
    audit("--checkpoint", "cp")
    lines = Path("cp").read_text().splitlines(keepends=True)

    for text, code, why in [
        ("".join([lines[0], *lines[2:]]), 1, "changed since it was signed"),
        ("".join(lines[:-1]), 2, "cut off"),
        ("", 2, "empty"),
        ('{"format": "rummy-log/1"}', 2, "not a checkpoint"),
    ]:
        Path("cp").write_text(text)
        result = rummy("audit", "--checkpoint", "cp", on=club.site)

        assert (result.exit_code, Path("cp").read_text()) == (code, text)
        assert why in result.output

    assert rummy("audit", "--checkpoint", "no/such/cp", on=club.site).exit_code == 2
    Path("cp").write_text("".join(lines), "utf-16", newline="\r\n")
    assert audit("--checkpoint", "cp")["ok"]
    stranger = audit("--checkpoint", "cp", "--sign-with", "other.key")
    assert any("unknown key" in problem["why"] for problem in stranger["problems"])


@pytest.mark.slow
def test_several_processes_audit_every_match_while_play_goes_on(club, audit, monkeypatch):
    monkeypatch.setattr("rummy_service.features.integrity.audit.pool.BATCH", 1)
    monkeypatch.setattr("rummy_service.features.integrity.commands.audit.BATCH", 1)
    monkeypatch.setattr("rummy_service.features.integrity.commands.audit._IDS_A_PAGE", 2)
    match, people = seat_people(club.nobody, options={"target": 1000})
    for _ in range(8):
        people[0].create()
    stop = threading.Event()
    player = threading.Thread(target=play_out, args=(match, people, lambda _: stop.wait(0.1)))

    player.start()
    try:
        reports = [audit("--jobs", jobs, "--checkpoint", "cp") for jobs in (1, 2, 1)]
    finally:
        stop.set()
        player.join()

    assert [(report["problems"], report["matches"]) for report in reports] == [([], 12)] * 3
    assert reports[-1]["events"] > reports[0]["events"]


def test_with_no_database_there_is_nothing_to_call_sound(rummy):
    result = rummy("audit", RUMMY_DATA_DIR="nowhere")

    assert (result.exit_code, len(result.output.splitlines())) == (2, 1)
