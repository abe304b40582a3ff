"""Whether a stored ledger can be trusted, on evidence from outside the database."""

from collections.abc import Iterable, Mapping, Sequence

from rummy_service.features.integrity.ledger import queries
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.queries import Row
from rummy_service.features.integrity.ledger.records import (
    CUT_SHORT,
    DAMAGED,
    FIRST,
    REVOKED_KEY,
    UNKNOWN_KEY,
    LedgerHead,
    is_signed_by,
    read_head,
)
from rummy_service.platform.db.database import Reader
from rummy_service.platform.keys.keyring import listed_keys


def objection(
    db: Reader, row: Row | None, trusted: Mapping[str, str], seen: Sequence[LedgerHead]
) -> str | None:
    """Why the current ledger must not be extended, as the reason for a new one.

    Raises `Damaged` if tiles that it needs are, since those may be mended.
    """
    if row is None:
        return CUT_SHORT if seen else FIRST
    listed = listed_keys(db)
    try:
        head = signed_head(row, {key.id: key.public_key for key in listed} | dict(trusted))
    except LedgerDamaged:
        return DAMAGED
    revoked = any(key.id == head.key_id and key.revoked_at for key in listed)
    is_trusted = head.key_id in trusted and not revoked
    # The service has itself left those ledgers behind, and said why.
    if not _extends(db, head, [old for old in seen if not (is_trusted and old.at < head.at)]):
        return CUT_SHORT
    return None if is_trusted else REVOKED_KEY if revoked else UNKNOWN_KEY


def signed_head(row: Row, keys: Mapping[str, str]) -> LedgerHead:
    head = read_head(row.head)
    if (head.number, head.origin) != (row.number, row.origin) or not is_signed_by(head, keys):
        raise LedgerDamaged("Its head is not signed by the key that it names.")
    return head


def _extends(db: Reader, head: LedgerHead, seen: Iterable[LedgerHead]) -> bool:
    for old in seen:
        now = head
        if old.origin != head.origin:
            if (row := queries.named(db, old.origin)) is None:
                return False
            now = read_head(row.head)
        if now.commands < old.commands or now.size < old.size:
            return False
        if now.root != old.root and not queries.tree(db, now).extends(*old.checkpoint[1:]):
            return False
    return True
