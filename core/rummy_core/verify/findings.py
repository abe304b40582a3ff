"""A verifier's notes as it goes through a log, and the report that they come to."""

from dataclasses import dataclass, field

from rummy_core.match import Match
from rummy_core.verify.report import Check, Fault, Report

CLAIMS = {
    "form": "Every event has the fields of its type, and times never fall.",
    "chain": "Events are numbered without gaps, and each hash follows from the one before.",
    "secrets": "Each revealed secret leads back to the commitment.",
    "order": "No event is missing, extra or out of place.",
    "seats": "Options, seating, entropy and resignations keep the rules.",
    "deals": "Each deal and reshuffle of an ended hand follows from the log and its secret.",
    "moves": "Every move of an ended hand was legal.",
    "clocks": "No clock acted early.",
    "scores": "Each hand's score and the match's ending are as the rules give them.",
}
PLAY_CHECKS = ("order", "seats", "deals", "moves", "clocks", "scores")
EVENTS_A_PAUSE = 250


@dataclass
class Findings:
    events: int = 0
    match_id: str | None = None
    match: Match | None = None
    open_hand: int | None = None
    computer_moved: bool = False
    unknown: Fault | None = None
    faults: dict[str, Fault] = field(default_factory=dict)
    stopped: dict[str, int] = field(default_factory=dict)
    """For each check that did not reach the log's end, the first event that it left out."""

    def fail(self, check: str, seq: int, why: str) -> None:
        self.faults.setdefault(check, Fault(seq, why))

    def stop(self, seq: int, *checks: str) -> None:
        for check in checks:
            self.stopped[check] = min(seq, self.stopped.get(check, seq))

    def report(self) -> Report:
        checks = [self._check(name) for name in CLAIMS]
        if self.open_hand:
            detail = (
                f"Hand {self.open_hand} is in play. What is public keeps the rules; "
                "its deal and hidden cards can be checked once it reveals its secret."
            )
            checks.append(Check("open_hand", "not_checked", detail))
        return Report(
            tuple(checks),
            self.events,
            self.match_id,
            self.unknown,
            self.open_hand,
            self.match,
            computer_moved=self.computer_moved,
        )

    def _check(self, name: str) -> Check:
        if fault := self.faults.get(name):
            return Check(name, "failed", fault.why, fault.seq)
        if seq := self.stopped.get(name):
            return Check(name, "not_checked", f"Not checked from event {seq} on.")
        return Check(name, "passed", CLAIMS[name])
