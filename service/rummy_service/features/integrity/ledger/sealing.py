"""Checking a log against the ledger before it is signed, and proving its inclusion."""

import logging
from collections.abc import Iterator
from contextlib import suppress

from rummy_core.events import read_time
from rummy_core.match import Match
from rummy_core.moves import Json
from rummy_service.features.integrity.ledger import pending, queries, trust
from rummy_service.features.integrity.ledger.entries import Entry
from rummy_service.features.integrity.ledger.index import Index, Place, Places
from rummy_service.features.integrity.ledger.memory import Memory
from rummy_service.features.integrity.ledger.merkle import WIDTH, LedgerDamaged
from rummy_service.features.integrity.ledger.notes import write_proof
from rummy_service.features.integrity.ledger.queries import Row
from rummy_service.features.integrity.ledger.records import (
    BROKEN,
    RESTORE,
    Start,
    read_head,
    read_start,
)
from rummy_service.matches.errors import CONTRADICTS_LEDGER
from rummy_service.matches.store import log
from rummy_service.platform.db.database import Reader
from rummy_service.platform.db.errors import Unavailable
from rummy_service.platform.keys.keyring import listed_keys
from rummy_service.service import Service

logger = logging.getLogger(__name__)

_CONTRADICTED = CONTRADICTS_LEDGER.template(
    "log", "The stored log is not the one that the public ledger holds, so it will not be signed."
)
_DAMAGED = CONTRADICTS_LEDGER.template(
    "damaged", "The public ledger is damaged, so this log cannot be held to it, or signed."
)


def attachments(service: Service, match: Match) -> Json:
    """What an export has beside its log and seal. It may refuse, so send no seal before this."""
    db, found = service.db, dict[str, object]()
    read_from = db.last_server
    first = log.first(db, match.id)
    head = Entry(match.id, match.seq, match.hash)
    if proof := proof_of(service, head, first["hash"] if first else None, bool(match.reason)):
        found["proof"] = proof
    if (
        match.reason == "cancelled"
        and first
        and (restores := _restores(db, read_time(first["at"]), match.at))
    ):
        found["restores"] = restores
    db.await_standby()
    db.check_server(read_from)
    return found


def proof_of(service: Service, head: Entry, first_hash: str | None, has_ended: bool) -> str | None:
    """For any log that is about to be signed. It refuses one that the ledger contradicts."""
    try:
        return _vouch(service, head, first_hash, has_ended)
    except LedgerDamaged as damage:
        logger.error("the ledger cannot vouch for match %s: %s", head.match_id, damage)
        raise _DAMAGED() from None


def check_ending(service: Service, match: Match) -> None:
    """A receipt for a match's last event would serve as its seal, so it gets the same check."""
    try:
        _vouch(service, Entry(match.id, match.seq, match.hash), None, bool(match.reason))
    except LedgerDamaged as damage:
        # The move stands, and the job will mend the ledger or start another. A retry then works.
        raise Unavailable(f"the ledger is damaged: {damage}") from None


def _vouch(service: Service, head: Entry, first_hash: str | None, has_ended: bool) -> str | None:
    """Refuses a log that the ledger contradicts. Returns the proof of its ending, if entered."""
    db, seen = service.db, Memory(service.settings).recall()
    entered = pending.entered(db, head.match_id)
    row, nodes = queries.current_with_nodes(db, head.match_id)
    places = Index(read_head(row.head).index_root, nodes).find(head.match_id) if row else Places()
    if _contradicts(db, places, entered, head, first_hash, has_ended):
        raise _CONTRADICTED()
    if trust.objection(db, row, service.keyring.trusted(), seen) in BROKEN:
        raise LedgerDamaged("It is not as the service left it.")
    if row and places.ending and has_ended:
        return _proof(db, row, places.ending, head)
    return None


def _contradicts(
    db: Reader, places: Places, entered: int, head: Entry, first_hash: str | None, has_ended: bool
) -> bool:
    first, ending = places
    if first and first_hash and not first.holds(Entry(head.match_id, 1, first_hash)):
        return True
    if ending and has_ended:
        return not ending.holds(head)
    if ending:
        # The match may have ended, and been entered, since its log was read.
        return not pending.has_ended_after(db, head)
    return entered > bool(first)


def _proof(db: Reader, current: Row, place: Place, entry: Entry) -> str | None:
    row = current if place.ledger == current.number else queries.numbered(db, place.ledger)
    if row is None:
        raise LedgerDamaged("The ledger that held its ending is gone.")
    keys = listed_keys(db)
    head = trust.signed_head(row, {key.id: key.public_key for key in keys})
    tree = queries.tree(db, head)
    number, offset = divmod(place.position, WIDTH)
    if place.position >= tree.size or tree.leaves(number)[offset] != entry.leaf:
        raise LedgerDamaged("Its ending is not where the index says.")
    if any(key.id == head.key_id and key.revoked_at for key in keys):
        return None
    return write_proof(place.position, tree.path(place.position), row.checkpoint)


def declared(db: Reader, reason: str) -> Iterator[Start]:
    """The start of each ledger that began for this reason. No signature is checked."""
    for text in queries.starts_naming(db, reason):
        with suppress(LedgerDamaged):
            if (start := read_start(text)).reason == reason:
                yield start


def _restores(db: Reader, began: int, ended: int) -> list[Json]:
    return [
        each._asdict() for each in declared(db, RESTORE) if began <= read_time(each.at) <= ended
    ]
