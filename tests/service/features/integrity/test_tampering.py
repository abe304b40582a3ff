"""Every change to a log is caught: by its hashes, by the rules, or by a seal or a receipt."""

from typing import NamedTuple

import pytest

from rummy_core.verify import verify_log
from rummy_core.verify.form import DATA
from rummy_service.features.integrity.audit.exports import Evidence, verify_export
from rummy_service.features.integrity.audit.heads import SignedHead
from rummy_service.platform.keys.signing import SigningKey
from tests.support.forgery import GONE, changed, fields, rechained
from tests.support.sample_logs import HOUSES, KEYS, full_log, receipt, sealed

GAMES = pytest.mark.parametrize("game", ["gin", "rummy", *HOUSES])
FORGERS_KEY = SigningKey(bytes(32))

# With these changed, the log may be that of another match which was just as legal.
FREE_TO_CHANGE = {
    "match_created": ("data.rematch_of", "data.options"),
    "seat_taken": ("data.player", "data.bot"),
    "move_made": ("data.by", "data.move.end"),
}
NEAR_MISSES = {
    "player": "auto",
    "auto": "player",
    "clock": "bot",
    "easy": "hard",
    "draw": "take",
    "take": "draw",
    "discard": "knock",
    "knock": "discard",
    "pass": "draw",
    "big_gin": "pass",
    "high": "low",
    "low": "high",
    "gin": "rummy",
    "rummy": "gin",
}


class Tampering(NamedTuple):
    seq: int
    what: str
    events: list


def kind_of(event):
    data = event["data"]
    return event["type"], data.get("move", {}).get("type"), data.get("outcome"), *sorted(data)


def one_of_each_kind(events):
    return list({kind_of(event): event for event in reversed(events)}.values())


def other_values(path, value):
    """The field left out, a value of the wrong type, and the likeliest lie."""
    yield GONE
    if isinstance(value, bool):
        yield from (int(value), not value)
    elif isinstance(value, int):
        yield from (bool(value) if value < 2 else str(value), value + 1)
    elif value is None:
        yield from (False, 1)
    elif isinstance(value, str):
        yield None
        if path == "at":
            yield value.replace(".000", ".001")
        elif len(value) == 2:
            yield "7C" if value != "7C" else "8C"
        else:
            yield NEAR_MISSES.get(value) or ("1" if value[0] == "0" else "0") + value[1:]


def field_changes(events, in_full=""):
    """Fields whose paths start with `in_full` get every other value, and the rest only the lie."""
    for event in one_of_each_kind(events):
        for path, value in fields(event):
            others = list(other_values(path, value))
            for other in others if path.startswith(in_full) else others[-1:]:
                yield Tampering(event["seq"], path, changed(events, event["seq"], path, other))


def rearrangements(events):
    for event in one_of_each_kind(events):
        seq = event["seq"]
        before, after = events[: seq - 1], events[seq:]
        yield Tampering(seq, "dropped", before + after)
        yield Tampering(seq + 1, "doubled", [*before, event, event, *after])
        yield Tampering(len(events) + 1, "appended", [*events, event | {"at": events[-1]["at"]}])
        if after:
            # Their times stay in order, which would otherwise give the swap away.
            swapped = [after[0] | {"at": event["at"]}, event | {"at": after[0]["at"]}]
            yield Tampering(seq, "swapped", before + swapped + after[1:])


def export_of(events, seal):
    return {"format": "rummy-log/1", "events": events, "seal": seal}


def check_signatures_catch(forged, true):
    """Whichever seal it bears: the true one, the forger's, none, or the operator's new one."""
    for export in (export_of(forged, sealed(true)["seal"]), sealed(forged, FORGERS_KEY)):
        assert verify_export(export, Evidence(KEYS)).verdict == "not_sound"
    assert verify_export(export_of(forged, None), Evidence(KEYS)).verdict != "sound"
    held = SignedHead(**receipt(true, len(true)))
    assert (
        verify_export(sealed(forged), Evidence(KEYS, {held.match_id: [held]})).verdict
        == "not_sound"
    )


def test_the_sample_logs_hold_every_type_of_event_and_move():
    events = full_log("gin") + full_log("rummy")

    assert {event["type"] for event in events} == set(DATA)
    assert {event["data"]["move"]["type"] for event in events if "move" in event["data"]} == {
        *("draw", "take", "discard", "knock"),
        *("put_back", "open", "meld", "lay_off", "swap_joker"),
    }


def test_the_logs_with_house_rules_hold_each_new_move_and_way_to_score():
    reports = [verify_log(full_log(house)) for house in HOUSES]
    hands = [report.match.hand for report in reports]

    assert all(report.ok for report in reports)
    assert {hand.result.outcome for hand in hands} == {"knock", "undercut", "big_gin"}
    assert {hand.rules.doubled for hand in hands} == {False, True}
    assert {0, 10} < {hand.rules.knock_limit for hand in hands}
    assert any(kind_of(event)[1] == "pass" for house in HOUSES for event in full_log(house))


@GAMES
def test_with_the_hashes_left_alone_the_very_event_is_named(game):
    events = full_log(game)
    changes = field_changes(events, in_full="" if game != "rummy" else ())

    for seq, what, tampered in [*changes, *rearrangements(events)]:
        # One more event than the change, as what follows cannot matter and costs time.
        bad = verify_log(tampered[: seq + 1]).first_bad

        assert bad, (seq, what)
        assert bad.seq == seq, (seq, what, bad)


@GAMES
def test_a_changed_field_under_a_new_chain_is_caught_by_the_rules_or_else_by_signatures(game):
    events = full_log(game)
    by_signatures = set()

    for seq, path, tampered in field_changes(events, "" if game != "rummy" else "data.move"):
        if path == "hash":
            continue
        forged, kind = rechained(tampered), events[seq - 1]["type"]
        report = verify_log(forged)
        if report.verdict == "not_sound":
            assert report.first_bad.seq >= seq, (seq, path, report.first_bad)
            continue
        if report.verdict == "cannot_check":
            assert path in ("type", "data.rules"), (seq, path)
        else:
            assert path.startswith(("at", *FREE_TO_CHANGE.get(kind, ()))), (seq, path)
        if path not in by_signatures:
            by_signatures.add(path)
            check_signatures_catch(forged, events)

    assert {"at", "type", "data.player"} <= by_signatures


@GAMES
def test_events_moved_about_under_a_new_chain_are_caught_by_the_rules_or_else_by_signatures(game):
    events = full_log(game)
    commuting = {"seat_taken", "entropy_added", "seat_resigned"}
    plays = {"meld", "lay_off", "swap_joker"}

    for seq, what, tampered in rearrangements(events):
        forged = rechained(tampered, renumber=True)
        if verify_log(forged).verdict != "not_sound":
            kinds = {kind_of(event)[1] or event["type"] for event in forged[seq - 1 : seq + 1]}
            assert (what == "swapped" and (kinds & commuting or kinds <= plays)) or (
                what == "doubled" and forged[seq - 1]["type"] == "entropy_added"
            ), (seq, what)
            check_signatures_catch(forged, events)


@GAMES
def test_a_log_cut_short_in_mid_hand_keeps_the_rules_but_not_its_seal_or_a_receipt(game):
    events = full_log(game)
    short = events[:12]

    assert verify_log(short).ok
    check_signatures_catch(short, events)


def test_a_watcher_changes_no_report():
    events = full_log("gin")

    for _, _, tampered in [*field_changes(events, in_full="data.move"), *rearrangements(events)]:
        forged = rechained(tampered, renumber=True)

        assert verify_log(forged) == verify_log(forged, watch=lambda *_: None)
