"""The ledger's identity and history."""

from marshmallow import fields

from rummy_service.features.integrity.ledger.records import REASONS
from rummy_service.platform.http.fields import NULLABLE, Answer, Many, Part, Text, Whole, about


def _verifier_keys() -> fields.List[str]:
    description = (
        "The keys that have signed its checkpoints, as C2SP verifier keys. None is revoked."
    )
    return fields.List(fields.String(), required=True, metadata=about(description))


class LedgerStart(Answer):
    origin = Text("The ledger that was started.")
    at = Text("When, in exactly the form that is signed.")
    reason = Text(f"Why: one of {', '.join(f'`{reason}`' for reason in REASONS)}.")
    previous_origin = Text("The ledger before it.", **NULLABLE)
    previous_size = Whole("How many entries that one then had.", **NULLABLE)
    previous_root = Text("Its root then, in hex.", **NULLABLE)
    key_id = Text("The key that signed this.")
    signature = Text("Ed25519, in hex.")


class PastLedger(Answer):
    origin = Text("The first line of its checkpoints.")
    keys = _verifier_keys()
    path = Text("Where its `checkpoint` and `tile/…` are served, whichever ledger is current.")
    start = Part(LedgerStart)


class Ledger(Answer):
    origin = Text("The first line of `/ledger/checkpoint`.")
    keys = _verifier_keys()
    history = Many("Every ledger, oldest first. The last is the current one.", PastLedger)
