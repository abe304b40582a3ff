"""Rotating a key, revoking one, and losing one."""

import json
import shutil
from base64 import b64decode
from itertools import count

import pytest

from harness.apps import App
from harness.client import Caller, in_process, path_of, play_out, seat_people
from harness.damage import set_columns
from harness.ledger import keep_ledger, resigned_match, service_of
from harness.site import run_rummy
from rummy_service.features.feeds import secret_store
from rummy_service.features.integrity.protect import conversion, matches
from rummy_service.matches.store import listing, quarantine
from rummy_service.platform.jobs.runner import JobRunner
from rummy_service.platform.keys.cipher import derived_key, key_id
from rummy_service.server.background import handlers
from tests.support.data_keys import KEY, NEW_KEY, dump, id_of, started
from tests.support.rated import sit_down

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)
slow_on_postgres = pytest.mark.parametrize(
    "database_kind", ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)], indirect=True
)


def rummy(site, *arguments, **env):
    result = run_rummy(*arguments, on=site, **env)
    assert result.exit_code == 0, result.output
    return result.stdout


def new_studio(nobody, site):
    issued = json.loads(rummy(site, "apps", "issue", "Studio", "--json"))
    return App(nobody.http, issued["token"], issued["id"]), issued["webhook_secret"]


def reasons(nobody):
    return [ledger["start"]["reason"] for ledger in nobody.get("/ledger")["history"]]


def play_on(server, match, people):
    match = people[0].at(server).match(match)
    people[match["turn"]["seat"]].at(server).move(match, "auto")


def assert_finished_matches_are_proved(site):
    keys = site.folder.with_suffix(".keys")
    keys.write_text(rummy(site, "keys", "list", "--json"))
    exports = rummy(site, "export", "--status", "finished")
    verified = run_rummy("verify", "-", "--key", keys, "--require-proof", stdin=exports)
    assert verified.exit_code == 0, verified.output
    rummy(site, "audit", "--jobs", 1, "--key", keys)


def is_encrypted_under(key, site):
    prefix = f"{key_id(derived_key(bytes.fromhex(key)))}:"
    return prefix in (text := dump(site).lower()) or prefix.encode().hex() in text


def interrupt_the_second_match(monkeypatch):
    def interrupted(*given, calls=count(), convert=matches.convert):  # noqa: B008
        if next(calls) == 1:
            raise KeyboardInterrupt
        convert(*given)

    monkeypatch.setattr(matches, "convert", interrupted)


@slow_on_postgres
@pytest.mark.parametrize(
    "setting", ["RUMMY_SIGNING_KEY", pytest.param("RUMMY_DATA_KEYS", marks=pytest.mark.slow)]
)
def test_a_rotation_keeps_live_matches_and_the_ledger_with_no_disk(site, setting, monkeypatch):
    site.env.setdefault("DATABASE_URL", f"sqlite:///{site.folder}/rummy.sqlite3")
    disk = site.folder / "disk"
    site.env |= {"RUMMY_DATA_DIR": str(disk), "RUMMY_SIGNING_KEY": "c3" * 32}

    def restarted(*keys):
        shutil.rmtree(disk, ignore_errors=True)
        return started(site, *keys, setting=setting)

    with restarted(KEY) as first:
        studio, secret = new_studio(first, site)
        host = first.guest()
        room, code = host.create(), host.post("/players/me/link-codes")["code"]
        ann, table = studio.sign_in("ann"), seat_people(first, options={"target": 1000})
        done, loser = resigned_match(first)
        keep_ledger(site)
    with restarted(KEY, NEW_KEY) as slower, restarted(NEW_KEY, KEY) as quicker:
        for server in (slower, quicker, slower):
            play_on(server, *table)
        early = run_rummy("db", "protect", on=site, **{setting: NEW_KEY})
        assert "until `rummy db protect` has finished" in early.stderr
        interrupt_the_second_match(monkeypatch)
        assert "Aborted" in run_rummy("db", "protect", on=site).stderr
        play_on(quicker, *table)
        rummy(site, "db", "protect")

    with restarted(NEW_KEY) as last, service_of(site) as service:
        play_on(last, *table)
        assert studio.at(last).post("/players", {"external_id": "ann"})["id"] == ann.id
        assert last.post("/players", {"link_code": code})["id"] == host.id
        assert host.at(last).match(room)["invite"] == room["invite"]
        assert loser.at(last).post(f"{path_of(done)}/rematch")["rematch_of"] == done["id"]
        assert secret_store.keys(service.db, studio.id) == [b64decode(secret[6:])]
        later, resigned = resigned_match(last)
        keep_ledger(site)
        assert "proof" in resigned.get(f"{path_of(later)}/export")
        assert reasons(last) == ["first"]
    assert_finished_matches_are_proved(site)


