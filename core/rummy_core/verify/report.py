"""What a verifier has to say about one log."""

from typing import Literal, NamedTuple

from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_core.shuffle import SEEDED, STATED

Status = Literal["passed", "failed", "not_checked"]
Verdict = Literal["sound", "not_sound", "cannot_check"]


class Fault(NamedTuple):
    seq: int
    """The event's place in the log, from 1, whatever its own `seq` claims."""
    why: str


class Check(NamedTuple):
    name: str
    status: Status
    detail: str
    seq: int | None = None
    """The first event that fails it, if one is to blame."""


class Entropy(NamedTuple):
    seq: int
    seat: int
    player: str
    entropy: str


class Report(NamedTuple):
    checks: tuple[Check, ...]
    events: int = 0
    match_id: str | None = None
    unknown: Fault | None = None
    """Where the log turns to something that this release does not know."""
    open_hand: int | None = None
    """The hand in play, whose cards cannot be checked until it ends."""
    match: Match | None = None
    """The match after the last event that keeps the rules. An open hand's cards are made up."""
    entropy: tuple[Entropy, ...] | None = None
    """What went into the deal, oldest first, if the log keeps the rules."""
    computer_moved: bool = False
    unproven: str | None = None
    """Why nothing shows who wrote it, where the rules alone were not what was asked."""
    subject: str = "match"
    """What `match_id` names, since a feature may export something else."""

    @property
    def verdict(self) -> Verdict:
        if any(check.status == "failed" for check in self.checks):
            return "not_sound"
        return "cannot_check" if self.unknown or self.unproven else "sound"

    @property
    def ok(self) -> bool:
        return self.verdict == "sound"

    @property
    def first_bad(self) -> Fault | None:
        faults = [Fault(check.seq, check.detail) for check in self.checks if check.seq is not None]
        return min(faults, key=lambda fault: fault.seq, default=None)

    @property
    def summary(self) -> str:
        if bad := self.first_bad:
            return f"Not sound at event {bad.seq}. {bad.why}"
        for check in self.checks:
            if check.status == "failed":
                return f"Not sound. {check.detail}"
        if self.unknown:
            return f"Cannot check from event {self.unknown.seq} on. {self.unknown.why}"
        if self.unproven:
            return " ".join(filter(None, ["Cannot check who wrote it.", self.unproven, self.dealt]))
        if self.open_hand:
            verdict = f"Sound so far. Hand {self.open_hand} is in play and is not yet checkable."
        elif self.match and self.match.status == "waiting":
            verdict = "Sound so far. The match has not started."
        else:
            verdict = "Sound."
        unchecked = f"Not checked: {'; '.join(self.not_checked)}." if self.not_checked else ""
        return " ".join(filter(None, [verdict, self.dealt, unchecked]))

    @property
    def dealt(self) -> str | None:
        """Who chose the deal, in a sentence."""
        return _who_dealt(self.match) if self.match else None

    @property
    def passed(self) -> set[str]:
        return {check.name for check in self.checks if check.status == "passed"}

    @property
    def is_signed(self) -> bool:
        """The ledger's proof of the last event binds the service just as a seal does."""
        return not self.passed.isdisjoint(("seal", "ledger"))

    @property
    def not_checked(self) -> list[str]:
        """What a log that keeps the rules still leaves open, unless a further check has passed."""
        passed, has_ended = self.passed, self.match and self.match.reason
        doubts = {
            "who wrote the log": not self.is_signed,
            "that its ending is in the ledger": has_ended
            and self.is_signed
            and "ledger" not in passed,
            "that the players sent that entropy": self.entropy and "entropy" not in passed,
            "that the computer saw no hidden card": self.computer_moved and "bots" not in passed,
        }
        return [doubt for doubt, remains in doubts.items() if remains]

    def with_checks(self, *checks: Check) -> "Report":
        return self._replace(checks=(*self.checks, *checks))

    def to_json(self) -> Json:
        bad = self.first_bad
        return {
            "ok": self.ok,
            "verdict": self.verdict,
            "summary": self.summary,
            "match_id": self.match_id,
            "events": self.events,
            "open_hand": self.open_hand,
            "deal": self.match and self.match.deal,
            "entropy": None if self.entropy is None else [each._asdict() for each in self.entropy],
            "not_checked": self.not_checked,
            "checks": [
                {"name": check.name, "status": check.status, "detail": check.detail}
                for check in self.checks
            ],
            "first_bad": bad and bad._asdict(),
        }


def _who_dealt(match: Match) -> str:
    if match.deal == SEEDED:
        return "The deal was chosen by a seed, so it is not a fair shuffle."
    if match.deal == STATED:
        later = " The service alone chose the rest." if match.deals else ""
        return f"The first hand was chosen card by card, so it is not a fair shuffle.{later}"
    if not match.deals:
        return "No card has been dealt."
    added = [number for number, seat in enumerate(match.seats) if seat.entropy]
    if not added:
        return "No player's entropy is in the deal, so the service alone chose it."
    others = [n for n, seat in enumerate(match.seats) if seat.player and not seat.entropy]
    missing = f", and none from {_seats(others)}" if others else ""
    return f"The deal has entropy from {_seats(added)}{missing}."


def _seats(numbers: list[int]) -> str:
    *others, last = numbers
    return f"seats {', '.join(map(str, others))} and {last}" if others else f"seat {last}"
