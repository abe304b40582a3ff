"""Checking an untrusted log."""

from collections.abc import Callable, Iterator

from rummy_core.verify.bots import BotCheck
from rummy_core.verify.chain import check_chain, reveal_secrets
from rummy_core.verify.entropy import read_room
from rummy_core.verify.findings import Findings
from rummy_core.verify.play import Watcher, check_play
from rummy_core.verify.report import Check, Entropy, Fault, Report

__all__ = ["BotCheck", "Check", "Entropy", "Fault", "Report", "Watcher", "verify_log"]


def verify_log(
    events: object, watch: Watcher | None = None, pause: Callable[[], object] = lambda: None
) -> Report:
    """Judges any JSON value, sequence or iterator as the events of one match. It never repairs.

    A sequence is read several times over and is not copied, so it may fetch its events as it goes.
    `watch` is shown each event that keeps the rules, with the match as it then stood. `pause` is
    called every few milliseconds' work, so that a server can let its other requests run.
    """
    findings = Findings()
    readable = check_chain(
        list(events) if isinstance(events, Iterator) else events, findings, pause
    )
    secrets = reveal_secrets(readable, findings)
    check_play(readable, secrets, findings, watch, pause)
    report = findings.report()
    return report._replace(entropy=read_room(readable).added) if report.ok else report
