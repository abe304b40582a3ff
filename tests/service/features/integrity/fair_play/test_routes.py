"""The report and a player's luck, over the API."""

import json

import pytest

from harness.apps import new_app
from harness.client import Caller, path_of
from harness.damage import lose_event
from harness.site import run_rummy
from rummy_service.features.integrity.fair_play import history
from rummy_service.matches.store import log


@pytest.fixture
def app(nobody, site):
    return new_app(nobody, site)


@pytest.fixture
def auditor(nobody, site):
    issued = json.loads(run_rummy("auditors", "issue", "Auditor", "--json", on=site).stdout)
    return Caller(nobody.http, issued["token"])


def play(first, second, moves=0, *, finish=True, **body):
    """Each draws and throws a card. Then the first resigns."""
    match = first.create(options={"assist": False, "target": 100}, **body)
    match = second.join(match)
    for _ in range(moves):
        mover = (first, second)[match["turn"]["seat"]]
        match = mover.move(match, mover.hand(match, match["hand"])["legal_moves"][0])["match"]
    if finish:
        first.post(f"{path_of(match)}/resign")
    return match


def report_of(reader, player):
    return reader.get(f"/players/{player.id}/fair-play")


def counted(report):
    return [game["matches"] for game in report["games"]]


def test_the_app_an_auditor_and_the_command_get_the_same_figures(app, auditor, tmp_path):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    matches = [play(ann, bob, moves) for moves in (84, 0, 0, 0, 4)]
    file = tmp_path / "matches.jsonl"
    file.write_text("\n".join(json.dumps(app.get(f"{path_of(m)}/export")) for m in matches))

    served = report_of(app, ann)
    offline = json.loads(run_rummy("fair-play", str(file), "--player", ann.id, "--json").stdout)

    assert served == report_of(auditor, ann)
    assert served["games"] == offline["players"][0]["games"]
    signals = {signal["signal"]: signal for signal in served["games"][0]["signals"]}
    assert (signals["feeding"]["status"], signals["feeding"]["rival"]) == ("unusual", bob.id)
    assert signals["draws"]["count"] == 22
    [luck] = ann.get("/players/me/luck")["games"]
    assert luck["signals"] == [signals["deals"], signals["draws"]]


def test_only_finished_matches_of_shuffled_cards_count(app, tmp_path):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    play(ann, bob, 2, finish=False)
    app.post(f"{path_of(app.create(players=[ann.id, bob.id]))}/cancel")
    chosen = ann.create(bots=["easy"], deal={"seed": "daily"}, options={"target": 100})
    ann.post(f"{path_of(chosen)}/resign")
    (file := tmp_path / "chosen.json").write_text(json.dumps(ann.get(f"{path_of(chosen)}/export")))

    assert "Its deal was chosen" in run_rummy("fair-play", str(file)).stderr
    assert ann.get("/players/me/luck") == {"games": []}
    assert report_of(app, ann)["games"] == []


def test_an_app_is_told_nothing_of_a_guests_matches_before_adoption(app, auditor, nobody):
    guest = nobody.guest()
    play(guest, nobody.guest())
    ann = app.sign_in("ann", guest_token=guest.token)
    play(ann, app.sign_in("bob"))

    assert counted(report_of(app, ann)) == [1]
    assert counted(report_of(auditor, ann)) == counted(ann.get("/players/me/luck")) == [2]


def test_an_erased_player_has_no_report_and_no_cache_names_them(app, auditor):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    play(ann, bob)
    assert counted(report_of(app, ann)) == counted(report_of(app, bob)) == [1]

    app.send("DELETE", f"/players/{ann.id}")

    for reader in (app, auditor):
        assert reader.refused("GET", f"/players/{ann.id}/fair-play") == (404, "player_not_found")
    assert ann.id not in repr(history._kept)


@pytest.mark.parametrize(("limit", "most"), [("MOST_MATCHES", 2), ("MOST_EVENTS", 20)])
def test_the_work_is_bounded(app, monkeypatch, limit, most):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    for _ in range(3):
        play(ann, bob)
    monkeypatch.setattr(history, limit, most)

    assert counted(report_of(app, ann)) == [2]


def test_the_work_gives_way_and_is_not_done_twice(app, monkeypatch):
    ann, pauses = app.sign_in("ann"), []
    play(ann, app.sign_in("bob"), 20)
    monkeypatch.setattr(history, "_PART_SECONDS", 0)
    monkeypatch.setattr(log, "give_way", lambda: pauses.append(1))

    first = report_of(app, ann)
    assert len(pauses) >= 10
    monkeypatch.setattr(history, "summarise", None)
    assert report_of(app, ann) == first


def test_a_damaged_match_is_left_out(app, site):
    ann, bob = app.sign_in("ann"), app.sign_in("bob")
    damaged, _ = play(ann, bob, 2), play(ann, bob)
    lose_event(site, damaged, 5)

    assert counted(report_of(app, ann)) == [1]
