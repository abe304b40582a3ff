"""`rummy verify`: files as people save them, seals, receipts and exit codes."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from harness.site import RUMMY
from rummy_core.moves import TAKE, Move
from rummy_core.rummy.hand import MOST_PUT_BACKS
from rummy_core.shuffle import MOST_HANDS
from rummy_service.features.integrity.audit import files
from tests.support.forgery import GONE, changed, forged
from tests.support.sample_logs import KEY, Sitting, full_log, receipt, sealed

EVENTS = full_log("gin")
EXPORT = sealed(EVENTS)
TEXT = json.dumps(EXPORT)
PRETTY = json.dumps(EXPORT, indent="\t", sort_keys=True).replace("\n", "\r\n") + "\r\n"


@pytest.fixture
def verify(rummy, saved):
    """With the service's key."""
    keys = saved("keys.json", {"items": [{"id": KEY.id, "public_key": KEY.public_key}]})
    return lambda *arguments, **options: rummy("verify", "--key", keys, *arguments, **options)


def checks(result):
    return {check["name"]: check["status"] for check in json.loads(result.stdout)["checks"]}


def test_a_forgery_exits_1_and_names_the_event(rummy, saved):
    result = rummy("verify", saved("m.json", sealed(forged(EVENTS, 7, "data.first_seat", 5))))

    assert result.exit_code == 1
    assert "Not sound at event 7. Its first_seat is 5" in result.stdout


@pytest.mark.parametrize("field", EXPORT["seal"])
def test_every_field_of_the_seal_is_checked(verify, saved, field):
    true = EXPORT["seal"][field]
    near = true - 1 if field == "seq" else ("1" if true[0] == "0" else "0") + true[1:]

    for value in (near, None, "\ud800", GONE):
        [seal] = changed([EXPORT["seal"]], 1, field, value)
        result = verify(saved("m.json", EXPORT | {"seal": seal}), "--json")

        assert (result.exit_code, checks(result)["seal"]) == (1, "failed")


@pytest.mark.parametrize(
    "held",
    [
        receipt(EVENTS, 12),
        {"events": [], "hand": {}, "match": {}, "receipt": receipt(EVENTS, 12)},
        [receipt(EVENTS, 3), {"receipt": receipt(EVENTS, 12)}],
        sealed(EVENTS[:12]),
    ],
    ids=["a receipt", "a move's answer", "a list", "an earlier export"],
)
def test_a_receipt_shows_up_an_operator_who_rewrites_or_cuts_a_log_and_seals_it(
    verify, saved, held
):
    def judged(events):
        result = verify(saved("m.json", sealed(events)), "--receipt", saved("r.json", held))
        return result.exit_code, result.stdout.splitlines()[0].removeprefix("m.json: match gin: ")

    assert judged(EVENTS)[0] == 0
    assert judged(EVENTS[:10]) == (
        1,
        "Not sound at event 11. The log is cut short: it has 10 events, "
        "and a receipt names event 12.",
    )
    code, line = judged(forged(EVENTS, 5, "data.bot", "hard"))
    assert (code, line[:44]) == (1, "Not sound at event 12. The log was rewritten")


def test_a_false_receipt_blames_no_event(verify, saved):
    false = receipt(EVENTS, 12) | {"hash": "0" * 64}
    result = verify(saved("m.json", EXPORT), "--receipt", saved("r.json", false), "--json")

    assert result.exit_code == 1
    assert json.loads(result.stdout)["first_bad"] is None
    assert "proves nothing" in result.stdout


def test_a_log_damaged_from_its_first_event_is_still_matched_to_its_receipts(verify, saved):
    export = saved("m.json", EXPORT | {"events": changed(EVENTS, 1, "at", "noon")})
    result = verify(export, "--receipt", saved("r.json", receipt(EVENTS, 9)))

    assert (result.exit_code, result.stderr) == (1, "")
    assert result.stdout.startswith("m.json: match gin: Not sound at event 1. Its at must be")


