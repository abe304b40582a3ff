"""Checking a log that nobody vouches for."""

from rummy_core.verify.chain import check_chain, reveal_secrets
from rummy_core.verify.findings import Findings
from rummy_core.verify.play import Watcher, check_play
from rummy_core.verify.report import Check, Fault, Report

__all__ = ["Check", "Fault", "Report", "verify_log"]


def verify_log(events: object, watch: Watcher | None = None) -> Report:
    """Judges any JSON value as the events of one match. It never raises and never repairs.

    `watch` is shown each event that keeps the rules, with the match as it then stood.
    """
    findings = Findings()
    readable = check_chain(events, findings)
    secrets = reveal_secrets(readable, findings)
    check_play(readable, secrets, findings, watch)
    return findings.report()