@on_sqlite
def test_a_conversion_does_not_finish_while_a_server_writes_under_the_old_key(site, monkeypatch):
    with started(site, KEY, NEW_KEY) as slower:
        slower.guest()
        pending = conversion.matches.pending
        monkeypatch.setattr(matches, "pending", lambda *given: slower.guest() and pending(*given))

        result = run_rummy("db", "protect", on=site, RUMMY_SIGNING_KEY=f"{NEW_KEY},{KEY}")

    assert (result.exit_code, "still being written" in result.stderr) == (1, True)
    assert "lacks a key" in run_rummy("worker", on=site, RUMMY_SIGNING_KEY=NEW_KEY).stderr


@on_sqlite
def test_a_match_with_a_false_snapshot_can_still_be_mended_under_the_next_key(site):
    with started(site, KEY) as nobody:
        match, [ann, _] = seat_people(nobody)
    set_columns(site, match, "snapshot = 'false'")

    assert run_rummy("db", "protect", on=site, RUMMY_SIGNING_KEY=f"{NEW_KEY},{KEY}").exit_code == 1

    with started(site, NEW_KEY) as later:
        rummy(site, "matches", "rebuild", match["id"])
        assert ann.at(later).match(match)["status"] == "playing"


@slow_on_postgres
def test_one_command_rotates_a_generated_key_and_can_be_interrupted(site, nobody, monkeypatch):
    table = seat_people(nobody, options={"target": 1000})
    resigned_match(nobody)
    keep_ledger(site)
    old = (site.folder / "signing.key").read_text().strip()
    interrupt_the_second_match(monkeypatch)

    assert "Aborted" in run_rummy("keys", "rotate", on=site).stderr
    rummy(site, "keys", "rotate")

    new = (site.folder / "signing.key").read_text().strip()
    kept = site.folder / f"signing-{id_of(old)}.key"
    assert (kept.read_text().strip(), kept.stat().st_mode & 0o777) == (old, 0o600)
    assert (is_encrypted_under(old, site), is_encrypted_under(new, site)) == (False, True)
    with in_process(site.service()) as later:
        play_on(later, *table)
        assert [key["id"] for key in later.get("/keys")["items"]] == [id_of(old), id_of(new)]
        assert reasons(later) == ["first"]
    assert_finished_matches_are_proved(site)
    assert "NEW,OLD" in run_rummy("keys", "rotate", on=site, RUMMY_SIGNING_KEY=new).stderr


@slow_on_postgres
def test_a_revocation_leaves_nothing_under_the_key_and_no_match_without_a_proof(site):
    with started(site, KEY) as leaked:
        resigned_match(leaked)
        keep_ledger(site)
        rummy(site, "recover")
        resigned_match(leaked)
        table = seat_people(leaked, options={"target": 1000})
        new_studio(leaked, site)
        keep_ledger(site)
    assert "NEW,OLD" in run_rummy("keys", "revoke", id_of(KEY), on=site).stderr
    assert is_encrypted_under(KEY, site)

    rummy(site, "keys", "revoke", id_of(KEY), RUMMY_SIGNING_KEY=f"{NEW_KEY},{KEY}")

    straggler = run_rummy("auditors", "issue", "A", on=site, RUMMY_SIGNING_KEY=f"{KEY},{NEW_KEY}")
    assert "revoked" in straggler.stderr
    assert not is_encrypted_under(KEY, site)
    with started(site, NEW_KEY) as later:
        play_on(later, *table)
        assert reasons(later) == ["first", "restore", "revoked_key"]
    assert_finished_matches_are_proved(site)


@on_sqlite
def test_a_past_ledger_that_was_changed_is_not_signed_again(site):
    with started(site, KEY) as leaked:
        resigned_match(leaked)
        keep_ledger(site)
    site.sql("UPDATE ledger_tiles SET data = substr(data, 1, 120) WHERE level = -1")
    before = site.sql("SELECT head, checkpoint FROM ledgers")

    rummy(site, "keys", "revoke", id_of(KEY), RUMMY_SIGNING_KEY=f"{NEW_KEY},{KEY}")

    assert site.sql("SELECT head, checkpoint FROM ledgers WHERE number = 1") == before


