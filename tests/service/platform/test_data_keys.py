"""What is stored is encrypted with no setting: from the start, after an upgrade, and only then."""

import json
import re
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from unittest import mock

import pytest

from harness.apps import App
from harness.client import Caller, in_process, path_of, seat_people
from harness.ledger import Backup, service_of
from harness.site import run_rummy
from rummy_core.shuffle import secret_of
from rummy_service.features.feeds import secret_store
from rummy_service.features.integrity.protect import matches
from rummy_service.matches.store.loading import load_match
from rummy_service.platform.identity import SYSTEM
from rummy_service.server import preflight
from rummy_service.service import Service
from rummy_service.settings import SettingError, read_settings, setting_warnings
from tests.support.data_keys import KEY, NEW_KEY, RELEASES, dump, load_release, started

on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("database_kind", ["postgres"], indirect=True)
needs_an_empty_database = pytest.mark.unsharded("it needs an empty database")


def secrets_in(text, site):
    """The kinds of secret that can be found in `text`, as they are or in hex."""
    hidden = []
    with service_of(site) as service:
        for (app,) in site.sql("SELECT id FROM apps"):
            hidden += [("webhook secret", key.hex()) for key in secret_store.keys(service.db, app)]
        for (match,) in site.sql("SELECT id FROM matches WHERE status = 'playing'"):
            loaded = load_match(service.db, SYSTEM, match)
            room, hand = loaded.room, loaded.match.hand_number
            hidden += [("seed", room.seed.hex()), ("invite", room.invite), ("watch", room.watch)]
            hidden.append(("secret", secret_of(room.seed, hand)))
    assert {kind for kind, _ in hidden} == EVERY_KIND
    forms = [(kind, form) for kind, value in hidden for form in (value, value.encode().hex())]
    return {kind for kind, form in forms if form in text.lower()}


EVERY_KIND = {"seed", "secret", "invite", "watch", "webhook secret"}


@pytest.fixture
def plain(site):
    """What release 0.2.0 stored with no data keys. Returns its matches."""
    folder = RELEASES / "0.2.0" / site.kind
    load_release(site, folder)
    return json.loads((folder / "matches.json").read_bytes())


def one_line(result):
    [line] = result.stderr.splitlines()
    assert (result.exit_code, "DATABASE_URL" in line) == (2, False), line
    return line


def refusal_to_serve(site, **env):
    with service_of(site, **env) as service, pytest.raises(SettingError) as raised:
        preflight.check(service)
    return str(raised.value)


def test_with_no_setting_a_dump_holds_no_card_seed_or_secret_of_a_live_match(site, nobody):
    issued = json.loads(run_rummy("apps", "issue", "Studio", "--json", on=site).stdout)
    studio = App(nobody.http, issued["token"], issued["id"])
    studio.create(players=[studio.sign_in(name).id for name in "ab"], seated=True)
    seat_people(nobody, "rummy")

    text = dump(site)

    assert secrets_in(text, site) == set()
    assert b64decode(issued["webhook_secret"].removeprefix("whsec_")).hex() not in text.lower()
    # Before the first move only an upcard is public, and it stands alone.
    assert not re.search(r"\W[2-9TJQKA][CDHS]\W+[2-9TJQKA][CDHS]\W+", text)


@needs_an_empty_database
def test_an_upgrade_encrypts_what_was_stored_and_can_be_interrupted(site, plain, monkeypatch):
    def interrupted(*given, calls=count(), convert=matches.convert):  # noqa: B008
        if next(calls) == 2:
            raise KeyboardInterrupt
        convert(*given)

    monkeypatch.setattr(matches, "convert", interrupted)
    before = dump(site)

    assert "Aborted" in run_rummy("db", "upgrade", on=site).stderr
    assert site.sql("SELECT count(protected_head) FROM matches") == [(2,)]
    assert "run `rummy db upgrade`" in refusal_to_serve(site)
    with in_process(Service(read_settings(site.env))) as early:
        for kept in plain.values():
            refusal = Caller(early.http, kept["tokens"][0]).refused("GET", path_of(kept))
            assert refusal == (503, "unavailable")
    assert run_rummy("db", "upgrade", on=site).exit_code == 0

    assert secrets_in(before, site) == EVERY_KIND
    assert secrets_in(dump(site), site) == set()
    files = b"".join(path.read_bytes() for path in site.folder.glob("rummy.sqlite3*"))
    assert secrets_in(files.hex(), site) == set()
    assert site.sql("SELECT count(quarantine) FROM matches") == [(0,)]
    assert "Rows converted" not in run_rummy("db", "upgrade", on=site).stdout


@pytest.mark.slow
@needs_an_empty_database
def test_machines_that_upgrade_at_once_all_succeed(site, plain):
    with ThreadPoolExecutor(3) as machines:
        results = list(machines.map(lambda _: site.rummy("db", "upgrade"), range(3)))

    assert [(each.returncode, each.stderr) for each in results] == [(0, "")] * 3
    assert secrets_in(dump(site), site) == set()
    assert site.sql("SELECT count(quarantine) FROM matches") == [(0,)]


