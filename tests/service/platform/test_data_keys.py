"""Turning data keys on, rotating them, and starting without them."""

import json
import re
import sqlite3
import subprocess
from base64 import b64decode
from contextlib import closing
from itertools import count

import pytest

from harness.apps import App
from harness.client import path_of, play_out, seat_people
from harness.damage import lose_event
from harness.ledger import Backup, resigned_match, service_of
from harness.postgres import find_binaries
from harness.site import run_rummy
from rummy_core.shuffle import secret_of
from rummy_service.features.feeds import secret_store
from rummy_service.features.integrity.protect import conversion, matches
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import SYSTEM
from rummy_service.platform.keys import protection
from rummy_service.settings import SettingError, read_settings, setting_warnings
from tests.support.data_keys import KEY, NEW_KEY, protect, started

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)


def dump(site):
    if site.kind == "postgres":
        command = [find_binaries() / "pg_dump", site.env["DATABASE_URL"]]
        return subprocess.run(command, capture_output=True, text=True, check=True).stdout
    with closing(sqlite3.connect(site.folder / "rummy.sqlite3")) as connection:
        return "\n".join(connection.iterdump())


def secrets_in(text, site, live, webhook_secret):
    """The kinds of secret that can be found in `text`, as they are or in hex."""
    hidden = [("webhook secret", b64decode(webhook_secret.removeprefix("whsec_")).hex())]
    with service_of(site) as service:
        for match in live:
            room = load_match(service.db, SYSTEM, match["id"]).room
            hidden += [("seed", room.seed.hex()), ("invite", room.invite), ("watch", room.watch)]
            hidden.append(("secret", secret_of(room.seed, 1)))
    forms = [(kind, form) for kind, value in hidden for form in (value, value.encode().hex())]
    found = {kind for kind, form in forms if form in text.lower()}
    # Before the first move only an upcard is public, and it stands alone.
    return found | (
        {"cards"} if re.search(r"[2-9TJQKA][CDHS]\W+[2-9TJQKA][CDHS]\W+", text) else set()
    )


def new_studio(nobody, site):
    issued = json.loads(run_rummy("apps", "issue", "Studio", "--json", on=site).stdout)
    return App(nobody.http, issued["token"], issued["id"]), issued["webhook_secret"]


def test_a_dump_holds_no_card_seed_or_secret_of_a_live_match(site, nobody):
    studio, secret = new_studio(nobody, site)
    pair = [studio.sign_in(name).id for name in "ab"]
    live = [seat_people(nobody, "rummy")[0], studio.create(players=pair, seated=True)]
    every_kind = {"cards", "seed", "secret", "invite", "watch", "webhook secret"}
    assert secrets_in(dump(site), site, live, secret) == every_kind

    with started(site, KEY) as keyed:
        assert protect(site).exit_code == 0
        assert secrets_in(dump(site), site, live, secret) == set()
        live = [seat_people(keyed)[0], keyed.guest().create()]
        assert secrets_in(dump(site), site, live, new_studio(keyed, site)[1]) == set()


def test_play_goes_on_through_an_interrupted_conversion_and_a_rotation(site, nobody, monkeypatch):
    studio, secret = new_studio(nobody, site)
    ann, host = studio.sign_in("ann"), nobody.guest()
    room = host.create(players=[ann.id])
    code = host.post("/players/me/link-codes")["code"]
    tables = [seat_people(nobody, options={"target": 1000}) for _ in range(3)]
    done, loser = resigned_match(nobody)

    def play_on(server):
        for match, people in tables:
            match = people[0].at(server).match(match)
            people[match["turn"]["seat"]].at(server).move(match, "auto")

    def interrupted(db, match_id, calls=count(), convert=matches.convert):  # noqa: B008
        if next(calls) == 2:
            raise KeyboardInterrupt
        convert(db, match_id)

    monkeypatch.setattr(matches, "convert", interrupted)
    with started(site, KEY) as first:
        play_on(first)
        assert "Aborted" in protect(site).stderr
        assert site.sql("SELECT count(protected_head) FROM matches") == [(2,)]
        assert not site.sql("SELECT complete FROM data_protection")[0][0]
        play_on(first)
        assert protect(site).exit_code == 0
        assert site.sql("SELECT complete FROM data_protection")[0][0]
        assert "Rows converted: 0." in protect(site).stdout
        play_on(first)

    with started(site, KEY, NEW_KEY) as slower, started(site, NEW_KEY, KEY) as quicker:
        for server in (slower, quicker, slower):
            play_on(server)
        assert "lacks a key" in run_rummy("export", on=site, RUMMY_DATA_KEYS=NEW_KEY).stderr
        assert protect(site).exit_code == 0

    with started(site, NEW_KEY) as last, service_of(site) as service:
        play_on(last)
        assert studio.at(last).post("/players", {"external_id": "ann"})["id"] == ann.id
        assert last.post("/players", {"link_code": code})["id"] == host.id
        assert host.at(last).match(room)["invite"] == room["invite"]
        assert ann.at(last).post(f"{path_of(room)}/seats")["status"] == "playing"
        assert loser.at(last).post(f"{path_of(done)}/rematch")["rematch_of"] == done["id"]
        assert loser.at(last).match(done)["rematch"]
        assert secret_store.keys(service.db, studio.id) == [b64decode(secret[6:])]
        assert last.http.get("/readyz").is_success
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0
    outsider = run_rummy("audit", "--jobs", 1, on=site, RUMMY_DATA_KEYS="")
    assert (outsider.exit_code, "were not checked" in outsider.stdout) == (0, True)


