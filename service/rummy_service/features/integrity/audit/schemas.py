"""Exports, keys and the verdict on a log."""

from marshmallow import fields

from rummy_core.events import LOG_FORMAT
from rummy_core.shuffle import DEAL_KINDS
from rummy_service.features.integrity.ledger.schemas import LedgerStart
from rummy_service.matches.api.schemas.events import Event
from rummy_service.matches.api.schemas.receipts import Receipt
from rummy_service.platform.http.fields import (
    NULLABLE,
    OPTIONAL,
    Answer,
    Flag,
    Many,
    Part,
    Text,
    Whole,
    Word,
)
from rummy_service.platform.http.paging import Page


class Export(Answer):
    format = Word("The log's format.", [LOG_FORMAT])
    events = Many("The whole log so far.", Event)
    seal = Part(Receipt)
    proof = Text(
        "Once its ending is in the public ledger, a C2SP `tlog-proof` of that.", **OPTIONAL
    )
    restores = Many("Any declared restore that voided this match.", LedgerStart, **OPTIONAL)


class Key(Answer):
    id = Text("The first 16 hex digits of the key's SHA-256.")
    public_key = Text("The 32 bytes of an Ed25519 key, in hex.")
    revoked_at = Text("If set, the key has leaked, and what it signed proves nothing.", **NULLABLE)


class KeyPage(Page):
    items = Many("Every key that has ever signed, oldest first.", Key)


class OperatorCommand(Answer):
    seq = Whole("Its place in the operator log, from 1.")
    at = Text("When it began, or failed.")
    by = Text("The login and machine that ran it, after any name that was given.")
    command = Text("Such as `matches end`.")
    arguments = Many("Its ids, names and options. Other values are left out.", fields.String())
    reason = Text("The operator's own words.", **NULLABLE)
    failed = Flag("True in a second record, made if the command failed wholly or in part.")
    hash = Text("Chains it to the record before.")


class OperatorCommandPage(Page):
    items = Many("Oldest first.", OperatorCommand)


class Check(Answer):
    name = Text("What was checked.")
    status = Word("How it went.", ["passed", "failed", "not_checked"])
    detail = Text("What was found.")


class Fault(Answer):
    seq = Whole("The event's place in the log.")
    why = Text("What is wrong with it.")


class AddedEntropy(Answer):
    seq = Whole("The event that added it.")
    seat = Whole("The seat that it was added for.")
    player = Text("The id of that seat's player.")
    entropy = Text("The text that was added.")


class Audit(Answer):
    ok = Flag("Whether the log is sound, as far as it goes.")
    verdict = Word("The same, with a third answer.", ["sound", "not_sound", "cannot_check"])
    summary = Text("The verdict, who chose the deal, and what was not checked.")
    match_id = Text("The match that the log names.", **NULLABLE)
    events = Whole("How many events were read.")
    open_hand = Whole("The hand in play, whose cards cannot be checked yet.", **NULLABLE)
    deal = Word("Only a `shuffled` deal can be fair.", DEAL_KINDS, **NULLABLE)
    entropy = Many(
        "What went into the deal, oldest first. With none, the service alone chose a shuffled "
        "deal. Null unless the log keeps the rules.",
        AddedEntropy,
        **NULLABLE,
    )
    not_checked = Many("What even a sound verdict leaves open.", fields.String())
    checks = Many("Each check.", Check)
    first_bad = Part(Fault, **NULLABLE)
