"""Auditing the ledger itself, and what it vouches for: the keys and the operator log."""

from collections.abc import Iterator, Mapping
from itertools import chain

from rummy_service.features.integrity.audit.heads import Keys, Mark, usable
from rummy_service.features.integrity.audit.inspection import Waits
from rummy_service.features.integrity.ledger import queries, survey, trust
from rummy_service.features.integrity.ledger.memory import Memory
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.notes import read_note
from rummy_service.features.integrity.ledger.queries import Row
from rummy_service.features.integrity.ledger.records import (
    BROKEN,
    CUT_SHORT,
    FIRST,
    LOST_KEY,
    RESTORE,
    REVOKED_KEY,
    WAITS,
    LedgerHead,
    Start,
    is_signed_by,
    read_head,
    read_start,
)
from rummy_service.platform import operator_log
from rummy_service.platform.db.database import Database
from rummy_service.platform.keys import keyring
from rummy_service.platform.problem import Problem
from rummy_service.settings import Settings

_YEAR = 365 * 24 * 3600
_GIVE_KEY = "save the service's /v1/keys, and give that file with --key"
_MEND = "`rummy ledger repair` makes it again from the entries."


class LedgerAudit:
    """Of the ledgers as they stood when this was made. `pinned` are the auditor's saved keys."""

    def __init__(self, settings: Settings, db: Database, pinned: Keys) -> None:
        self._settings, self._db, self._pinned = settings, db, pinned
        self._trusted = keyring.trusted_keys(settings)
        self._seen = Memory(settings).recall()
        self._rows = queries.every(db)
        self._keys = keyring.stored_keys(db)
        self.heads: list[LedgerHead] = []
        self._true_heads: list[LedgerHead] = []
        self.starts: list[Start] = []
        self.notes: list[str] = []

    def problems(self) -> Iterator[Problem]:
        """Run this first: it finds `heads` and `starts`."""
        for why in chain(self._signatures(), self._history(), self._contents()):
            yield Problem(None, "ledger", why)
        yield from (Problem(None, "keys", why) for why in self._key_faults())
        yield from self._unvouched()
        if fault := self._operator_log_fault():
            yield Problem(None, "operator_log", fault)

    def marks(self) -> Iterator[Mark]:
        return (Mark(*entry) for head in self.heads for entry in survey.entries(self._db, head))

    def waits(self) -> Waits:
        """The most that the service has been set to, or, before it has said, can be."""
        settings = self._settings
        return Waits(
            *(
                max(
                    getattr(settings, name),
                    max((getattr(h, name) for h in self.heads), default=0) or _YEAR,
                )
                for name in WAITS
            )
        )

    def _signatures(self) -> Iterator[str]:
        keys = {key.id: key.public_key for key in self._keys if key.is_genuine}
        keys |= self._trusted | usable(self._pinned)
        for row in self._rows:
            try:
                self._check_row(row, keys)
            except LedgerDamaged as flaw:
                yield f"Ledger {row.origin}: {flaw}"

    def _check_row(self, row: Row, keys: Mapping[str, str]) -> None:
        self.heads.append(read_head(row.head))
        head, start = trust.signed_head(row, keys), read_start(row.start)
        self._true_heads.append(head)
        if start.origin != head.origin or not is_signed_by(start, keys):
            raise LedgerDamaged("The record of its start is not signed by the key that it names.")
        self.starts.append(start)
        note = read_note(row.checkpoint)
        if note.checkpoint != head.checkpoint or head.key_id not in note.signers(keys):
            raise LedgerDamaged("Its checkpoint is not the one that the service signed.")

    def _history(self) -> Iterator[str]:
        db, last = self._db, self._rows[-1] if self._rows else None
        try:
            if trust.objection(db, last, self._trusted, self._seen) == CUT_SHORT:
                yield (
                    "The ledger has been cut short or rewritten since this machine saw it. "
                    "After a restore, run `rummy recover`."
                )
        except LedgerDamaged as flaw:
            yield f"The ledger cannot be compared with what this machine saw of it. {flaw}"
        stood = {head.origin: (head.size, head.root) for head in self.heads}
        declared = max((start.at for start in self.starts if start.reason == RESTORE), default="")
        for start in self.starts:
            before = start.previous_origin
            if before and stood.get(before) != (start.previous_size, start.previous_root):
                yield f"Ledger {before} is not as it stood when the next was started."
            if start.reason in BROKEN and start.at > declared:
                yield f"{start.why} No restore has been declared since."
            elif start.reason != FIRST:
                self.notes.append(start.why)

    def _contents(self) -> Iterator[str]:
        found = survey.survey(self._db, self.heads)
        for head in found.ruined:
            yield f"Ledger {head.origin}: Its entries do not lead to the root that was signed."
        for head in self.heads:
            if head.number in found.tiles:
                yield f"Ledger {head.origin}: A tile has been changed; {_MEND}"
        if self.heads and not found.ruined and found.index_root != self.heads[-1].index_root:
            yield "The ledger's index is not that of its entries."

    def _key_faults(self) -> Iterator[str]:
        listed = {key.id: key for key in self._keys}
        for key in self._keys:
            if not key.is_genuine:
                yield f"Key {key.id} has been replaced by another."
        signers = {signer for head in self.heads for signer in head.signers}
        for missing in sorted(signers - listed.keys()):
            yield f"Key {missing} has signed the ledger, and has been deleted."
        revoked = {id_ for id_, key in self._pinned.items() if key is None}
        for id_ in sorted(revoked | operator_log.arguments_of(self._db, "keys revoke")):
            if id_ in listed and not listed[id_].revoked_at:
                yield f"Key {id_} was revoked, and is no longer marked so."

    def vouched_keys(self) -> Keys:
        """The auditor's or this machine's, and those that a head signed by one of them names."""
        known = dict(self._pinned or self._trusted)
        named = {id_ for head in self._true_heads if known.get(head.key_id) for id_ in head.signers}
        listed = {key.id: key for key in self._keys if key.is_genuine}
        keys = {id_: listed[id_].public_key for id_ in named & listed.keys()} | known
        return keys | {key.id: None for key in self._keys if key.revoked_at and key.id in keys}

    def _unvouched(self) -> Iterator[Problem]:
        """Whoever can write the database can list a key of their own, and sign a ledger with it."""
        known, revoked = self.vouched_keys(), {key.id for key in self._keys if key.revoked_at}
        # The service itself says why it can no longer vouch for the key of these.
        left = {
            start.previous_origin
            for start in self.starts
            if start.reason in (RESTORE, REVOKED_KEY, LOST_KEY) and start.key_id in known
        }
        remedy = "no --key file lists it" if self._pinned else _GIVE_KEY
        if not (known or self.heads):
            why = f"Only the database vouches for what it holds; {_GIVE_KEY}."
            yield Problem(None, "ledger", why, verdict="cannot_check")
        for head in self.heads:
            signer = head.key_id
            why = f"Only the database vouches for key {signer}, which signed a ledger; {remedy}."
            if head is self.heads[-1] and (signer in revoked or not known.get(signer, True)):
                why = f"The ledger was last signed by key {signer}, which has been revoked."
            elif signer in known:
                continue
            elif head.origin in left and not self._pinned:
                self.notes.append(why)
                continue
            yield Problem(None, "ledger", why, verdict="cannot_check")

    def _operator_log_fault(self) -> str | None:
        seq, digest = operator_log.EMPTY
        signed = (self.heads[-1].commands, self.heads[-1].commands_hash) if self.heads else None
        reached = signed in (None, operator_log.EMPTY)
        for line in operator_log.lines(self._db):
            if not line.follows(seq, digest):
                return f"Record {seq + 1} of the operator log has been changed or deleted."
            seq, digest = line.seq, line.hash
            reached = reached or (seq, digest) == signed
        return None if reached else "The operator log has been rewritten or cut short."