@slow_on_postgres
def test_after_a_lost_key_all_goes_on_but_unfinished_matches_and_apps_tokens(
    site, nobody, monkeypatch
):
    studio, _ = new_studio(nobody, site)
    auditor = Caller(nobody.http, rummy(site, "auditors", "issue", "Board").strip())
    ann, banned, me = studio.sign_in("ann"), studio.sign_in("bob"), nobody.guest()
    rummy(site, "players", "revoke", banned.id)
    code = me.post("/players/me/recovery-code")["code"]
    done = play_out(me.create(bots=["easy"], options={"target": 30}), [me])
    live, room = me.create(bots=["easy"], options={"target": 1000}), me.create()
    keep_ledger(site)
    reads = [f"{path_of(done)}/{part}" for part in ("events", "hands/1", "hands/1?at=6")]
    before = list(map(me.get, reads))
    seeds = [seed for (seed,) in site.sql("SELECT seed FROM matches")]
    seeds += [secret.encode() for (secret,) in site.sql("SELECT secret FROM webhook_secrets")]
    assert "none that it needs is lost" in run_rummy("recover", "--lost-key", on=site).stderr
    lost = (site.folder / "signing.key").read_text().strip()
    for path in [*site.folder.glob("signing*"), *site.folder.glob("ledger-*")]:
        path.unlink()

    interrupt_the_second_match(monkeypatch)
    assert "Aborted" in run_rummy("recover", "--lost-key", on=site).stderr
    assert "--lost-key" in run_rummy("serve", on=site).stderr
    said = rummy(site, "recover", "--lost-key")

    assert "players 2, recovery_codes 1, tokens 2." in said
    assert "given up: 1." in said
    text = dump(site).lower()
    assert all(seed.hex() in text or seed.decode().lower() in text for seed in seeds)
    with in_process(site.service()) as later:
        me = me.at(later)
        for _ in ("from the snapshot", "from the log"):
            assert list(map(me.get, reads)) == before
            set_columns(site, done, "snapshot = NULL")
        assert later.post("/players", {"recovery_code": code})["id"] == me.id
        assert me.match(room)["reason"] == "cancelled"
        assert me.refused("GET", path_of(live)) == (409, "match_quarantined")
        assert me.post(f"{path_of(done)}/rematch")["rematch_of"] == done["id"]
        for caller in (studio, auditor):
            assert caller.at(later).refused("GET", "/matches") == (401, "invalid_token")
        again = json.loads(rummy(site, "apps", "update", studio.id, "--new-token", "--json"))
        studio = App(later.http, again["token"], studio.id)
        assert studio.sign_in("ann").id == ann.at(later).get("/players/me")["id"] == ann.id
        assert studio.refused("POST", "/players", {"external_id": "bob"}) == (403, "player_revoked")
        keep_ledger(site)
        assert reasons(later) == ["first", "lost_key"]
    assert_finished_matches_are_proved(site)
    assert live["id"] in rummy(site, "export")
    assert "given up" in run_rummy("matches", "end", live["id"], on=site).stderr
    rummy(site, "db", "protect")

    new = (site.folder / "signing.key").read_text().strip()
    with started(site, new, lost) as found:
        rummy(site, "matches", "rebuild", live["id"])
        rummy(site, "db", "protect")
    with started(site, new) as found:
        assert me.at(found).log(live)[-1]["data"]["reason"] == "cancelled"


@slow_on_postgres
def test_an_app_hears_that_a_match_was_given_up_and_its_players_may_play_another(site, nobody):
    studio, _ = new_studio(nobody, site)
    people = [studio.sign_in("ann"), studio.sign_in("bob")]
    studio.send("PUT", "/queues/gold", {"game": "gin", "rated": True, "metadata": {"stake": "5"}})
    tickets = [each.post("/tickets", {"queue": "gold"}) for each in people]
    match, people = sit_down(tickets[1]["match_id"], people)
    mover = match["turn"]["seat"]
    people[mover].move(match, "pass" if match["turn"]["phase"] == "offer" else "draw")

    rummy(site, "recover", "--lost-key", RUMMY_SIGNING_KEY=NEW_KEY)

    site.env["RUMMY_SIGNING_KEY"] = NEW_KEY
    token = json.loads(rummy(site, "apps", "update", studio.id, "--new-token", "--json"))["token"]
    with started(site, NEW_KEY) as later, service_of(site) as service:
        studio = App(later.http, token, studio.id)
        JobRunner(service, handlers(), feed=True).run()
        last = studio.get("/feed")["items"][-1]
        ending = last["data"]
        assert (last["type"], ending["winner"], ending["counted"]) == ("match.ended", None, False)
        assert (ending["reason"], ending["cancelled_by"]) == ("cancelled", "operator")
        assert (ending["queue"], ending["metadata"]) == ("gold", {"stake": "5"})
        assert [each["moved"] for each in ending["players"]] == [mover == 0, mover == 1]
        for caller in (studio, people[0].at(later)):
            assert "was cancelled" in caller.send("GET", path_of(match)).json()["detail"]
        assert quarantine.count(service.db) == listing.count_unfinished(service.db).total() == 0
        assert listing.count_live(service.db, people[0].id, but="", most=1) == 0
        assert people[0].at(later).post("/tickets", {"queue": "gold"})["status"] == "waiting"


@on_sqlite
def test_a_room_is_never_dealt_from_a_lost_seed_if_the_key_turns_up_halfway(site, monkeypatch):
    with started(site, KEY) as before:
        me = before.guest()
        rooms = [me.create(bots=["easy"], autostart=False) for _ in range(2)]
    room = min(rooms, key=path_of)
    interrupt_the_second_match(monkeypatch)
    run_rummy("recover", "--lost-key", on=site, RUMMY_SIGNING_KEY=NEW_KEY)

    with started(site, NEW_KEY, KEY) as found:
        assert me.at(found).refused("POST", f"{path_of(room)}/start") == (409, "match_quarantined")
        rummy(site, "matches", "rebuild", room["id"])
        assert me.at(found).match(room)["reason"] == "cancelled"
