"""The two chains of a log: the hashes of its events, and the secrets of its hands."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import cast

from rummy_core.canonical import canonical
from rummy_core.events import Event
from rummy_core.match import NO_HASH
from rummy_core.moves import Json
from rummy_core.shuffle import previous_secret
from rummy_core.verify.findings import CLAIMS, EVENTS_A_PAUSE, Findings
from rummy_core.verify.form import Malformed, Unknown, check_data, check_envelope
from rummy_core.verify.report import Fault

_BEYOND_THE_CHAIN = [name for name in CLAIMS if name != "chain"]


def check_chain(events: object, findings: Findings, pause: Callable[[], object]) -> Sequence[Event]:
    """Returns the log's first events, for as long as the rules can safely read them."""
    if not isinstance(events, Sequence) or isinstance(events, str | bytes) or not events:
        findings.fail("form", 1, "A log is a list of one or more events.")
        findings.stop(1, *CLAIMS)
        return []
    findings.events, findings.match_id = len(events), match_id_of(events)
    # No event is kept, so that a log which is read from storage is never all in memory.
    readable, has_ended, previous, time = 0, False, NO_HASH, ""
    respelt: dict[int, Json] = {}
    for seq, found in enumerate(events, 1):
        if seq % EVENTS_A_PAUSE == 0:
            pause()
        event = _check_link(found, seq, previous, findings)
        if event is None:
            findings.stop(seq, *CLAIMS)
            break
        # Times all have one form, so they sort as text.
        if event["at"] < time:
            findings.fail("form", seq, f"Its time, {event['at']}, is before the last, {time}.")
        previous, time = event["hash"], event["at"]
        # The hashes can still be checked beyond an event that the rules cannot read.
        if readable < seq - 1:
            continue
        if has_ended:
            # Said here, since it holds even for an event of an unknown type.
            findings.fail("order", seq, "Nothing may follow match_ended.")
        elif _is_readable(event, findings):
            readable, has_ended = seq, event["type"] == "match_ended"
            if event is not found:
                respelt[seq] = event
            continue
        findings.stop(seq, *_BEYOND_THE_CHAIN)
    if readable == len(events) and not respelt:
        return cast(Sequence[Event], events)
    return [cast(Event, respelt.get(seq, each)) for seq, each in enumerate(events[:readable], 1)]


def match_id_of(events: object) -> str | None:
    """The match that a log claims to be of, however damaged it is otherwise."""
    match events:
        case [{"data": {"match_id": str(claimed)}}, *_] if claimed:
            return claimed.encode(errors="replace").decode()
    return None


def reveal_secrets(events: Sequence[Event], findings: Findings) -> list[str]:
    """The commitment, then the secret of each hand for as long as each leads back to it."""
    if not events or events[0]["type"] != "match_created":
        findings.stop(1, "secrets")
        return []
    secrets = [events[0]["data"]["commitment"]]
    for event in events:
        if event["type"] == "hand_ended":
            secret, ended = event["data"]["secret"], len(secrets) - 1
            if previous_secret(secret) != secrets[-1]:
                promise = f"the secret of hand {ended}" if ended else "the commitment"
                findings.fail("secrets", event["seq"], f"Its secret does not hash to {promise}.")
                break
            secrets.append(secret)
    return secrets


def _check_link(found: object, seq: int, previous: str, findings: Findings) -> Json | None:
    """The event as it is hashed, or None if the chain cannot be followed past it."""
    try:
        event = check_envelope(found)
    except Malformed as flaw:
        findings.fail("form", seq, str(flaw))
        return None
    if event["seq"] != seq:
        findings.fail("chain", seq, f"Event {event['seq']} stands where event {seq} should.")
        return None
    # Fields that this release does not know are hashed too, so that none can be slipped in.
    body = event.copy()
    if body.pop("hash") != sha256(bytes.fromhex(previous) + canonical(body)).hexdigest():
        findings.fail("chain", seq, "Its hash does not follow from what it says.")
    return event


def _is_readable(event: Json, findings: Findings) -> bool:
    try:
        check_data(event["type"], event["data"])
    except Malformed as flaw:
        findings.fail("form", event["seq"], str(flaw))
    except Unknown as novelty:
        findings.unknown = Fault(event["seq"], str(novelty))
    else:
        return True
    return False