@needs_an_empty_database
def test_an_upgrade_takes_only_a_key_that_the_database_lists(site, plain):
    listed, before = site.env.pop("RUMMY_SIGNING_KEY"), dump(site)

    for command in (["db", "upgrade"], ["serve"]):
        for key in ("", KEY):
            assert "lists" in one_line(run_rummy(*command, on=site, RUMMY_SIGNING_KEY=key))
    assert (dump(site), list(site.folder.glob("signing*"))) == (before, [])

    (site.folder / "signing.key").write_text(f"\ufeff{listed.upper()}\r\n", "utf-8")
    assert run_rummy("db", "upgrade", on=site).exit_code == 0
    assert secrets_in(dump(site), site) == set()


@on_sqlite
def test_a_damaged_match_is_encrypted_and_can_still_be_mended(site, plain):
    kept = plain["gin-playing"]
    its_own = f"match_id = '{kept['id']}' AND seq = 2"
    site.sql(f"CREATE TABLE lost AS SELECT * FROM events WHERE {its_own}")
    site.sql("DROP TRIGGER events_no_delete")
    site.sql(f"DELETE FROM events WHERE {its_own}")

    assert "Event 2 is missing" in run_rummy("db", "upgrade", on=site).stderr
    assert site.sql("SELECT id FROM matches WHERE protected_head IS NULL") == []
    site.sql("INSERT INTO events SELECT * FROM lost")
    assert run_rummy("matches", "rebuild", kept["id"], on=site).exit_code == 0
    with in_process(site.service()) as nobody:
        assert Caller(nobody.http, kept["tokens"][0]).match(kept)["status"] == "playing"


@on_sqlite
def test_no_plain_row_is_converted_once_an_upgrade_has_finished(site, plain):
    with mock.patch.object(matches, "convert", side_effect=KeyboardInterrupt):
        run_rummy("db", "upgrade", on=site)
    unfinished = Backup(site)
    run_rummy("db", "upgrade", on=site)
    site.sql("UPDATE tokens SET role = 'auditor', tag = NULL")

    assert run_rummy("db", "upgrade", on=site).exit_code == 0
    unfinished.restore("data_protection")
    assert "turned back" in one_line(run_rummy("serve", on=site))

    assert site.sql("SELECT count(tag) FROM tokens") == [(0,)]


def test_a_missing_or_wrong_key_stops_a_start_with_one_line_and_changes_nothing(site, nobody):
    seat_people(nobody)
    (site.folder / "signing.key").unlink()
    before = dump(site)

    for key in ("", KEY):
        for command in (["serve"], ["worker"], ["db", "upgrade"], ["recover"], ["keys", "rotate"]):
            line = one_line(run_rummy(*command, on=site, RUMMY_SIGNING_KEY=key))
            assert "RUMMY_SIGNING_KEY" in line
        assert "`rummy recover --lost-key`" in refusal_to_serve(site, RUMMY_SIGNING_KEY=key)
    assert (dump(site), list(site.folder.glob("signing*"))) == (before, [])


@on_postgres
@needs_an_empty_database
def test_the_procfile_makes_up_no_key_for_postgresql(site):
    assert run_rummy("db", "upgrade", on=site).exit_code == 0

    assert "RUMMY_SIGNING_KEY" in refusal_to_serve(site)
    away = "postgresql:///rummy?host=/no/such/folder"
    assert "RUMMY_SIGNING_KEY" in refusal_to_serve(site, DATABASE_URL=away)
    assert "RUMMY_SIGNING_KEY" in one_line(run_rummy("apps", "issue", "Studio", on=site))
    assert list(site.folder.iterdir()) == []
    with service_of(site, RUMMY_SIGNING_KEY=KEY) as service:
        preflight.check(service)
    assert "Back that file up" in next(setting_warnings(site.env))
    assert list(setting_warnings(site.env | {"RUMMY_SIGNING_KEY": KEY})) == []


@on_sqlite
def test_a_process_that_lacks_a_key_stops_and_quarantines_nothing(site):
    with started(site, KEY) as first:
        me = first.guest()
        with started(site, NEW_KEY, KEY) as second:
            later = me.at(second).create()

        assert me.refused("GET", path_of(later)) == (503, "unavailable")
        assert "lacks a key" in first.http.get("/readyz").json()["detail"]
    assert site.sql("SELECT count(quarantine) FROM matches") == [(0,)]


@pytest.mark.parametrize(
    ("name", "field"), [("RUMMY_DATA_KEYS", "data_keys"), ("RUMMY_SIGNING_KEY", "signing_keys")]
)
def test_keys_are_read_in_any_case_and_spacing_and_never_repeated(name, field):
    settings = read_settings({name: f" {KEY.upper()}, {NEW_KEY},\n"})
    assert getattr(settings, field) == (bytes.fromhex(KEY), bytes.fromhex(NEW_KEY))
    assert field not in repr(settings)

    for bad in (",", f"{KEY},{NEW_KEY[1:]}"):
        with pytest.raises(SettingError, match=f"{name} must hold") as raised:
            read_settings({name: bad})
        assert KEY not in str(raised.value)
