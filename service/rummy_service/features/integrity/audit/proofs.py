"""Checking, offline, what an export says of the ledger: its proof, and any declared restore."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from rummy_core.events import read_time
from rummy_core.verify import Check, Fault, Report
from rummy_core.verify.form import with_whole_numbers
from rummy_service.features.integrity.audit.files import Unreadable, read_values
from rummy_service.features.integrity.audit.heads import Keys, usable
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.notes import read_proof
from rummy_service.features.integrity.ledger.records import RESTORE, Start, is_signed_by, read_start


def with_proof(report: Report, found: object, keys: Keys, *, required: bool) -> Report:
    """For a log that has kept the rules to its last event."""
    match = report.match
    assert match is not None
    head = Entry(match.id, match.seq, match.hash)
    return with_proof_of(report, head, found, keys, required=required and bool(match.reason))


def with_proof_of(
    report: Report, head: Entry, found: object, keys: Keys, *, required: bool
) -> Report:
    """For any log whose last event is `head`."""
    if found is None:
        if not required:
            return report
        detail = "It has no proof that its ending is in the ledger."
        return report.with_checks(Check("ledger", "failed", detail))
    try:
        proof = read_proof(found)
        signers = proof.note.signers(usable(keys))
    except LedgerDamaged as flaw:
        return report.with_checks(Check("ledger", "failed", f"The proof is bad. {flaw}"))
    if not proof.includes(head.leaf):
        detail = "The proof does not put this log's last event in the ledger."
        return report.with_checks(Check("ledger", "failed", detail))
    origin, size, _ = proof.note.checkpoint
    where = f"Its ending is entry {proof.position:,} of {size:,} in {origin}"
    if signers:
        return report.with_checks(Check("ledger", "passed", f"{where}."))
    if not keys:
        return report.with_checks(Check("ledger", "not_checked", f"{where}; that needs --key."))
    why = "The checkpoint in its proof is signed by an unknown or revoked key."
    unchecked = report._replace(unknown=Fault(head.seq, why))
    return unchecked.with_checks(Check("ledger", "not_checked", why))


def declared_restores(found: object, keys: Keys) -> list[Start]:
    """Those that the service has signed. With no key, nothing shows that one was declared."""
    restores = []
    for each in found if isinstance(found, list) else ():
        with suppress(LedgerDamaged):
            start = read_start(with_whole_numbers(each))
            if start.reason == RESTORE and is_signed_by(start, usable(keys)):
                restores.append(start)
    return restores


def read_starts(path: str) -> list[Any]:
    """From a saved `/v1/ledger`."""
    starts: list[Any] = []
    for value in read_values(path):
        history = value.get("history") if isinstance(value, dict) else None
        if not isinstance(history, list):
            raise Unreadable("It is not a saved /v1/ledger, which has a history.")
        starts += (each.get("start") for each in history if isinstance(each, dict))
    return starts


def restore_that_cut(events: Sequence[Any], seq: int, restores: Sequence[Start]) -> Start | None:
    """The restore that explains why a sound log lacks its old event `seq`.

    It voided the match, and the log stopped short of that event before it did.
    """
    if events[-1]["type"] != "match_ended" or events[-1]["data"]["reason"] != "cancelled":
        return None
    times = [read_time(event["at"].upper()) for event in events]
    for restore in restores:
        kept = sum(time < read_time(restore.at) for time in times)
        if 0 < kept < min(seq, len(events)):
            return restore
    return None
