"""What lets an auditor stand alone: a key of their own, revocations, and the operator log."""

import json
import secrets
from pathlib import Path

import pytest
from psycopg.conninfo import conninfo_to_dict

from harness.client import Caller, path_of, seat_people
from harness.damage import rewrite_log
from harness.ledger import keep_ledger, resigned_match, service_of
from rummy_service.server import preflight
from rummy_service.settings import SettingError

NEW = {"RUMMY_SIGNING_KEY": "0b" * 32}


def reading_only(site):
    """The settings of an auditor's own machine."""
    if site.kind == "sqlite":
        return {"DATABASE_URL": f"sqlite:///{site.folder}/rummy.sqlite3"}
    role, url = f"reader_{secrets.token_hex(4)}", site.env["DATABASE_URL"]
    site.sql(f"CREATE ROLE {role} LOGIN; GRANT SELECT ON ALL TABLES IN SCHEMA public TO {role}")
    return {
        "DATABASE_URL": "postgresql://{user}@{host}:{port}/{dbname}".format_map(
            conninfo_to_dict(url) | {"user": role}
        )
    }


def test_an_auditor_who_can_only_read_signs_a_checkpoint_and_checks_it_offline(
    site, nobody, rummy, saved
):
    resigned_match(nobody)
    match, people = seat_people(nobody)
    people[match["turn"]["seat"]].move(match, "draw")
    keep_ledger(site)
    keys, env = nobody.get("/keys"), reading_only(site)
    own = ["--checkpoint", "cp", "--sign-with", "own.key"]

    for _ in range(2):
        result = rummy(
            "audit", "--key", saved("keys.json", keys), *own, RUMMY_DATA_DIR="mine", **env
        )
        assert result.exit_code == 0, result.output
    assert rummy("audit", "--checkpoint", "theirs", on=site).exit_code == 0
    assert "unknown key" in rummy("audit", "--checkpoint", "theirs", *own[2:], on=site).stdout

    def verify(exports, *flags):
        given = ["--checkpoint", "cp", "--key", saved("keys.json", keys), *flags]
        result = rummy("verify", "-", *given, stdin=exports)
        return result.exit_code, result.stdout

    exports, mine = rummy("export", on=site).stdout, ("--key", "own.key.pub")
    assert verify(exports, *mine)[0] == 0
    assert "unknown key" in verify(exports)[1]
    assert "no file holds it" in verify(exports.partition("\n")[2], *mine)[1]
    rewrite_log(site, match, people[0].log(match)[:-1])
    code, said = verify(rummy("export", on=site).stdout, *mine)
    assert (code, "cut short" in said) == (1, True)
    assert Path("own.key").stat().st_mode & 0o777 == 0o600


def test_a_revoked_key_proves_nothing_and_signs_no_more(site, nobody, rummy, saved):
    match, loser = resigned_match(nobody)
    keep_ledger(site)
    export, before = loser.get(f"{path_of(match)}/export"), saved("old.json", nobody.get("/keys"))
    leaked = export["seal"]["key_id"]

    assert "still signs" in rummy("keys", "revoke", leaked, on=site).output
    old = (site.folder / "signing.key").read_text()
    both = {"RUMMY_SIGNING_KEY": f"{NEW['RUMMY_SIGNING_KEY']},{old}"}
    assert rummy("keys", "revoke", "0" * 16, on=site, **both).exit_code == 1
    with service_of(site) as still_running:
        still_running.keyring.key()
        assert rummy("keys", "revoke", leaked.upper(), on=site, **both).exit_code == 0
        with pytest.raises(SettingError, match="revoked"):
            still_running.check()

    after = saved("new.json", nobody.get("/keys"))
    assert json.loads(rummy("keys", "list", "--json", on=site).stdout) == nobody.get("/keys")
    result = rummy("verify", saved("m.json", export), "--key", after, "--key", before)
    assert (result.exit_code, "revoked key" in result.stdout) == (1, True)
    with service_of(site) as service, pytest.raises(SettingError, match="revoked"):
        preflight.check(service)
    history = nobody.get("/ledger")["history"]
    assert [(each["start"]["reason"], len(each["keys"])) for each in history] == [
        ("first", 1),
        ("revoked_key", 1),
    ]
    again = rummy("export", on=site, **NEW).stdout
    assert (
        rummy("verify", "-", "--key", saved("new.json", nobody.get("/keys")), stdin=again).exit_code
        == 0
    )
    assert rummy("audit", on=site, **NEW).exit_code == 0
    site.sql("UPDATE signing_keys SET revoked_at = NULL")
    assert "no longer marked" in rummy("audit", on=site, **NEW).stdout


def test_each_operators_command_is_recorded_for_auditors_to_read(site, nobody, rummy):
    match, [ann, _] = seat_people(nobody)
    token = rummy("auditors", "issue", "Board", on=site).stdout.strip()
    rummy("matches", "end", match["id"], "--reason", " Ticket\n7 ", "--by", "Support", on=site)
    rummy("auditors", "revoke", token, on=site)
    for reading in (["auditors", "list"], ["audit"], ["export"], ["matches", "quarantined"]):
        rummy(*reading, on=site)
    assert rummy("players", "erase", ann.id, "--reason", "x" * 501, on=site).exit_code == 2

    auditor = Caller(nobody.http, token)
    first = auditor.get("/operator-log", limit=3)
    records = first["items"] + auditor.get("/operator-log", cursor=first["next"])["items"]

    assert [(r["command"], r["arguments"], r["reason"], r["failed"]) for r in records] == [
        ("auditors issue", ["Board"], None, False),
        ("matches end", [match["id"]], "Ticket 7", False),
        ("auditors revoke", [], None, False),
        ("auditors revoke", [], None, True),
    ]
    assert records[1]["by"] == f"Support ({records[0]['by']})"
    printed = rummy("auditors", "log", "--json", on=site).stdout
    assert list(map(json.loads, printed.splitlines())) == records
    assert "Reason: Ticket 7" in rummy("auditors", "log", on=site).stdout
    assert ann.refused("GET", "/operator-log") == (403, "not_an_auditor")
