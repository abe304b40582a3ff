"""Issuing, checking and rotating tokens."""

import secrets

from sqlalchemy import Connection

from rummy_service.accounts import queries
from rummy_service.db.database import Database
from rummy_service.identity import PLAYER, Principal, hash_token, invalid_token


def issue(
    tx: Connection, holder: str, role: str, *, label: str | None = None, fresh: bool = False
) -> str:
    # The prefix lets secret scanners recognise one, and keeps it from starting like a flag.
    token = "rummy_" + secrets.token_urlsafe(32)
    queries.add_token(tx, hash_token(token), holder, role, label, fresh=fresh)
    return token


def authenticate(db: Database, token: str) -> Principal:
    """The first use of a rotated token retires the one that it replaces."""
    token_hash = hash_token(token)
    found = queries.find_token(db, token_hash)
    if found is None:
        raise invalid_token()
    if found.fresh:
        with db.transaction() as tx:
            queries.retire_other_tokens(tx, found.holder, token_hash)
    return Principal(found.holder, found.role, token_hash)


def rotate(db: Database, player: Principal) -> str:
    """The token in use lasts until the new one is used, so a lost answer locks nobody out."""
    with db.transaction() as tx:
        lock_holder(tx, player)
        queries.delete_fresh_tokens(tx, player.id)
        return issue(tx, player.id, PLAYER, fresh=True)


def lock_holder(tx: Connection, player: Principal) -> None:
    """Locks the player, whose token may have been revoked or erased since it was checked."""
    queries.lock_player(tx, player.id)
    if queries.find_token(tx, player.token_hash) is None:
        raise invalid_token()
