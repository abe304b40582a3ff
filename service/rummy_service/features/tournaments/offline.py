"""`rummy verify` for a tournament's export. It loads no web or database code."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from rummy_core.events import Event
from rummy_core.moves import Json
from rummy_core.verify import Check, Fault, Report
from rummy_core.verify.form import (
    DIGEST,
    NUMBER,
    TEXT,
    Malformed,
    Unknown,
    check_envelope,
    with_whole_numbers,
)
from rummy_service.features.integrity.audit.exports import Evidence, verify_export
from rummy_service.features.integrity.audit.files import Unreadable
from rummy_service.features.integrity.audit.heads import SIGNED, read_fields, signature_fault
from rummy_service.features.integrity.audit.proofs import with_proof_of
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.tournaments.rules import referee
from rummy_service.features.tournaments.rules.checking import Checker
from rummy_service.features.tournaments.rules.state import State

FORMAT = "rummy-tournament/1"
SEAL = "rummy-tournament-head/1"
"""The prefix of what its seal signs."""

_HEAD = {"tournament_id": TEXT, "seq": NUMBER, "hash": DIGEST}


class _Report(Report):
    @property
    def not_checked(self) -> list[str]:
        partial = any(c.name == "results" and c.status == "not_checked" for c in self.checks)
        return super().not_checked + ["the matches of its other rounds"] * partial


def head_of(state: State) -> Json:
    return {"tournament_id": state.id, "seq": state.seq, "hash": state.hash}


def verify_tournament(export: Json, held: Evidence) -> Iterator[Report]:
    events, matches = export.get("events"), export.get("matches")
    if not (isinstance(events, list) and events and isinstance(matches, list)):
        raise Unreadable("A tournament's export has a list of events, and one of matches.")
    sound: dict[str, list[Event]] = {}
    unknown = None
    for log in matches:
        if not (isinstance(log, dict) and "format" in log):
            raise Unreadable("One of its matches is not an export.")
        yield (report := verify_export(log, held))
        unknown = unknown or report.unknown
        keeps_rules = report.entropy is not None and report.verdict != "not_sound"
        if keeps_rules and report.match_id:
            kept = (event for event in log["events"] if event["type"] in referee.MILESTONES)
            sound[report.match_id] = [cast("Event", check_envelope(event)) for event in kept]
    report = _report(export, events, sound, held)
    if unknown and not report.unknown:
        why = "One of its matches cannot be checked."
        others = tuple(check for check in report.checks if check.name != "results")
        report = report._replace(checks=others, unknown=Fault(1, why))
    yield report


def _report(
    export: Json, events: Sequence[object], sound: Mapping[str, Sequence[Event]], held: Evidence
) -> Report:
    checker, checks, unknown = Checker(sound.get), [], None
    try:
        for event in events:
            checker.check(event)
    except Malformed as flaw:
        checks.append(Check("rules", "failed", str(flaw), checker.state.seq + 1))
    except Unknown as news:
        unknown = Fault(checker.state.seq + 1, str(news))
    state = checker.state
    named = state.id if state.seq else None
    report: Report = _Report(tuple(checks), len(events), named, unknown, subject="tournament")
    if checks or unknown:
        return report
    so_far = "" if state.has_ended else ", so far"
    kept = f"The draw, each round's pairings and the standings keep the rules{so_far}."
    report = report.with_checks(
        Check("rules", "passed", kept),
        _check_results(checker, with_whole_numbers(export.get("round"))),
        _check_seal(export.get("seal"), state, held),
    )
    head, required = Entry(state.id, state.seq, state.hash), held.require_proof and state.has_ended
    return with_proof_of(report, head, export.get("proof"), held.keys, required=required)


def _check_results(checker: Checker, only_round: object) -> Check:
    """An export of one round's logs answers for that round alone, and says so."""
    missing = checker.missing
    rounds = checker.state.match_ids
    if type(only_round) is int and 0 < only_round <= len(rounds):
        missing = [match_id for match_id in missing if match_id in rounds[only_round - 1]]
    if missing:
        return Check("results", "failed", f"It holds no sound log of match {missing[0]}.")
    if checker.missing:
        return Check("results", "not_checked", f"It has the logs of round {only_round} alone.")
    return Check("results", "passed", f"Each follows from its match's log, of {checker.matches:,}.")


def _check_seal(found: object, state: State, held: Evidence) -> Check:
    if found is None:
        return Check("seal", "not_checked", "There is none. The ledger's proof can stand for it.")
    try:
        seal = read_fields(found, SIGNED | _HEAD, "The seal is malformed.")
    except Unreadable as flaw:
        return Check("seal", "failed", str(flaw))
    if {name: seal[name] for name in _HEAD} != head_of(state):
        return Check("seal", "failed", "The seal is not that of the log's last event.")
    if not held.keys:
        return Check("seal", "not_checked", "The seal was not checked: that needs --key.")
    if why := signature_fault(seal, SEAL, head_of(state), held.keys):
        return Check("seal", "failed", f"The seal {why}.")
    return Check("seal", "passed", f"Key {seal['key_id']} signed the last event.")


FORMATS = {FORMAT: verify_tournament}
