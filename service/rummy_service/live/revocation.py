"""No wait outlives its token, whichever process rotates, revokes or erases it."""

import time

from sqlalchemy import bindparam, select

from rummy_service.accounts.queries import find_token
from rummy_service.db.tables.accounts import tokens
from rummy_service.pubsub.hub import Waiter
from rummy_service.service import Service

_BATCH = 250
_KNOWN = select(tokens.c.hash).where(tokens.c.hash.in_(bindparam("hashes")))


def is_revoked(service: Service, waiter: Waiter) -> bool:
    """Ask this between reading news and sending it."""
    return waiter.token_hash is not None and find_token(service.db, waiter.token_hash) is None


def dismiss_revoked(service: Service) -> None:
    """Ends the waits that have no news, in a few queries however many there are."""
    waiters = [waiter for waiter in service.hub.waiters() if waiter.token_hash]
    for start in range(0, len(waiters), _BATCH):
        batch = waiters[start : start + _BATCH]
        found = service.db.read(_KNOWN, {"hashes": [waiter.token_hash for waiter in batch]})
        known = {token_hash for (token_hash,) in found}
        for waiter in batch:
            if waiter.token_hash not in known:
                waiter.dismiss()
        time.sleep(0.001)