def test_a_receipt_for_a_match_that_was_dropped_does_not_pass(verify, saved):
    receipts = saved("r.json", receipt(Sitting().events, 1), receipt(EVENTS, 9))
    result = verify(saved("m.json", EXPORT), "--receipt", receipts, "--json")

    given, dropped = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, given["ok"], dropped["ok"], dropped["match_id"]) == (
        1,
        True,
        False,
        "m",
    )
    assert dropped["summary"] == "Not sound. A receipt names this match, and no file holds it."


@pytest.mark.parametrize(
    "saved_as",
    [
        TEXT.encode("utf-8-sig"),
        json.dumps(EXPORT, separators=(",", ":")).encode() + b"\r\n",
        PRETTY.encode(),
        PRETTY.encode("utf-16"),
        ("\ufeff" + PRETTY).encode("utf-16-be"),
        PRETTY.encode("utf-16-le"),
    ],
    ids=[
        "BOM",
        "compact",
        "CRLF, tabs and sorted keys",
        "PowerShell",
        "UTF-16 BE",
        "UTF-16 with no BOM",
    ],
)
def test_an_export_verifies_however_it_was_saved(verify, saved, saved_as):
    clean = verify(saved("m.json", EXPORT), "--json")
    Path("m.json").write_bytes(saved_as)

    assert (clean.exit_code, set(checks(clean).values())) == (0, {"passed"})
    assert verify("m.json", "--json").stdout == clean.stdout


BAD_FILES = {
    "It is empty": b" \r\n",
    "It is cut off": TEXT[:1000].encode(),
    "It is not JSON: see line 2": b'{\n<<<<<<< HEAD\n"format": "rummy-log/1"}',
    "It is not JSON: see line 1": b"<html><body>502 Bad Gateway</body></html>",
    "It is not text": b"\x89PNG\r\n\x1a\n\xff\xfe",
    "It is not an export": b'{"status": 404, "code": "match_not_found"}',
    "the key 'seq' twice": TEXT.replace('"seq": 9,', '"seq": 8, "seq": 9,').encode(),
    "the key 'format' twice": b'{"format":"rummy-log/2","format":"rummy-log/1"}\n',
    "nested too deeply": b"[" * 100_000,
    "too many digits": b'{"format": ' + b"9" * 5000 + b"}",
    "NaN": b'{"format": NaN}',
    "not 'rummy-log/2'": TEXT.replace("rummy-log/1", "rummy-log/2").encode(),
}


@pytest.mark.parametrize("command", ["verify", "replay"])
@pytest.mark.parametrize("why", BAD_FILES)
def test_a_bad_file_gets_one_clear_line(rummy, command, why):
    Path("bad.json").write_bytes(BAD_FILES[why])
    result = rummy(command, "bad.json")

    [line] = result.output.splitlines()
    assert result.exit_code == 2
    assert "bad.json: " in line
    assert why in line


@pytest.mark.parametrize("flag", ["--key", "--receipt"])
@pytest.mark.parametrize("name", ["missing.json", ".", "other.json"])
def test_a_bad_key_or_receipt_file_stops_the_check(rummy, saved, flag, name):
    saved("other.json", {"status": 404})
    result = rummy("verify", saved("m.json", EXPORT), flag, name)

    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)


def test_a_value_past_the_limit_is_refused(rummy, monkeypatch):
    monkeypatch.setattr(files, "MOST_CHARACTERS", 1000)

    assert "more than 1,000" in rummy("verify", "-", stdin='["' + "x" * 10**6).stderr


