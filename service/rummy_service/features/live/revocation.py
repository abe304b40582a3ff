"""No wait outlives its token, whichever process rotates, revokes or erases it."""

from rummy_service.accounts import tokens
from rummy_service.accounts.queries import find_tokens
from rummy_service.platform.pubsub.hub import Waiter
from rummy_service.service import Service


def is_revoked(service: Service, waiter: Waiter) -> bool:
    """Ask this between reading news and sending it."""
    return (its := waiter.token_hash) is not None and its not in tokens.find(service, its)


def dismiss_revoked(service: Service) -> None:
    """Ends the waits that have no news, in a few queries however many there are."""
    waiters = service.hub.waiters()
    hashes = {waiter.token_hash for waiter in waiters if waiter.token_hash}
    revoked = hashes - find_tokens(service.db, list(hashes)).keys()
    for waiter in waiters:
        if waiter.token_hash in revoked:
            waiter.dismiss()
