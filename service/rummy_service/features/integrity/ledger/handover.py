"""Keeping the proofs of past ledgers good when the key that signed them is revoked."""

import logging

from rummy_service.features.integrity.ledger import queries, survey, trust
from rummy_service.features.integrity.ledger.merkle import LedgerDamaged
from rummy_service.features.integrity.ledger.records import signed
from rummy_service.platform.db.database import Database
from rummy_service.platform.keys.keyring import listed_keys
from rummy_service.platform.keys.signing import SigningKey

logger = logging.getLogger(__name__)


def sign_past_ledgers(db: Database, key: SigningKey) -> None:
    """Call this once `key` has signed the current ledger.

    A revoked key's word counts for nothing. What vouches for a past ledger is the current one's
    index, which holds the place and the hash of every entry there has been.
    """
    listed, rows = listed_keys(db), queries.every(db)
    revoked = {each.id for each in listed if each.revoked_at}
    if not revoked:
        return
    try:
        keys = {each.id: each.public_key for each in listed}
        heads = [trust.signed_head(row, keys) for row in rows]
        due = [head for head in heads[:-1] if head.key_id in revoked]
        if not due or heads[-1].key_id != key.id:
            return
        found = survey.survey(db, heads)
        if found.ruined or found.index_root != heads[-1].index_root:
            raise LedgerDamaged("Their entries are not those of the index.")
    except LedgerDamaged as damage:
        logger.error("past ledgers cannot be signed again; run `rummy audit`: %s", damage)
        return
    with db.transaction() as tx:
        for head in due:
            again = head._replace(signers=list(dict.fromkeys([*head.signers, key.id])))
            queries.update(tx, head.number, signed(again, key), head.checkpoint.signed_by(key))
