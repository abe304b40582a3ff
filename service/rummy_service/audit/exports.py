"""Judging one export: its log by the rules, then its seal and any receipts by their signatures."""

from collections.abc import Mapping, Sequence

from rummy_core.events import LOG_FORMAT
from rummy_core.moves import Json
from rummy_core.refusals import quoted
from rummy_core.verify import Check, Fault, Report, Watcher, verify_log
from rummy_service.audit.files import Unreadable
from rummy_service.audit.heads import Head, Keys, read_head

Receipts = Mapping[str, Sequence[Head]]
"""By match id."""


def verify_export(
    export: Json,
    keys: Keys | None = None,
    receipts: Receipts | None = None,
    watch: Watcher | None = None,
) -> Report:
    if export["format"] != LOG_FORMAT:
        why = f"This release reads the format {LOG_FORMAT}, not {quoted(export['format'])}."
        return Report(checks=(), unknown=Fault(1, why))
    report = verify_log(export.get("events"), watch)
    if (match_id := report.match_id) is None:
        return report.with_checks(Check("seal", "not_checked", "The log names no match."))
    events = export["events"]
    report = report.with_checks(_check_seal(export.get("seal"), match_id, events, keys))
    if receipts and (own := receipts.get(match_id)):
        report = report.with_checks(_check_receipts(own, events, keys))
    return report


def _check_seal(found: object, match_id: str, events: list[object], keys: Keys | None) -> Check:
    if found is None:
        # Otherwise a forger would only have to leave the seal off.
        if keys:
            return Check("seal", "failed", "It has no seal to check against the key.")
        return Check("seal", "not_checked", "The seal was not checked: there is none.")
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


def _check_receipts(receipts: Sequence[Head], events: list[object], keys: Keys | None) -> Check:
    unproven = None
    for receipt in sorted(receipts, key=lambda receipt: receipt.seq):
        if keys and (why := receipt.signature_fault(keys)):
            unproven = f"The receipt for event {receipt.seq} {why}, so it proves nothing."
        elif fault := _contradiction(receipt.seq, receipt.hash, events, "a receipt"):
            unsigned = "" if keys else " Give --key to prove that the service signed it."
            return Check("receipts", "failed", fault.why + unsigned, fault.seq)
    if unproven:
        return Check("receipts", "failed", unproven)
    agreed = f"The log agrees with every receipt, up to event {max(r.seq for r in receipts)}"
    if not keys:
        return Check("receipts", "not_checked", f"{agreed}; their signatures need --key.")
    return Check("receipts", "passed", f"{agreed}.")


def _contradiction(seq: int, digest: str, events: Sequence[object], witness: str) -> Fault | None:
    """How a log differs from a witness's word that event `seq` has this hash."""
    if seq > len(events):
        why = f"The log is cut short: it has {len(events)} events, and {witness} names event {seq}."
        return Fault(len(events) + 1, why)
    event = events[seq - 1]
    if not isinstance(event, dict) or event.get("hash") != digest:
        return Fault(
            seq, f"The log was rewritten at or before this event: {witness} gives another hash."
        )
    return None
