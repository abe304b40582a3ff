"""Whose entropy made the deal, and whether a receipt's holder was the one who added theirs."""

from collections.abc import Iterable, Sequence

from rummy_core.events import Event
from rummy_core.refusals import quoted
from rummy_core.verify import Check, Fault, Report
from rummy_core.verify.entropy import Room, read_room
from rummy_core.verify.form import with_whole_numbers
from rummy_service.features.integrity.audit.heads import SignedHead


def with_entropy(report: Report, events: Iterable[Event], receipts: Sequence[SignedHead]) -> Report:
    """For a log that keeps the rules, and the receipts that it agrees with."""
    room = read_room(map(with_whole_numbers, events))
    if holders := sorted({receipt.holder for receipt in receipts if receipt.holder}):
        for holder in holders:
            if fault := _fault(room, holder, [each for each in receipts if each.holder == holder]):
                return report.with_checks(Check("entropy", "failed", fault.why, fault.seq))
        seated = {each.player for each in room.current.values()}
        if seated.isdisjoint(holders):
            return report.with_checks(Check("entropy", "not_checked", "No holder has a seat."))
        sent = {(receipt.holder, receipt.entropy) for receipt in receipts}
        seats = [str(each.seat) for each in room.added if (each.player, each.entropy) in sent]
        if not seats:
            detail = "No receipt names entropy that is in the deal."
            return report.with_checks(Check("entropy", "not_checked", detail))
        detail = f"The deal has the entropy that a receipt names, of seat {' and '.join(seats)}."
        return report.with_checks(Check("entropy", "passed", detail))
    if change := _unattributed_change(room, receipts):
        unchecked = report._replace(unknown=report.unknown or change)
        return unchecked.with_checks(Check("entropy", "not_checked", change.why))
    return report


def _fault(room: Room, holder: str, receipts: Sequence[SignedHead]) -> Fault | None:
    """A later receipt, such as the deal's, vouches only for the entropy that its request sent."""
    theirs = [each for each in room.history if each.player == holder]
    asked_for = []
    for receipt in receipts:
        if receipt.entropy is not None:
            found = [e for e in theirs if e.seq <= receipt.seq and e.entropy == receipt.entropy]
            if not found:
                why = f"Its receipt is for the entropy {quoted(receipt.entropy)}"
                return Fault(receipt.seq, f"{why}, which was not logged for its holder.")
            asked_for.append(found[-1])
    since = min([each.seq for each in receipts] + [each.seq for each in asked_for])
    used = next((each for each in room.current.values() if each.player == holder), None)
    if used is None or used.seq <= since or used in asked_for:
        return None
    if not any(each.entropy for each in theirs):
        return None
    own = max((each for each in asked_for if each.entropy), default=None)
    if not used.entropy:
        what = "It seats the receipt's holder again, without their entropy"
    elif own:
        what = f"Its entropy replaced the receipt holder's, of event {own.seq}"
    else:
        what = "Its entropy was logged in the holder's name after their receipt"
    return Fault(used.seq, f"{what}. If they asked for this, give its receipt too.")


def _unattributed_change(room: Room, receipts: Sequence[SignedHead]) -> Fault | None:
    """A seal names no holder, but one that ends at a player's entropy is likely to be theirs."""
    seqs = {receipt.seq for receipt in receipts}
    for used in sorted(room.current.values()):
        kept = [e for e in room.history if e.player == used.player and e.entropy and e.seq in seqs]
        if kept and used not in kept:
            why = (
                f"It replaced seat {kept[-1].seat}'s entropy of event {kept[-1].seq}, which a "
                "receipt names. That receipt has no holder, so only that player can tell who did."
            )
            return Fault(used.seq, why)
    return None
