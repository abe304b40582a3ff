"""Judging one export: its log by the rules, then its seal, proof, receipts and entropy."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rummy_core.events import LOG_FORMAT
from rummy_core.moves import Json
from rummy_core.refusals import quoted
from rummy_core.verify import BotCheck, Check, Fault, Report, Watcher, verify_log
from rummy_service.features.integrity.audit.entropy import with_entropy
from rummy_service.features.integrity.audit.files import Unreadable
from rummy_service.features.integrity.audit.heads import (
    Keys,
    Mark,
    SignedHead,
    read_head,
    receipts_in,
)
from rummy_service.features.integrity.audit.proofs import (
    declared_restores,
    restore_that_cut,
    with_proof,
)
from rummy_service.features.integrity.ledger.records import Start

_NOTHING: Mapping[str, Any] = {}
_LOST = "It was lost in a declared restore"
_NO_KEY = (
    "It keeps the rules, but anybody could have made it up. Save the service's /v1/keys and give "
    "that file with --key, or give --unsigned to check the rules alone."
)
_NO_SEAL = (
    "It keeps the rules, but has no seal, and no proof from the ledger. Export it again over HTTP, "
    "or once it has ended."
)

Receipts = Mapping[str, Sequence[SignedHead]]
"""By match id."""


class Evidence(NamedTuple):
    """What an auditor holds beside the exports."""

    keys: Keys = _NOTHING
    receipts: Receipts = _NOTHING
    marks: Mapping[str, Mark] = _NOTHING
    """The heads in a checkpoint, by match id."""
    restores: Sequence[Start] = ()
    require_proof: bool = False
    bots: bool = False
    """Whether to make the computer's moves again."""
    unsigned: bool = False
    """Whether the rules alone are asked about, and not who wrote the log."""


_RULES_ALONE = Evidence(unsigned=True)


def verify_export(
    export: Json, held: Evidence = _RULES_ALONE, watch: Watcher | None = None
) -> Report:
    """Raises `Unreadable` if the receipts that it holds are malformed."""
    if export["format"] != LOG_FORMAT:
        why = f"This release reads the format {LOG_FORMAT}, not {quoted(export['format'])}."
        return Report(checks=(), unknown=Fault(1, why))
    bots = BotCheck(watch) if held.bots else None
    report = verify_log(export.get("events"), bots.watch if bots else watch)
    if (match_id := report.match_id) is None:
        return report.with_checks(Check("seal", "not_checked", "The log names no match."))
    events, keys, keeps_rules = export["events"], held.keys, report.ok
    report = report.with_checks(_check_seal(export.get("seal"), match_id, events, keys))
    restores = []
    if keeps_rules:
        report = with_proof(report, export.get("proof"), keys, required=held.require_proof)
        restores = [*held.restores, *declared_restores(export.get("restores"), keys)]
    if own := [*held.receipts.get(match_id, ()), *receipts_in(export)]:
        report = report.with_checks(_check_receipts(own, match_id, events, keys, restores))
    if mark := held.marks.get(match_id):
        report = report.with_checks(_check_mark(mark, events, restores))
    if keeps_rules:
        agreed = [r for r in own if not _contradiction(r.seq, r.hash, events, "a receipt")]
        report = with_entropy(report, events, agreed)
    return unless_unproven(bots.added_to(report) if bots else report, held)


def unless_unproven(report: Report, held: Evidence) -> Report:
    """Keeping the rules is not enough, since anybody can write a log that does."""
    if held.unsigned or report.is_signed or _is_as_audited(report, held):
        return report
    return report._replace(unproven=_NO_SEAL if held.keys else _NO_KEY)


def _is_as_audited(report: Report, held: Evidence) -> bool:
    """A match that has no ending to prove is sound so far as an auditor's checkpoint names it."""
    match = report.match
    if match is None or match.reason:
        return False
    return held.marks.get(match.id) == (match.id, match.seq, match.hash)


def is_lost_in_restore(report: Report) -> bool:
    """Whether a declared restore explains all that is wrong."""
    failed = [check for check in report.checks if check.status == "failed"]
    return bool(failed) and all(check.detail.startswith(_LOST) for check in failed)


def _check_seal(found: object, match_id: str, events: list[object], keys: Keys) -> Check:
    if found is None:
        return Check("seal", "not_checked", "There is none. The ledger's proof can stand for it.")
    try:
        seal = read_head(found, "The seal is malformed.")
    except Unreadable as flaw:
        return Check("seal", "failed", str(flaw))
    if keys and (why := seal.signature_fault(keys)):
        return Check("seal", "failed", f"The seal {why}.")
    if seal.match_id != match_id:
        return Check("seal", "failed", f"The seal is that of match {quoted(seal.match_id)}.")
    if fault := _contradiction(seal.seq, seal.hash, events, "the seal"):
        return Check("seal", "failed", fault.why, fault.seq)
    if seal.seq < len(events):
        return Check("seal", "failed", "It was added after the seal was made.", seal.seq + 1)
    if not keys:
        return Check("seal", "not_checked", "The seal was not checked: that needs --key.")
    return Check("seal", "passed", f"Key {seal.key_id} signed the last event.")


def _check_receipts(
    receipts: Sequence[SignedHead],
    match_id: str,
    events: list[object],
    keys: Keys,
    restores: Sequence[Start],
) -> Check:
    unproven = None
    for receipt in sorted(receipts, key=lambda receipt: receipt.seq):
        if keys and (why := receipt.signature_fault(keys)):
            unproven = f"The receipt for event {receipt.seq} {why}, so it proves nothing."
        elif receipt.match_id != match_id:
            why = f"It holds a receipt for another match, {quoted(receipt.match_id)}."
            return Check("receipts", "failed", why)
        elif fault := _contradiction(receipt.seq, receipt.hash, events, "a receipt", restores):
            unsigned = "" if keys else " Give --key to prove that the service signed it."
            return Check("receipts", "failed", fault.why + unsigned, fault.seq)
    if unproven:
        return Check("receipts", "failed", unproven)
    agreed = f"The log agrees with every receipt, up to event {max(r.seq for r in receipts)}"
    if not keys:
        return Check("receipts", "not_checked", f"{agreed}; their signatures need --key.")
    return Check("receipts", "passed", f"{agreed}.")


def _check_mark(mark: Mark, events: list[object], restores: Sequence[Start]) -> Check:
    if fault := _contradiction(mark.seq, mark.hash, events, "the checkpoint", restores):
        return Check("checkpoint", "failed", fault.why, fault.seq)
    return Check("checkpoint", "passed", f"The log holds event {mark.seq} of the checkpoint.")


def _contradiction(
    seq: int, digest: str, events: Sequence[object], witness: str, restores: Sequence[Start] = ()
) -> Fault | None:
    """How a log differs from a witness's word that event `seq` has this hash."""
    event = events[seq - 1] if seq <= len(events) else None
    if isinstance(event, dict) and event.get("hash") == digest:
        return None
    if restores and (restore := restore_that_cut(events, seq, restores)):
        return Fault(seq, f"{_LOST}, which voided the match at {restore.at}; {witness} names it.")
    if seq > len(events):
        why = f"The log is cut short: it has {len(events)} events, and {witness} names event {seq}."
        return Fault(len(events) + 1, why)
    return Fault(
        seq, f"The log was rewritten at or before this event: {witness} gives another hash."
    )
