"""`rummy monitor`, `rummy recover`, and what each checker makes of a restore."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from werkzeug import Response

from harness.client import path_of, seat_people
from harness.ledger import Backup, forget_ledger, keep_ledger, resigned_match, served, service_of
from harness.site import Site
from rummy_service.app import create_app
from rummy_service.features.integrity.ledger import queries, writer
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.integrity.ledger.index import Index, Places
from rummy_service.features.integrity.ledger.records import read_head


@pytest.fixture
def answers():
    """What a dishonest server says instead, by the start of the path."""
    return {}


@pytest.fixture
def monitor(rummy, site, nobody, answers):
    with service_of(site) as service:
        app = create_app(service)

        def serve(environ, start):
            instead = (
                Response(v) for k, v in answers.items() if environ["PATH_INFO"].startswith(k)
            )
            return next(instead, app)(environ, start)

        with served(serve) as url:

            def look(*flags, state="state"):
                result = rummy("monitor", f"{url}/", "--state", state, "--json", *flags)
                look.result = json.loads(result.stdout)
                return result.exit_code, [finding["kind"] for finding in look.result["findings"]]

            yield look


def append(site, *entries):
    with service_of(site) as service:
        key, head = service.keyring.key(), read_head(queries.current(service.db).head)
        with service.db.transaction() as tx:
            writer.extend(tx, key, head, entries)


def made_up(count, digit="0"):
    return [Entry(f"{digit}{number:015x}", 1, digit * 64) for number in range(count)]


class TestOnOneDatabase:
    """A monitor sees only HTTP."""

    @pytest.fixture
    def site(self, tmp_path):
        return Site(tmp_path / "site")

    def test_it_reads_only_what_is_new_and_names_a_match_with_two_endings(
        self, site, nobody, monitor, monkeypatch
    ):
        assert monitor() == (0, [])
        match, _ = resigned_match(nobody)
        keep_ledger(site)
        for count in (300, 600):
            append(site, *made_up(count))
            assert monitor() == (0, [])
        assert (monitor.result["size"], monitor.result["new_entries"]) == (602, 300)

        monkeypatch.setattr(Index, "find", lambda *_: Places())
        append(site, Entry(match["id"], 7, "e" * 64))

        assert monitor() == monitor("--accept") == monitor(state="new") == (1, ["two_endings"])
        assert match["id"] in monitor.result["findings"][0]["why"]

    @pytest.mark.parametrize("regrown", [2, 3, 4])
    def test_it_says_if_the_ledger_shrinks_and_for_ever_if_it_forks(self, site, monitor, regrown):
        monitor()
        empty = Backup(site)
        append(site, *made_up(3))
        true = Backup(site)
        monitor()

        empty.restore()
        assert monitor() == monitor("--accept") == (1, ["cut"])
        append(site, *made_up(regrown, "1"))
        assert monitor() == (1, ["fork"])
        true.restore()
        assert monitor("--accept") == (1, ["fork"])
        sizes = [note.split("\n")[1] for note in monitor.result["findings"][0]["evidence"]]
        assert sizes == ["3", str(regrown)]

    def test_a_new_key_cannot_be_checked_until_it_is_accepted(self, site, nobody, monitor, saved):
        monitor()
        old = saved("old.json", nobody.get("/keys"))
        keep_ledger(
            site, RUMMY_SIGNING_KEY=f"{'0b' * 32},{(site.folder / 'signing.key').read_text()}"
        )

        assert monitor() == monitor("--key", old, state="new") == (2, ["new_key"])
        assert monitor("--key", saved("new.json", nobody.get("/keys")), state="new") == (0, [])
        assert monitor("--accept") == monitor() == (0, [])

    def test_accepting_a_new_key_accepts_no_loss_that_it_hid(self, site, nobody, monitor, rummy):
        monitor()
        backup = Backup(site)
        resigned_match(nobody)
        keep_ledger(site)
        monitor()
        backup.restore()
        keys = f"{'0b' * 32},{(site.folder / 'signing.key').read_text()}"
        assert rummy("recover", on=site, RUMMY_SIGNING_KEY=keys).exit_code == 0

        assert monitor() == (2, ["new_key"])
        assert monitor("--accept") == (1, ["lost_in_restore"])
        assert monitor("--accept") == (0, [])

    def test_it_takes_nothing_on_a_servers_word(self, site, nobody, monitor, answers):
        monitor()
        append(site, *made_up(3))
        note = nobody.http.get("/ledger/checkpoint").text
        bundle = nobody.http.get("/ledger/tile/entries/000.p/3").content

        for path, answer, due in [
            ("/ledger/checkpoint", note.replace("\n3\n", "\n2\n"), (1, ["damaged"])),
            ("/ledger/checkpoint", "<html>", (2, ["unreachable"])),
            ("/ledger/tile/0", bytes(96), (1, ["damaged"])),
            ("/ledger/tile/entries", bundle.replace(b'"seq":1', b'"seq":2'), (1, ["damaged"])),
            ("/ledger/tile/entries", bytes(17 * 2**20), (2, ["unreachable"])),
            ("/v1/ledger", "[]", (2, ["unreachable"])),
            ("/v1/ledger", '{"keys": [7, "x"], "history": [7, {}]}', (2, ["new_key"])),
        ]:
            answers[path] = answer
            assert monitor() == due, path
            answers.clear()
        assert (monitor(), monitor.result["new_entries"]) == ((0, []), 3)

    def test_a_cut_that_the_service_itself_has_noticed_is_still_unexplained(
        self, site, nobody, monitor, rummy
    ):
        monitor()
        rummy("recover", on=site)
        assert monitor() == (2, ["new_ledger"])
        assert monitor("--accept") == (0, [])
        backup = Backup(site)
        resigned_match(nobody)
        keep_ledger(site)
        monitor()

        backup.restore()
        keep_ledger(site)

        assert monitor() == (1, ["broken", "cut"])
        assert monitor("--accept") == (1, ["cut"])
        assert monitor(state="new") == (1, ["broken"])

    def test_a_restore_from_before_the_ledger_that_it_follows_is_told_as_one(
        self, site, nobody, monitor, rummy
    ):
        nobody.get("/keys")
        backup = Backup(site)
        resigned_match(nobody)
        keep_ledger(site)
        monitor()

        backup.restore()
        forget_ledger(site)
        assert monitor() == (1, ["cut"])
        rummy("recover", on=site)
        assert monitor() == (1, ["lost_in_restore", "new_ledger", "new_ledger"])


def test_a_bad_address_or_state_file_is_one_line_and_nothing_is_lost(rummy):
    with served(Response(status=404)) as url:
        assert rummy("monitor", url, "--state", "state").exit_code == 2
    Path("notes").write_text("Not a database. " * 20)
    with closing(sqlite3.connect("other")) as other:
        other.execute("CREATE TABLE t (a)")

    for arguments, said in [
        ((url, "--state", "notes"), "not a database"),
        ((url, "--state", "other"), "left alone"),
        ((url, "--state", "no/such/state"), "unable to open"),
        (("cards.example", "--state", "state"), "https://"),
    ]:
        result = rummy("monitor", *arguments)
        assert (result.exit_code, said in result.output) == (2, True), result.output
    assert Path("notes").read_text() == "Not a database. " * 20


def test_a_declared_restore_is_told_from_a_cut_and_neither_is_sound(
    site, nobody, monitor, rummy, saved
):
    kept, loser = resigned_match(nobody)
    match, people = seat_people(nobody, options={"target": 1000})
    room = loser.create()
    keep_ledger(site)
    backup, origin = Backup(site), nobody.get("/ledger")["origin"]
    receipt = saved("receipt.json", people[match["turn"]["seat"]].move(match, "draw"))
    people[0].post(f"{path_of(match)}/resign")
    gone, other = resigned_match(nobody)
    keep_ledger(site)
    lost_export = saved("gone.json", other.get(f"{path_of(gone)}/export"))
    keys = saved("keys.json", nobody.get("/keys"))
    assert monitor() == (0, [])

    def verify(*flags, **changes):
        export = saved("m.json", people[0].get(f"{path_of(match)}/export") | changes)
        result = rummy("verify", export, "--key", keys, "--json", *flags)
        last = json.loads(result.stdout.splitlines()[-1])
        return result.exit_code, last["lost_in_restore"], "declared restore" in last["summary"]

    backup.restore()
    assert monitor() == (1, ["cut"])
    assert rummy("audit", on=site).exit_code == 1
    assert people[0].refused("GET", f"{path_of(match)}/export") == (409, "contradicts_ledger")
    forget_ledger(site)
    assert verify("--receipt", receipt) == (1, False, False)

    recovered = rummy("recover", "--reason", "The disk failed.", on=site)

    assert (recovered.exit_code, origin in recovered.stdout) == (0, True)
    ended = loser.match(kept), people[0].match(match), loser.match(room)
    assert [each["reason"] for each in ended] == ["resigned", "cancelled", "cancelled"]
    assert nobody.get("/ledger")["origin"] != origin
    assert monitor() == monitor() == (1, ["lost_in_restore", "new_ledger"])
    assert monitor.result["findings"][0]["evidence"] == sorted([match["id"], gone["id"]])
    assert monitor("--accept") == monitor() == monitor(state="new") == (0, [])
    assert verify("--require-proof") == (0, False, False)
    assert verify("--receipt", receipt) == (1, True, True)
    start = nobody.get("/ledger")["history"][-1]["start"]
    assert verify("--receipt", receipt, restores=[start | {"previous_size": 0}]) == (
        1,
        False,
        False,
    )
    ledger = saved("ledger.json", nobody.get("/ledger"))
    assert verify("--receipt", lost_export, "--ledger", ledger) == (1, False, True)
    assert rummy("audit", on=site).exit_code == 0
    assert origin in loser.get(f"{path_of(kept)}/export")["proof"]
