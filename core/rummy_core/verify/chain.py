"""The two chains of a log: the hashes of its events, and the secrets of its hands."""

from hashlib import sha256
from typing import cast

from rummy_core.canonical import canonical
from rummy_core.events import Event
from rummy_core.match import NO_HASH
from rummy_core.moves import Json
from rummy_core.shuffle import previous_secret
from rummy_core.verify.findings import CLAIMS, Findings
from rummy_core.verify.form import TEXT, Malformed, Unknown, check_data, check_envelope
from rummy_core.verify.report import Fault

_BEYOND_THE_CHAIN = [name for name in CLAIMS if name != "chain"]


def check_chain(events: object, findings: Findings) -> list[Event]:
    """Returns the log's first events, for as long as the rules can safely read them."""
    if not isinstance(events, list | tuple) or not events:
        findings.fail("form", 1, "A log is a list of one or more events.")
        findings.stop(1, *CLAIMS)
        return []
    findings.events = len(events)
    readable: list[Event] = []
    previous, time = NO_HASH, ""
    for seq, found in enumerate(events, 1):
        try:
            event = check_envelope(found)
        except Malformed as flaw:
            findings.fail("form", seq, str(flaw))
            findings.stop(seq, *CLAIMS)
            break
        if event["seq"] != seq:
            findings.fail("chain", seq, f"Event {event['seq']} stands where event {seq} should.")
            findings.stop(seq, *CLAIMS)
            break
        if event["hash"] != _hash_of(event, previous):
            findings.fail("chain", seq, "Its hash does not follow from what it says.")
        # Times all have one form, so they sort as text.
        if event["at"] < time:
            findings.fail("form", seq, f"Its time, {event['at']}, is before the last, {time}.")
        previous, time = event["hash"], event["at"]
        if seq == 1 and TEXT.fits(match_id := event["data"].get("match_id")):
            findings.match_id = match_id
        # The hashes can still be checked beyond an event that the rules cannot read.
        if len(readable) == seq - 1:
            if _is_readable(event, readable, findings):
                readable.append(cast(Event, event))
            else:
                findings.stop(seq, *_BEYOND_THE_CHAIN)
    return readable


def reveal_secrets(events: list[Event], findings: Findings) -> list[str]:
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


def _hash_of(event: Json, previous: str) -> str:
    """Covers fields that this release does not know, so that none can be slipped in."""
    body = event.copy()
    del body["hash"]
    return sha256(bytes.fromhex(previous) + canonical(body)).hexdigest()


def _is_readable(event: Json, before: list[Event], findings: Findings) -> bool:
    seq = event["seq"]
    if before and before[-1]["type"] == "match_ended":
        findings.fail("order", seq, "Nothing may follow match_ended.")
        return False
    try:
        check_data(event["type"], event["data"])
    except Malformed as flaw:
        findings.fail("form", seq, str(flaw))
    except Unknown as novelty:
        findings.unknown = Fault(seq, str(novelty))
    else:
        return True
    return False
