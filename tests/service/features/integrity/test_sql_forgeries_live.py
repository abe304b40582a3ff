"""Forgeries made with SQL alone on live matches and on what signs in, with no setting."""

import json
from hashlib import sha256
from types import SimpleNamespace

import pytest

from harness.apps import new_app
from harness.client import Caller, moves_of, path_of, seat_people
from harness.damage import blob, replace_log, set_columns
from harness.ledger import Backup, service_of
from harness.site import run_rummy
from rummy_service.features.feeds import secret_store
from rummy_service.platform.identity import hash_token
from tests.support.forgery import forged

pytestmark = pytest.mark.parametrize("database_kind", ["postgres"], indirect=True)

QUARANTINED = (409, "match_quarantined")
UNKNOWN = (401, "invalid_token")


def protect(site):
    return run_rummy("db", "protect", on=site)


@pytest.fixture
def club(site, nobody):
    """A match in which one card has been drawn, and another beside it."""
    match, people = seat_people(nobody)
    other, _ = seat_people(nobody)
    mover = people[match["turn"]["seat"]]
    [(earlier,)] = site.sql(f"SELECT snapshot FROM matches WHERE id = '{match['id']}'")
    mover.move(match, {"type": "take"})
    return SimpleNamespace(**locals(), events=mover.log(match))


def setting(assignments):
    return lambda club: set_columns(club.site, club.match, assignments.format(club=club))


def copying(*columns):
    # With the limit, Citus reads the other shard first.
    theirs = "(SELECT {0} FROM matches WHERE id = '{{club.other[id]}}' LIMIT 1)"
    return setting(", ".join(f"{column} = {theirs.format(column)}" for column in columns))


def draw_instead(club):
    """It would show the forger the top of the stock."""
    events = forged(club.events, len(club.events), "data.move", {"type": "draw"})
    events[-1]["data"].pop("card", None)
    replace_log(club.site, club.match, forged(events, 1, "seq", 1))


def take_the_move_back(club):
    replace_log(club.site, club.match, club.events[:-1])


def plant_a_seed(club):
    plain = f"seed = {blob(club.site, bytes(32))}, snapshot = NULL, protected_head = NULL"
    set_columns(club.site, club.match, plain)


def test_a_live_match_that_was_changed_swapped_or_stripped_is_quarantined(club):
    site, match, sound = club.site, club.match, Backup(club.site)

    for number, forge in enumerate(
        (
            draw_instead,
            take_the_move_back,
            plant_a_seed,
            setting("protected_head = NULL"),
            setting("protected_head = 'x', snapshot = NULL"),
            setting("visibility = 'public'"),
            setting("owner_id = '{club.other[creator]}'"),
            setting("rematch = '{club.other[id]}'"),
            setting("clock_from = 1"),
            copying("seed"),
            copying("seed", "snapshot", "protected_head", "seq", "owner_id"),
        )
    ):
        sound.restore()
        forge(club)

        assert club.mover.refused("POST", f"{path_of(match)}/resign") == QUARANTINED, number
        assert site.sql("SELECT id FROM matches WHERE quarantine <> ''") == [(match["id"],)]
        assert run_rummy("matches", "rebuild", match["id"], on=site).exit_code == 1, number
        set_columns(site, match, "quarantine = NULL")
        assert club.mover.refused("GET", f"{path_of(match)}/export") == QUARANTINED, number
        report = json.loads(run_rummy("audit", "--json", "--jobs", 1, on=site).stdout)
        assert "data_keys" in {problem["check"] for problem in report["problems"]}, number


def test_a_false_snapshot_is_quarantined_and_the_true_log_mends_it(club):
    hand = club.mover.hand(club.match, 1)

    for forge in (copying("snapshot"), setting("snapshot = '{club.earlier}'")):
        forge(club)
        assert club.mover.refused("GET", path_of(club.match)) == QUARANTINED
        assert run_rummy("matches", "rebuild", club.match["id"], on=club.site).exit_code == 0
        assert club.mover.hand(club.match, 1) == hand

    set_columns(club.site, club.match, "snapshot = NULL")
    for _ in ("from the log", "from the snapshot that was saved"):
        assert club.mover.hand(club.match, 1) == hand
    assert club.site.sql("SELECT id FROM matches WHERE snapshot IS NULL") == []


def test_a_forged_log_under_a_true_snapshot_turns_up_no_card(club):
    site, match, taken = club.site, club.match, len(club.events)
    then = club.mover.hand(match, 1)
    club.mover.post(f"{moves_of(match)}", then["legal_moves"][0])
    assert club.mover.hand(match, 1, at=taken)["cards"] == then["cards"]
    events = club.mover.log(match)
    [(snapshot,)] = site.sql(f"SELECT snapshot FROM matches WHERE id = '{match['id']}'")
    events[taken - 1]["data"]["move"] = {"type": "draw"}
    replace_log(site, match, events)
    waiting = next(person for person in club.people if person is not club.mover)

    for caller, path in (
        (club.mover, f"hands/1?at={taken}"),
        (club.mover, f"events?view=true&after={taken - 1}"),
        (waiting, "hands/1/hint"),
    ):
        set_columns(site, match, f"snapshot = '{snapshot}', quarantine = NULL")
        assert caller.refused("GET", f"{path_of(match)}/{path}") == QUARANTINED, path


