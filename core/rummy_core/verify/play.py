"""Holding a log to the rules: the referee decides every event again."""

from collections.abc import Callable, Sequence

from rummy_core import referee
from rummy_core.events import Event, read_time
from rummy_core.match import Match
from rummy_core.refusals import NOT_DUE, Refusal
from rummy_core.replay import BadEvent, OutOfPlace, confirm, decide
from rummy_core.verify.face_down import NEED_HIDDEN_CARDS, NO_SECRET, FaceDown, is_face_down
from rummy_core.verify.findings import EVENTS_A_PAUSE, PLAY_CHECKS, Findings

Watcher = Callable[[Event, Match], object]

_CHECK_OF = {
    "hand_dealt": "deals",
    "stock_reshuffled": "deals",
    "move_made": "moves",
    "hand_ended": "scores",
    "match_ended": "scores",
}


def check_play(
    events: Sequence[Event],
    revealed: list[str],
    findings: Findings,
    watch: Watcher | None,
    pause: Callable[[], object],
) -> None:
    def secrets(hand: int) -> str:
        return revealed[hand] if hand < len(revealed) else NO_SECRET

    face_down = FaceDown()
    match: Match | None = None
    for seq, event in enumerate(events, 1):
        if seq % EVENTS_A_PAUSE == 0:
            pause()
        kind, at = event["type"], read_time(event["at"])
        blind = match is not None and is_face_down(match)
        if blind and kind == "hand_ended":
            # Its secret has been found false, so there is nothing to hold its score to.
            findings.stop(seq, *PLAY_CHECKS)
            return
        try:
            if match and blind and kind == "move_made":
                match = face_down.supply(match, events, seq)
            step = decide(match, event, at, secrets)
            if kind == "hand_dealt" and is_face_down(step.match):
                step = face_down.deal(step, event)
            match = findings.match = confirm(step, event, at)
        except BadEvent as bad:
            if blind and _refusal_code(bad) in NEED_HIDDEN_CARDS:
                _check_unjudged(events, seq, bad, findings)
            else:
                _blame(event, bad, findings)
            return
        if kind == "move_made":
            findings.computer_moved |= event["data"]["by"] != "player"
            if blind:
                face_down.note(match)
        if watch:
            watch(event, match)
    if match and len(events) == findings.events:
        _check_end(match, secrets, findings)


def _refusal_code(bad: BadEvent) -> str | None:
    return bad.__cause__.code if isinstance(bad.__cause__, Refusal) else None


def _blame(event: Event, bad: BadEvent, findings: Findings) -> None:
    check, why, code = _CHECK_OF.get(event["type"], "seats"), bad.why, _refusal_code(bad)
    if isinstance(bad, OutOfPlace):
        check = "order"
    elif code == NOT_DUE.code:
        check = "clocks"
    elif code:
        why = f'The referee refuses this {event["type"]}: "{why}"'
    findings.fail(check, bad.seq, why)
    findings.stop(bad.seq, *PLAY_CHECKS)


def _check_unjudged(events: Sequence[Event], seq: int, bad: BadEvent, findings: Findings) -> None:
    """A move that only the hidden cards can justify must lie in the turn still under way."""
    if len(events) < findings.events or "secrets" in findings.faults:
        findings.stop(seq, *PLAY_CHECKS)
        return
    if events[seq - 1]["data"]["move"]["type"] in ("knock", "big_gin"):
        _missing("hand_ended", seq + 1, findings)
    elif any(_ends_turn(event) for event in events[seq:]):
        _blame(events[seq - 1], bad, findings)
    else:
        assert findings.match is not None
        findings.open_hand = findings.match.hand_number
        findings.stop(seq, *PLAY_CHECKS)


def _ends_turn(event: Event) -> bool:
    return event["type"] == "move_made" and event["data"]["move"].get("type") == "discard"


def _check_end(match: Match, secrets: referee.Secrets, findings: Findings) -> None:
    if due := referee.consequence(match, secrets):
        _missing(due.type, match.seq + 1, findings)
    elif is_face_down(match):
        findings.open_hand = match.hand_number


def _missing(kind: str, seq: int, findings: Findings) -> None:
    findings.fail("order", seq, f"The log lacks the {kind} that is written with event {seq - 1}.")
    findings.stop(seq, *PLAY_CHECKS)