@on_sqlite
def test_a_match_against_a_bot_is_played_and_verified(site):
    with started(site, KEY) as nobody:
        me = nobody.guest()
        play_out(me.create(bots=["easy"]), [me])

    assert run_rummy("verify", "-", stdin=run_rummy("export", on=site).stdout).exit_code == 0
    assert run_rummy("audit", "--jobs", 1, on=site).exit_code == 0


@on_sqlite
def test_a_damaged_match_is_encrypted_and_can_still_be_mended(site, nobody):
    match, [player, _] = seat_people(nobody)
    restore = lose_event(site, match, 2)

    with started(site, KEY) as keyed:
        found = protect(site)
        assert (found.exit_code, "Event 2 is missing" in found.stderr) == (1, True)
        assert site.sql("SELECT count(protected_head) FROM matches") == [(1,)]
        restore()
        assert run_rummy("matches", "rebuild", match["id"], on=site).exit_code == 0
        assert player.at(keyed).match(match)["status"] == "playing"


@on_sqlite
def test_a_conversion_does_not_finish_while_plain_rows_are_written(site, nobody):
    nobody.guest()

    with service_of(site, RUMMY_DATA_KEYS=KEY) as service, pytest.MonkeyPatch.context() as patch:
        patch.setattr(conversion, "SETTLE_MS", 0)
        late = iter([lambda: seat_people(nobody)] * 3)
        convert = secret_store.convert
        patch.setattr(secret_store, "convert", lambda *given: next(late)() and convert(*given))

        assert "still being written" in conversion.protect(service.db, int).unfinished
        assert protection.of(service.db).accepts_plain


@on_sqlite
def test_a_running_process_never_goes_back_to_plain_rows(site, nobody):
    nobody.guest()
    with started(site, KEY) as keyed:
        keyed.guest()
        converting = Backup(site)
        protect(site)
        assert keyed.http.get("/readyz").is_success

        converting.restore("data_protection")

        assert "replaced by another" in keyed.http.get("/readyz").json()["detail"]


@on_sqlite
def test_a_process_that_lacks_a_key_stops_and_quarantines_nothing(site, nobody):
    old = nobody.guest()

    with started(site, KEY) as first:
        match = old.at(first).create()
        assert old.refused("GET", path_of(match)) == (503, "unavailable")
        assert "set RUMMY_DATA_KEYS" in nobody.http.get("/readyz").json()["detail"]
        with started(site, NEW_KEY, KEY) as second:
            later = old.at(second).create()
        assert old.at(first).refused("GET", path_of(later)) == (503, "unavailable")

    assert site.sql("SELECT count(quarantine) FROM matches") == [(0,)]


def test_a_missing_or_wrong_key_stops_a_start_with_one_line(site):
    with started(site, KEY) as nobody:
        nobody.guest()

    for keys, said in (("", "set RUMMY_DATA_KEYS"), (NEW_KEY, "holds no key")):
        for command in (["serve"], ["worker"], ["export"], ["db", "protect"]):
            stopped = run_rummy(*command, on=site, RUMMY_DATA_KEYS=keys)
            [line] = stopped.stderr.splitlines()
            assert (stopped.exit_code, said in line, "DATABASE_URL" in line) == (2, True, False)


def test_keys_are_read_in_any_case_and_spacing_and_never_repeated():
    settings = read_settings({"RUMMY_DATA_KEYS": f" {KEY.upper()}, {NEW_KEY},\n"})
    assert settings.data_keys == (bytes.fromhex(KEY), bytes.fromhex(NEW_KEY))
    assert "data_keys" not in repr(settings)

    for bad in (",", f"{KEY},{NEW_KEY[1:]}"):
        with pytest.raises(SettingError, match="RUMMY_DATA_KEYS must list") as raised:
            read_settings({"RUMMY_DATA_KEYS": bad})
        assert KEY not in str(raised.value)


def test_keys_are_recommended_on_postgresql_alone():
    postgres = {"DATABASE_URL": "postgresql:///rummy", "RUMMY_SIGNING_KEY": KEY}

    [warning] = setting_warnings(postgres)
    assert warning.startswith("RUMMY_DATA_KEYS is not set")
    assert not list(setting_warnings(postgres | {"RUMMY_DATA_KEYS": KEY}))
    assert not list(setting_warnings({}))