def test_sql_gives_no_seat_in_a_private_room(site, nobody):
    host, friend, forger = nobody.guest(), nobody.guest(), nobody.guest()
    room = host.create("rummy", seats=3, players=[friend.id])
    site.sql(f"UPDATE seats SET kept_for = '{forger.id}', declined_by = '{forger.id}'")
    set_columns(site, room, "invite = 'abc', watch = 'abc'")

    for invite in ("abc", "ENCRYPTED"):
        refusal = forger.refused("POST", f"{path_of(room)}/seats", {"invite": invite})
        assert refusal == (404, "match_not_found")
    assert forger.refused("GET", f"{path_of(room)}?watch=abc") == (404, "match_not_found")
    site.sql("DELETE FROM seats")
    assert nobody.guest().join(room)["you"] == 2
    assert friend.post(f"{path_of(room)}/seats")["you"] == 1


def test_sql_makes_no_token(site, nobody):
    victim, forger = nobody.guest(), nobody.guest()
    planted = Caller(nobody.http, "rummy_planted")
    row = f"{blob(site, hash_token(planted.token))}, holder, role, fresh, created_at, device"
    for tag in ("NULL", "tag", "''"):
        site.sql(
            "INSERT INTO tokens (hash, holder, role, fresh, created_at, device, tag) "
            f"SELECT {row}, {tag} FROM tokens WHERE holder = '{victim.id}'"
        )
        assert planted.refused("GET", "/players/me") == UNKNOWN
        assert protect(site).exit_code == (0 if tag == "tag" else 1)
        assert planted.refused("GET", "/players/me") == UNKNOWN
        site.sql(f"DELETE FROM tokens WHERE hash = {blob(site, hash_token(planted.token))}")

    own = f"WHERE hash = {blob(site, hash_token(forger.token))}"
    for change in ("role = 'auditor'", f"role = 'player', holder = '{victim.id}'"):
        site.sql(f"UPDATE tokens SET {change} {own}")
        assert forger.refused("GET", "/matches") == UNKNOWN
    assert victim.get("/players/me")["id"] == victim.id


def test_sql_makes_no_link_code(site, nobody):
    victim, forger = nobody.guest(), nobody.guest()
    wrong = nobody.refused("POST", "/players", {"link_code": "AAAA-AAAA-AAAA"})

    code = forger.post("/players/me/link-codes")["code"]
    site.sql(f"UPDATE link_codes SET player_id = '{victim.id}'")
    assert nobody.refused("POST", "/players", {"link_code": code}) == wrong
    victim.post("/players/me/link-codes")
    site.sql(f"UPDATE link_codes SET hash = {blob(site, sha256(b'A' * 12).digest())}, tag = NULL")
    assert nobody.refused("POST", "/players", {"link_code": "AAAA-AAAA-AAAA"}) == wrong

    code = victim.post("/players/me/link-codes")["code"]
    assert nobody.post("/players", {"link_code": code})["id"] == victim.id


def test_sql_gives_no_app_a_player(site, nobody):
    studio, forger = new_app(nobody, site), new_app(nobody, site)
    guest, adopted = nobody.guest(), nobody.guest()
    studio.sign_in("ann", guest_token=adopted.token)
    assert studio.sign_in("ann").id == adopted.id

    for victim, app in ((guest, forger), (adopted, forger), (adopted, studio)):
        theirs = f"app_id = '{app.id}', external_id = 'x{victim.id}'"
        site.sql(f"UPDATE players SET {theirs} WHERE id = '{victim.id}'")

        refusal = app.refused("POST", "/players", {"external_id": f"x{victim.id}"})
        assert refusal == (403, "player_revoked")
        assert app.refused("DELETE", f"/players/{victim.id}") == (403, "not_your_player")


def test_a_planted_or_swapped_webhook_secret_signs_nothing(site, nobody):
    studio, forger = new_app(nobody, site), new_app(nobody, site)
    theirs = f"(SELECT secret FROM webhook_secrets WHERE app_id = '{forger.id}')"

    with service_of(site) as service:
        assert len(secret_store.keys(service.db, studio.id)) == 1
        for secret in (theirs, f"'{'00' * 32}'"):
            site.sql(f"UPDATE webhook_secrets SET secret = {secret} WHERE app_id = '{studio.id}'")
            assert secret_store.keys(service.db, studio.id) == []


def test_sql_cannot_make_plain_rows_count_again(site, nobody):
    nobody.guest()

    for statement, said in (
        ("UPDATE data_protection SET complete = false", "changed"),
        ("DELETE FROM data_protection", "deleted"),
    ):
        site.sql(statement)
        assert said in nobody.http.get("/readyz").json()["detail"]
        refused = protect(site)
        assert (refused.exit_code, said in refused.stderr) == (2, True)