@pytest.mark.parametrize(
    ("limit", "size", "what"),
    [
        ("MOST_CHARACTERS", len(TEXT), "characters"),
        ("MOST_BRACKETS", TEXT.count("{") + TEXT.count("["), "objects and lists"),
        ("MOST_COMMAS", TEXT.count(","), "commas"),
    ],
    ids=["characters", "brackets", "commas"],
)
def test_a_limit_is_exact_and_holds_for_each_value_alone(rummy, monkeypatch, limit, size, what):
    monkeypatch.setattr(files, limit, size)
    assert rummy("verify", "-", "--unsigned", stdin=TEXT * 3).stdout.count("Sound.") == 3

    monkeypatch.setattr(files, limit, size - 1)
    result = rummy("verify", "-", stdin=TEXT)
    assert result.exit_code == 2
    assert f"more than {size - 1:,} {what}" in result.stderr


def test_the_limits_allow_the_longest_match():
    """Two seats at Rummy who put the top card back as often as they may, in every turn."""
    sitting = Sitting("rummy", ("a" * 32, "b" * 32), target=1000).start()
    while sitting.match.hand_number == 1:
        for _ in range(MOST_PUT_BACKS):
            sitting.play(TAKE).play(Move("put_back"))
        sitting.turn(idly=True)
    text = json.dumps(sealed(sitting.events), indent=4)
    # Turns that take a card and keep it add fewer than a tenth more events.
    hands = MOST_HANDS * 1.1

    assert len(sitting.events) > 1900
    assert hands * len(text) < files.MOST_CHARACTERS
    assert hands * (text.count("{") + text.count("[")) < files.MOST_BRACKETS
    assert hands * text.count(",") < files.MOST_COMMAS


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces `ulimit -v`")
@pytest.mark.parametrize(
    ("command", "kilobytes", "why"),
    [
        ("verify", 500_000, "more than 2,000,000 objects and lists"),
        ("replay", 500_000, "more than 2,000,000 objects and lists"),
        ("verify", 150_000, "too large for the memory"),
    ],
)
def test_millions_of_empty_events_are_refused_in_little_memory(tmp_path, command, kilobytes, why):
    path = tmp_path / "empty.json"
    path.write_text('{"format":"rummy-log/1","events":[' + "{}," * 12_000_000 + "{}]}\n")
    limited = ["sh", "-c", f'ulimit -v {kilobytes} && exec "$@"', "sh", *RUMMY, command, path]
    done = subprocess.run(limited, capture_output=True, text=True, check=False)
    path.unlink()

    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert why in line


@pytest.mark.parametrize("chunk", [1, 7, 333])
def test_values_are_read_whole_wherever_a_chunk_ends(tmp_path, monkeypatch, chunk):
    monkeypatch.setattr(files, "_CHUNK", chunk)
    values = [{"a": [False, None, -12, "♥\U0001f0a1" * n]} for n in range(40)]
    text = "\n".join(json.dumps(value, ensure_ascii=n % 2) for n, value in enumerate(values))
    Path(tmp_path, "many").write_text(text, "utf-8")

    assert list(files.read_values(str(tmp_path / "many"))) == values


def test_junk_beside_a_forgery_does_not_hide_it(verify):
    cheat = sealed(forged(EVENTS, 7, "data.upcard", "JK"))
    result = verify("-", "missing.json", stdin=f"{TEXT}\n{json.dumps(cheat)}\n")

    assert result.exit_code == 1
    assert result.stdout.endswith("In all: 1 sound, 1 not sound, 1 unreadable.\n")


@pytest.mark.parametrize("command", ["verify", "replay"])
def test_a_log_cannot_steer_the_terminal(rummy, saved, command):
    result = rummy(
        command, "--unsigned", saved("m.json", sealed(Sitting(name="\x1b]0;x\x07\nSound").events))
    )

    assert r"\x1b]0;x\x07\nSound" in result.stdout


def test_the_offline_commands_load_no_web_or_database_code():
    script = (
        "import sys, rummy_service.cli, rummy_service.features.integrity.commands.verify, "
        "rummy_service.features.coaching.commands.replay; print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())

    assert "rummy_core.verify" in loaded
    assert not loaded & {"flask", "sqlalchemy", "psycopg", "sqlite3", "gevent"}
